"""Offers to do with heroes and hirelings."""
