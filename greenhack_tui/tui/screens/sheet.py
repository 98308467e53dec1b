"""A hero's character sheet."""

from greenhack_tui.front.sheet import sheet_rows, sheet_title
from greenhack_tui.tui import keymap
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.reader import Reader, laid_out


class SheetScreen(Reader):
    HINTS = "←→ hero|↑↓ scroll|Esc back"

    def __init__(self, flow: ScreenFlow, number: int | None = None) -> None:
        assert flow.game
        game, heroes = flow.game, flow.game.view.heroes
        actor = game.view.round.actor if game.view.round else None
        acting = next((index for index, hero in enumerate(heroes) if hero.id == actor), 0)
        self._number = (acting if number is None else number) % len(heroes)
        hero = heroes[self._number]
        super().__init__(flow, sheet_title(game, hero), laid_out(sheet_rows(game, hero)))

    def press(self, key: str) -> None:
        key = keymap.KEYPAD.get(key, key)
        if key in (*keymap.LEFT, *keymap.RIGHT, "tab"):
            self.flow.pop()
            self.flow.push(SheetScreen(self.flow, self._number + (-1 if key in keymap.LEFT else 1)))
        else:
            super().press("escape" if key == "@" else key)
