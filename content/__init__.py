"""The game's tables, items, monsters, rooms and lines, as TOML."""
