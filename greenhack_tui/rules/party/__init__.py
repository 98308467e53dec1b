"""The rules of heroes and hirelings."""
