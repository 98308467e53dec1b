"""Greenhack in the terminal."""
