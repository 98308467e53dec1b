"""Offers to do with meeting a band."""
