"""The tactician: `bot` plays, `options` prices offers, `turn` picks among them, and the rest price outcomes."""
