"""Offers to do with a delve's camp and shop."""
