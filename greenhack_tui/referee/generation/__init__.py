"""The referee's part in making levels and coasts from a seed."""
