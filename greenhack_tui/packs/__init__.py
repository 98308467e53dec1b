"""Reads and checks content."""
