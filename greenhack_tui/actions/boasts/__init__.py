"""Offers to do with Boasts and pacts."""
