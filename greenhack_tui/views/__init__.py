"""What the party knows."""
