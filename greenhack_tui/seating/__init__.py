"""One game shared by several players: their seats, whose move it is, and the one writer of its log."""
