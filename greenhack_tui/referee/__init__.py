"""The game master: runs the steps, generates levels and coasts, and plays the foes."""
