"""The short telling of a game: `gathering` finds its episodes, `outline` picks them, and `telling` words them."""
