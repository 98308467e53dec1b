"""Offers to do with fights."""
