"""What stands under the map: the hands and pack, the question, the choices, the warnings, the log and the hint."""

from itertools import dropwhile

from textual.geometry import Region

from greenhack_tui.events.encounters import BandMet
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.looking import describe
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, wrapped
from greenhack_tui.tui.screens.dungeon.layout import foot_width, usual_foot
from greenhack_tui.tui.screens.dungeon.offers import OfferRows, explanation, prose, warnings
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import BLUE, BRIGHT, FLAME, TONES, ink
from greenhack_tui.tui.widgets.choices import list_width
from greenhack_tui.tui.widgets.log import fresh_lines, fresh_messages, message_lines, paint_log, paint_opening
from greenhack_tui.tui.widgets.pack_top import hands_and_pack
from greenhack_tui.tui.widgets.panel import Line, paint_lines, paint_title
from greenhack_tui.views.blow_lines import Harm
from greenhack_tui.views.things import Hero

_LEAST_LOG = 2
_HINTED_LOG = 5
"""The rows of news that the log keeps beside a hint, enough for how a game opens."""
_PAIRED = 76
"""The columns from which a small screen lists a meeting's choices in pairs, even if a long label is then cut."""
_TITLED_LOG = 6
"""The rows from which the log has a title."""
_MAP_KEPT = 10
"""The rows that the map keeps, unless text that must be whole needs them."""


def description(screen: MapScreen, square: Square, width: int) -> list[Line]:
    return [line for text, tone in describe(screen.game, square) for line in prose((text, ink(TONES[tone])), width)]


class Foot:
    """Measured when it is made, so that the layout can give it the rows that it `needs`."""

    def __init__(self, screen: MapScreen, canvas: Canvas) -> None:
        self._screen, self._canvas, self._width = screen, canvas, foot_width(canvas) - 2
        flow = screen.flow
        self._above: list[Line] = []
        self._below: list[Line] = []
        self._choices: list[Choice] = []
        """Those that are too many for a line each, and go between `_above` and `_below` in a list that scrolls."""
        self._list_rows, self._columns = 0, 1
        self._hint = flow.hint.height(canvas, self._width + 2) if flow.hint else 0
        self._notice = len(wrapped([(flow.notice, ink())], canvas.width - 2)) - 1 if flow.notice else 0
        if screen.cursor:
            self._above = description(screen, screen.cursor, self._width)
        elif screen.must_choose:
            self._add_choices()
        elif not flow.frame:
            self._add_offers()
        self.needs = self._taken + max(self._least_log, self._scene_rows)

    @property
    def _scene_rows(self) -> int:
        """The rows of log that show all that a scene has just said, which the map gives up if it must."""
        flow = self._screen.flow
        if self._screen.cursor or flow.frame:
            return 0
        said = [each for each in fresh_messages(flow.messages, flow.latest) if each.harm is Harm.SCENE]
        rows = fresh_lines(said, flow.latest, self._width, self._canvas.height)
        return rows + 1 if rows >= _TITLED_LOG else rows

    @property
    def _least_log(self) -> int:
        """A hint takes a row from the log in a fight, where the map needs its own, and else takes the map's."""
        if self._screen.cursor:
            return 0
        if not self._hint:
            return _LEAST_LOG
        if self._screen.view.round:
            return _LEAST_LOG - 1
        flow = self._screen.flow
        news = 0 if self._screen.must_choose else fresh_lines(flow.messages, flow.latest, self._width, _HINTED_LOG)
        return max(_LEAST_LOG + 1, news)

    @property
    def _taken(self) -> int:
        return len(self._above) + self._list_rows + len(self._below) + self._hint + self._notice

    def _add_pack(self) -> None:
        """Adds the row of the hands and pack, unless the party's column has them."""
        if size_of(self._canvas) is not Size.LARGE:
            key = "s" if self._screen.view.situation is Situation.FIGHT else "i"
            row = hands_and_pack(self._screen.view, self._deciding(), self._width)
            self._above.append(Line(row, lambda: self._canvas.command(key)))

    def _deciding(self) -> Hero:
        """Returns whoever a question is put to, or whoever the keys move, or outside a fight a seat's own hero."""
        view = self._screen.view
        own = None if view.round else self._screen.first_hero
        asked = {offer.who for offer in self._screen.game.offers("answer")} if view.question else {own}
        return next((hero for hero in view.party if hero.id in asked), view.mover)

    def _add_offers(self) -> None:
        screen, flow, usual = self._screen, self._screen.flow, usual_foot(self._canvas)
        choices = screen.choices()
        self._add_pack()
        self._below = warnings(screen.view, self._width, (usual - 4) * 3 // 5)
        log = max(_LEAST_LOG, usual // 3, fresh_lines(flow.messages, flow.latest, self._width, usual // 2))
        rows = OfferRows(self._canvas, choices, self._width, 0, lambda number: choices[number].run(), keymap.ROWS)
        self._above += rows.fitted(usual - self._taken - log)

    def _take(self, choices: list[Choice], number: int) -> None:
        self._screen.chooser.cursor = number
        choices[number].run()

    def _add_choices(self) -> None:
        """Adds a question and its answers, or a meeting's choices: all explained if they fit, and else the chosen."""
        screen, canvas, width = self._screen, self._canvas, self._width
        choices, view = screen.choices(), screen.view
        screen.chooser.current(choices)
        if view.question:
            self._above += prose((view.question, ink(BRIGHT, bold=True)), width)
        warned = warnings(view, width, usual_foot(canvas) // 3)
        most = max(usual_foot(canvas), min(canvas.height - 3 - _MAP_KEPT, canvas.height * 3 // 5))
        room = most - self._taken - len(warned) - max(_LEAST_LOG, usual_foot(canvas) // 4)
        rows = OfferRows(canvas, choices, width, screen.chooser.cursor, lambda number: self._take(choices, number))
        if len(choices) <= room and len(every := rows.lines(list(map(rows.explained, range(len(choices)))))) <= room:
            self._above += every
        else:
            self._add_list(choices, rows, room)
        self._below += warned
        if self._taken + _LEAST_LOG < usual_foot(canvas):
            self._above, asked = [], self._above
            self._add_pack()
            self._above += asked

    def _add_list(self, choices: list[Choice], rows: OfferRows, room: int) -> None:
        """Adds the choices, over the chosen one's explanation in rows that hold the longest, so nothing moves."""
        canvas, cursor, bare = self._canvas, self._screen.chooser.cursor, rows.lines(rows.bare)
        told = [self._explained(choice, labelled=False) for choice in choices]
        listed = room - max(map(len, told))
        if self._screen.view.question:
            # Every answer is to be seen at once, at the map's expense.
            listed = canvas.height - 3 - _MAP_KEPT // 2 - self._taken - max(map(len, told))
        if len(bare) <= listed:
            self._above += bare
        else:
            whole = list_width(choices, canvas.relabelled)
            paired = (size_of(canvas) is Size.SMALL and self._width >= _PAIRED) or 2 * whole <= self._width + 2
            self._columns = 2 if paired and not self._screen.view.question else 1
            if whole * self._columns > self._width + 2:
                told = [self._explained(choice, labelled=True) for choice in choices]
            self._choices, self._list_rows = choices, min(-(-len(choices) // self._columns), max(listed, 5))
        self._below = [*told[cursor], *[Line()] * (max(map(len, told)) - len(told[cursor]))]

    def _explained(self, choice: Choice, *, labelled: bool) -> list[Line]:
        text = explanation(choice)[0]
        if labelled and list_width([choice], self._canvas.relabelled) + 6 > self._width // self._columns:
            text = f"{choice.label}: {text}" if text else choice.label
        return prose((text, ink(FLAME if choice.refusal else BLUE)), self._width)

    def paint(self, area: Region) -> int:
        """Returns how many of the last action's messages are not shown whole."""
        canvas, screen = self._canvas, self._screen
        bottom = area.bottom - self._notice - self._hint
        if screen.flow.hint:
            screen.flow.hint.paint_at(canvas, Region(area.x, bottom, area.width, self._hint))
        y = self._paint_lines(Region(area.x, area.y, area.width - 1, bottom - area.y), self._above)
        if rows := min(self._list_rows, max(1, bottom - y - len(self._below))):
            listed = Region(area.x, y, area.width, rows)
            screen.chooser.paint(canvas, listed, self._choices, lambda choice: choice.run(), columns=self._columns)
            y += rows
        y = self._paint_lines(Region(area.x, y, area.width - 1, bottom - y), self._below)
        if bottom - y >= _TITLED_LOG:
            if y > area.y:
                paint_title(canvas, Region(area.x, y, area.width, 1), "What has happened")
                y += 1
        elif screen.cursor or y >= bottom:
            return 0
        return self._paint_log(Region(area.x + 1, y, self._width, bottom - y))

    def _paint_lines(self, area: Region, lines: list[Line]) -> int:
        paint_lines(self._canvas, area, lines)
        return min(area.y + len(lines), area.bottom)

    def _paint_log(self, area: Region) -> int:
        """Paints the log, from the band's arrival if a meeting overflows it. Returns how many messages are cut."""
        screen, flow = self._screen, self._screen.flow
        latest = flow.latest if screen.view.situation is Situation.MEETING else []
        if opening := list(dropwhile(lambda record: not isinstance(record.event, BandMet), latest)):
            told = screen.game.tell(opening)
            if sum(len(message_lines(each, area.width)) for each in told) > area.height:
                return paint_opening(self._canvas, area, told)
        return paint_log(self._canvas, area, flow.messages, flow.latest)
