"""Offers to do with exploring a dungeon."""
