"""Offers to do with spells and brews."""
