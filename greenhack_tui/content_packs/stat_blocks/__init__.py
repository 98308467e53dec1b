"""Converts old-school stat blocks to the monsters of a pack. `importing` is the way in."""
