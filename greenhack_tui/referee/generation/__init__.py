"""Generates levels, bands and coasts from a seed. For a dungeon level, start at `level_contents.generate_level`."""
