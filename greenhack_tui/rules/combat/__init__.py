"""The Combat chapter."""
