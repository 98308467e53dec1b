"""The rules of meeting a band."""
