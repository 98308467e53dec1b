"""The referee's part in fights."""
