"""The referee's part in Boasts and pacts."""
