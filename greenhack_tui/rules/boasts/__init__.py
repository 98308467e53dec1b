"""The rules of Boasts and pacts."""
