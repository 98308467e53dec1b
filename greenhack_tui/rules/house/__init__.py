"""House rules. Each replaces entry points of the printed rules, and does nothing unless a game's `Setup` names it."""

from greenhack_tui.rules.house import ammo_count, fodder, load, quality, readied, stock_dice, wounds

__all__ = ["ammo_count", "fodder", "load", "quality", "readied", "stock_dice", "wounds"]
