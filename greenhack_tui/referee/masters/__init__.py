"""A dungeon's master and its twist, in play."""
