"""How it ended, and the score."""

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.front import endings
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.records import keepsakes
from greenhack_tui.model.words import plural
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.theme import BRIGHT, GOLD, GREEN, MUTED, PANEL, RED, ink
from greenhack_tui.tui.widgets import gravestone
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import paint_log

_STONES = 3


class EndingScreen(Screen):
    HELP = help.ENDING

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser = Chooser()
        self.choices = [
            *(offered(flow, offer, "p") for offer in self.game.legal()),
            endings.again(flow, self.view),
            Choice("Read it all back", lambda: flow.push(messages_page(flow)), key="m"),
            *(evolve(each, key=key) for each, key in zip(keepsakes(flow, self.game), "cr", strict=False)),
            Choice("Title screen", lambda: flow.open(None), key="t"),
            Choice("Quit", flow.quit, key="q"),
        ]

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        assert view.ending
        ending, left, top = view.ending, (canvas.width - 80) // 2, (canvas.height - 24) // 2
        (title, verdict), (living, dead) = endings.verdict(view), endings.fates(view)
        header(canvas, f"{view.title[0].upper()}{view.title[1:]}, seed {view.seed}")
        fights = plural(ending.tally.fights, "fight")
        reached = (
            f"Day {view.day}"
            if view.coast
            else f"Day {min(view.day, view.debt.last_day)}, level {ending.tally.deepest}"
        )
        canvas.right(canvas.width - 1, 0, f" {reached}, {fights}", ink(MUTED, PANEL))
        canvas.centre(top + 2, " ".join(title), ink(GREEN if ending.won else RED, bold=True))
        canvas.centre(top + 3, verdict, ink())
        fates = [(line, GREEN if ending.won else MUTED) for line in living] + [(f"† {line}", RED) for line in dead]
        for y, (line, colour) in enumerate(fates[:6], top + 5):
            canvas.put(left + 2, y, line, ink(colour), 47)
        for y, (label, points) in enumerate(ending.score, top + (5 if len(ending.score) < 7 else 4)):
            canvas.put(left + 51, y, label, ink(MUTED))
            canvas.right(left + 77, y, f"{points:+}", ink())
        total = top + min(11, 6 + len(ending.score))
        canvas.put(left + 51, total, "Score" if view.scored else "Not scored", ink(BRIGHT, bold=True))
        if view.scored:
            canvas.right(left + 77, total, str(ending.total), ink(GOLD, bold=True))
        if buried := view.dead[-_STONES:]:
            x = (canvas.width - len(buried) * (gravestone.WIDTH + 2)) // 2 + 1
            for number, hero in enumerate(buried):
                at = x + number * (gravestone.WIDTH + 2)
                gravestone.paint_gravestone(canvas, at, top + 12, hero.name, view.epitaph(hero.id))
        else:
            canvas.rule(top + 12)
            paint_log(canvas, Region(left + 1, top + 13, 78, 5), self.flow.messages, self.flow.latest)
            canvas.rule(top + 18)
        self.chooser.paint(
            canvas, Region(left + 12, top + 19, 56, 4), self.choices, lambda choice: choice.run(), columns=2
        )
        footer(canvas, "Arrows choose|Enter do it|: note", self.flow.notice)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif choice := self.chooser.press(key, self.choices):
            choice.run()
