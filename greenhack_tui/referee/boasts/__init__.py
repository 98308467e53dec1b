"""Boasts: what can be boasted of (`deeds`), making and settling one (`boasting`), and judging it (`judging`)."""
