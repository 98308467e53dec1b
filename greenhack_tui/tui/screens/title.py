"""The title screen, with the saved games and the scores."""

from functools import partial
from typing import TYPE_CHECKING

from textual.geometry import Region

from greenhack_tui.front.choice import Choice
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.store.library import Saved, saved_games
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.screens.popups import Menu
from greenhack_tui.tui.screens.reader import rules_page
from greenhack_tui.tui.theme import FAINT, FLAME, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer
from greenhack_tui.tui.widgets.choices import Chooser

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.flow import Flow

_LETTERS = {
    "G": (" #####", "##    ", "## ###", "##  ##", " #####"),
    "R": ("##### ", "##  ##", "##### ", "## ## ", "##  ##"),
    "E": ("######", "##    ", "##### ", "##    ", "######"),
    "N": ("##  ##", "### ##", "######", "## ###", "##  ##"),
    "H": ("##  ##", "##  ##", "######", "##  ##", "##  ##"),
    "A": (" #### ", "##  ##", "######", "##  ##", "##  ##"),
    "C": (" #####", "##    ", "##    ", "##    ", " #####"),
    "K": ("##  ##", "## ## ", "####  ", "## ## ", "##  ##"),
}
_GREENS = (193, 150, 114, 71, 65)
_ENDINGS = {"paid": "paid the debt", "fallen": "fell", "time-up": "ran out of days", "fled": "ran, and got away"}


class TitleScreen(Screen):
    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self.chooser = Chooser()
        games = saved_games(flow.saves)
        ended = [saved for saved in games if saved.summary and saved.summary.outcome]
        ended.sort(key=lambda saved: -saved.summary.score if saved.summary else 0)
        unfinished = [self._saved(saved) for saved in games if saved not in ended]
        latest = next((choice for choice in unfinished if not choice.refusal), None)
        self.choices = [
            *([Choice("Continue", latest.run, detail=f"{latest.label}: {latest.detail}", key="c")] if latest else []),
            Choice(
                "New game",
                partial(flow.new_game, Mode.DELVE),
                detail="One dungeon, three days, about half an hour.",
                key="n",
            ),
            Choice(
                "New campaign",
                partial(flow.new_game, Mode.CAMPAIGN),
                detail="A coast of towns, dungeons and isles, and a debt in instalments. Four to six hours.",
                key="a",
            ),
            self._listing("Saved games", "s", unfinished, "No game is under way."),
            self._listing("Scores", "o", [self._saved(saved) for saved in ended], "No game has ended yet."),
            Choice("Rules", lambda: flow.push(rules_page(flow)), key="r"),
            Choice("Quit", flow.quit, key="q"),
        ]

    def _listing(self, title: str, key: str, choices: list[Choice], none: str) -> Choice:
        return Choice(
            title, lambda: self.flow.push(Menu(self.flow, title, choices)), refusal=None if choices else none, key=key
        )

    def _saved(self, saved: Saved) -> Choice:
        resume, summary = partial(self.flow.start, partial(Game.open, saved.path)), saved.summary
        if not summary:
            return Choice(saved.path.name, resume, refusal=saved.fault.replace(str(saved.path), "It") or None)
        party = ", ".join(summary.party) or "no heroes yet"
        if summary.outcome:
            return Choice(summary.title, resume, str(summary.score), detail=f"{party} {_ENDINGS[summary.outcome]}.")
        return Choice(summary.title, resume, f"day {summary.day}, {summary.where}", detail=party)

    def paint(self, canvas: Canvas) -> None:
        top = (canvas.height - 20) // 2
        for row, green in enumerate(_GREENS):
            line = "  ".join(_LETTERS[letter][row] for letter in "GREENHACK")
            canvas.centre(top + row, line.replace("#", "█"), ink(f"color({green})"))
        canvas.centre(top + 6, "Three debtors go underground with too few torches.", ink(FLAME))
        self.chooser.paint(
            canvas, Region((canvas.width - 22) // 2, top + 9, 22, len(self.choices)), self.choices, self.take
        )
        if choice := self.chooser.current(self.choices):
            canvas.centre(top + 17, choice.refusal or choice.detail, ink(MUTED))
        canvas.centre(top + 19, "An unofficial client for Greenhack, the tabletop game by Rolland C", ink(FAINT))
        footer(canvas, "↑↓ choose|Enter do it", self.flow.notice)

    def take(self, choice: Choice) -> None:
        if choice.refusal:
            self.flow.notice = choice.refusal
        else:
            choice.run()

    def press(self, key: str) -> None:
        if choice := self.chooser.press(key, self.choices):
            self.take(choice)
