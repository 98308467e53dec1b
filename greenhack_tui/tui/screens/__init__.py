"""Each screen paints itself from the game's view and turns commands into actions."""
