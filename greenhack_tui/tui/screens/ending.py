"""How it ended, and the score."""

from textual.geometry import Region

from greenhack_tui.front import endings
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.records import keepsakes, saga, story
from greenhack_tui.front.rows import prose
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.tui.canvas import Canvas, width_of, wrapped
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.screens.reader import Lines, Reader, laid_out, messages_page
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import BRIGHT, FAINT, GOLD, GREEN, MUTED, RED, ink
from greenhack_tui.tui.widgets import gravestone
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import deciding_lines, message_lines, paint_log
from greenhack_tui.tui.widgets.party_panel import paint_party

_WIDEST = 104
_PARTY_ROWS, _CARD_HEAD, _LEAST_LOG, _MOST_FATES = 9, 4, 5, 12
"""Rows: for the living, for what a card has above its pack, for the log with its rules, and for the fates."""


class EndingScreen(Screen):
    HELP = help.ENDING

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser = Chooser()
        self._laid_out: tuple[object, Lines] = None, []
        self.choices = [
            *(offered(flow, offer, "p") for offer in self.game.legal()),
            endings.again(flow, self.view),
            *self._to_the_epilogues(),
            Choice("Read it all back", lambda: flow.push(messages_page(flow)), key="m"),
            evolve(saga(flow, self.game), key="s"),
            *(evolve(each, key=key) for each, key in zip(keepsakes(flow, self.game), "cr", strict=False)),
            Choice("Title screen", lambda: flow.open(None), key="t"),
            Choice("Quit", flow.quit, key="q"),
        ]

    def _to_the_epilogues(self) -> list[Choice]:
        assert self.view.ending
        rows, title = [prose(text) for _, text in self.view.ending.epilogues], "What became of them"
        return (
            [Choice(title, lambda: self.flow.push(Reader(self.flow, title, laid_out(rows))), key="e")] if rows else []
        )

    def _paint_epilogues(self, canvas: Canvas, area: Region) -> int:
        """Paints each epilogue that there is room for whole. Returns the row after them."""
        assert self.view.ending
        y = area.y
        for _, text in self.view.ending.epilogues:
            lines = wrapped([(text, ink())], area.width)
            if y + len(lines) >= area.bottom:
                break
            canvas.lines(Region(area.x, y, area.width, len(lines)), lines)
            y += len(lines) + 1
        return y

    def _chronicle(self, width: int) -> Lines:
        if (key := (self.game.seq, width)) != self._laid_out[0]:
            self._laid_out = key, laid_out(story(self.game))(width)
        return self._laid_out[1]

    def _paint_fates(self, canvas: Canvas, area: Region) -> None:
        """Paints what became of each hero, as far as there is room, and counts the rest."""
        assert self.view.ending
        living, dead = endings.fates(self.view)
        fates = [(line, GREEN if self.view.ending.won else MUTED) for line in living]
        told = [
            wrapped([(line, ink(colour))], area.width, 2)
            for line, colour in fates + [(f"† {each}", RED) for each in dead]
        ]
        count = len(told)
        while sum(map(len, told[:count])) + (count < len(told)) > area.height:
            count -= 1
        lines = [line for each in told[:count] for line in each]
        if count < len(told):
            lines.append([(f"and {len(told) - count} more, in the chronicle", ink(MUTED))])
        canvas.lines(area, lines)

    def _paint_score(self, canvas: Canvas, area: Region) -> None:
        ending = self.view.ending
        assert ending
        canvas.right(area.right, area.y, "Points", ink(FAINT))
        for y, (label, points) in enumerate(ending.score, area.y + 1):
            canvas.put(area.x, y, label, ink(MUTED), canvas.right(area.right, y, f"{points:+}", ink()) - area.x - 1)
        y = area.y + 1 + len(ending.score)
        canvas.put(area.x, y, "Score" if self.view.scored else "Not scored", ink(BRIGHT, bold=True))
        if self.view.scored:
            canvas.right(area.right, y, str(ending.total), ink(GOLD, bold=True))

    def _party_rows(self, width: int, room: int) -> int:
        """Returns the rows for the living: the usual, and any that the log does not need and their packs do."""
        log = sum(len(message_lines(each, width)) for each in self.flow.messages) + 2
        longest = max(len(self.view.stowed(hero.id)) for hero in self.view.party)
        return max(_PARTY_ROWS, min(room - max(log, _LEAST_LOG), longest + _CARD_HEAD))

    def _paint_last_things(self, canvas: Canvas, area: Region) -> None:
        """Paints epilogues, gravestones, the living and the last messages, in that order, while there is room."""
        view, y, step = self.view, self._paint_epilogues(canvas, area), gravestone.WIDTH + 2
        if view.dead and area.bottom - y >= gravestone.HEIGHT:
            buried = view.dead[-(area.width // step) :]
            left = area.x + (area.width - len(buried) * step) // 2 + 1
            for number, hero in enumerate(buried):
                gravestone.paint_gravestone(canvas, left + number * step, y, hero.name, view.epitaph(hero.id))
            y += gravestone.HEIGHT
        if view.party and area.bottom - y > _PARTY_ROWS + _LEAST_LOG:
            canvas.rule(y, area.x, area.width)
            rows = self._party_rows(area.width, area.bottom - y - 1)
            paint_party(canvas, Region(area.x, y + 1, area.width, rows), view)
            y += rows + 1
        if area.bottom - y > 3:
            canvas.rule(y, area.x, area.width)
            paint_log(
                canvas, Region(area.x, y + 1, area.width, area.bottom - y - 2), self.flow.messages, self.flow.latest
            )
            canvas.rule(area.bottom - 1, area.x, area.width)

    def _paint_chronicle(self, canvas: Canvas, area: Region) -> None:
        lines = self._chronicle(area.width)
        if len(lines) > area.height:
            more = f"and {len(lines) - area.height + 1} more lines, in the chronicle"
            lines = [*lines[: area.height - 1], [(more, ink(MUTED))]]
        canvas.lines(area, lines)

    def _paint_header(self, canvas: Canvas) -> None:
        view = self.view
        assert view.ending
        tally = view.ending.tally
        reached = f"Day {view.day}" if view.coast else f"Day {min(view.day, view.debt.last_day)}, level {tally.deepest}"
        title = f"{capitalized(view.title)}, seed {view.seed}"
        header(canvas, title, note=f"{reached}, {plural(tally.fights, 'fight')}")

    def paint(self, canvas: Canvas) -> None:
        view, size = self.view, size_of(canvas)
        assert view.ending
        self._paint_header(canvas)
        beside = min(90, canvas.width * 2 // 5) if size is Size.LARGE else 0
        width, margin = min(_WIDEST, canvas.width - beside - 4), 0 if size is Size.SMALL else 1
        main = Region((canvas.width - beside - width) // 2, 1 + margin, width, canvas.height - 2 - 2 * margin)
        if beside:
            self._paint_chronicle(canvas, Region(main.right + 3, main.y, beside - 3, main.height))
        title, verdict = endings.verdict(view)
        spaced = " ".join(title)
        banner = [(spaced if width_of(spaced) <= width else title, ink(GREEN if view.ending.won else RED, bold=True))]
        fates = min(_MOST_FATES, len(view.heroes) + len(view.dead)) if size is Size.LARGE else 0
        rows, menu_rows = max(6, len(view.ending.score) + 2, fates + 1), -(-len(self.choices) // 2)
        told = [banner, *wrapped([(verdict, ink())], width)]
        spare = main.height - len(told) - rows - 2 * margin - menu_rows
        y = main.y
        for line in (*deciding_lines(self.flow.messages, self.flow.latest, width, spare), *told):
            canvas.spans(main.x + (width - sum(width_of(text) for text, _ in line)) // 2, y, line)
            y += 1
        score = max((width_of(label) for label, _ in view.ending.score), default=12) + 7
        self._paint_fates(canvas, Region(main.x, y + margin + 1, width - score - 2, rows - 1))
        self._paint_score(canvas, Region(main.right - score, y + margin, score, rows))
        y, foot = y + rows + 2 * margin, main.bottom - menu_rows
        self._paint_last_things(canvas, Region(main.x, y, width, foot - y))
        menu = Region(main.x + (width - 56) // 2, foot, 56, menu_rows)
        self.chooser.paint(canvas, menu, self.choices, lambda choice: choice.run(), columns=2)
        footer(canvas, "Arrows choose|Enter do it|: note", self.flow.notice)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif choice := self.chooser.press(key, self.choices):
            choice.run()
