"""The referee's part in heroes and hirelings."""
