"""The referee's part in meeting a band."""
