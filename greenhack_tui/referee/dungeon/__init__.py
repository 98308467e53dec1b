"""The referee's part in exploring a dungeon."""
