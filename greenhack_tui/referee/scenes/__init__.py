"""Scenes: when they come up, who is in them, and what comes of each choice."""
