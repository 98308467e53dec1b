"""The game master: runs the steps, digs and stocks places, plays the foes."""
