"""Tells events in words: picks a line from `content/lines.toml` for each, and joins the lines into messages."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby, takewhile
from typing import Any

from greenhack_tui.events.boasts import BoastAdvanced, BoastKept
from greenhack_tui.events.combat import Attacked, Competence, Maneuvered, RoundBegan, ShotStrayed, TurnBegan, TurnEnded
from greenhack_tui.events.companion import StockSpent
from greenhack_tui.events.encounters import BandMet, BandUnderstood
from greenhack_tui.events.harm import ConditionBegan, ConditionEnded, Hurt
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.play import Event, Record, Rolled
from greenhack_tui.events.scenes import ChoiceTaken
from greenhack_tui.model.content import Line, Tone
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.dice import D20
from greenhack_tui.model.identity import Same
from greenhack_tui.model.values import Value
from greenhack_tui.table.checks import CRIT, CRIT_FAIL
from greenhack_tui.table.table import Table
from greenhack_tui.views.blow_lines import BlowLine, Harm, harm_of
from greenhack_tui.views.blows import manners
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.prose import Draft, Part, is_clause
from greenhack_tui.views.wording import Telling, Wording

_ENDS_A_BLOW = {TurnBegan, TurnEnded, Maneuvered, ShotStrayed}


class Message(Value):
    action: int
    parts: tuple[tuple[str, Tone], ...]
    seq: int = 0
    """The last event that it tells."""
    harm: Harm = Harm.NONE
    blow: BlowLine | None = None
    """The same facts as `parts`, to be set in columns."""

    def __str__(self) -> str:
        return "".join(text for text, _ in self.parts)


def narrate(
    table: Table,
    records: Sequence[Record],
    lines: Mapping[str, Line] | None = None,
    on_bug: OnBug = None,
    *,
    blows_apart: bool = False,
) -> list[Message]:
    """Turns records into messages, an action at a time, so that a log reads the same live or all at once.

    With `blows_apart`, each blow is a message of its own that can be set in columns.
    """
    wording, messages = Wording(table), list[Message]()
    for action, group in groupby(records, lambda record: record.action):
        drafts = _Narrator(wording, lines or table.content.lines, list(group), blows_apart).tell(on_bug)
        messages += [Message(action, tuple(each.parts), each.seq, each.harm, each.blow) for each in drafts]
    return messages


class _Draft(Draft):
    """A message while it is being written."""

    seq = 0
    harm = Harm.NONE
    blow: BlowLine | None = None


class _Narrator:
    """Chooses the line for each event of one action, by what was told before it."""

    def __init__(
        self, wording: Wording, lines: Mapping[str, Line], records: Sequence[Record], blows_apart: bool
    ) -> None:
        self._wording, self._lines, self._records = wording, lines, records
        self._blows_apart, self._told_of = blows_apart, _events_in(Same(lines))
        self._drafts: list[_Draft] = []
        self._open: _Draft | None = None
        self._striking: _Draft | None = None
        """The blow that is being told apart."""
        self._used: dict[tuple[str, ...], int] = {}
        self._head: tuple[str, Event] | None = None
        """The last event whose plain line would begin a message, and its key."""
        self._blow: tuple[Attacked, _Draft] | None = None
        self._subject: str | None = None
        """The creature that the last sentence was about, if a clause about it can follow."""
        self._run_key, self._run = "", list[Telling]()
        """The events last told, while they have had the same key."""
        self._before_run: list[Part] = []

    def tell(self, on_bug: OnBug) -> list[_Draft]:
        guard = guarded(on_bug, self._tell_of_bug)
        for at, (record, roll) in enumerate(_with_rolls(self._records)):
            event = record.event
            with guard:
                told_apart = self._blows_apart and self._tell_apart(record, roll)
                if not told_apart and (key := self._key(event)) and not self._is_overtaken(at):
                    self._tell(at, key, (event, event if isinstance(event, Rolled) else roll))
        return self._drafts

    def _after(self, at: int) -> Iterator[Event]:
        return (record.event for record in self._records[at + 1 :])

    def _is_overtaken(self, at: int) -> bool:
        """Whether the event is a Boast's progress, and the same action takes that Boast further."""
        event = self._records[at].event
        return isinstance(event, BoastAdvanced) and any(
            isinstance(each, (BoastAdvanced, BoastKept)) and each.who == event.who for each in self._after(at)
        )

    def _has_no_sequel(self, at: int) -> bool:
        """Whether the event is a hireling's roll with no blow after it, or a choice with nothing told after it."""
        event = self._records[at].event
        if isinstance(event, Competence):
            this_round = takewhile(lambda each: type(each) is not RoundBegan, self._after(at))
            return not any(type(each) is Attacked and each.who == event.who for each in this_round)
        return isinstance(event, ChoiceTaken) and not any(map(self._key, self._after(at)))

    def _tell_apart(self, record: Record, roll: Rolled | None) -> bool:
        """Puts the event in a blow's own message, if it is part of a blow. Returns whether it was."""
        event = record.event
        if type(event) in _ENDS_A_BLOW:
            self._striking = None
        if type(event) is Attacked:
            blow: BlowLine | None = self._wording.blow(event)
            self._striking = _Draft([])
            self._drafts.append(self._striking)
        else:
            blow = self._striking.blow.after(event, roll) if self._striking and self._striking.blow else None
        if not (blow and self._striking):
            return False
        self._striking.blow, self._striking.parts = blow, blow.parts
        self._mark(self._striking, record, blow.tone)
        self._break_off()
        return True

    def _mark(self, draft: _Draft, record: Record, tone: Tone) -> None:
        draft.seq = record.seq
        draft.harm = max(draft.harm, harm_of(self._wording.table.state, record.event, tone))

    def _break_off(self) -> None:
        """Makes the next line begin a new message."""
        self._open = self._head = self._blow = self._subject = None
        self._run_key, self._run = "", []

    def _tell_of_bug(self, sentence: str) -> None:
        """Puts a bug's report in place of the line that raised. The next line begins a new message."""
        report = [(sentence, Tone.BAD)]
        self._drafts = [*(draft for draft in self._drafts if draft.parts and draft.parts != report), _Draft(report)]
        self._break_off()

    def _key(self, event: Event) -> str | None:
        """Finds the event's most exact key that has a line: `Rolled.dodge.foe.no`, down to `Rolled`."""
        name, lines = type(event).__name__, self._lines
        if name not in self._told_of:
            return None
        who, outcomes = getattr(event, "who", None), _outcomes(event)
        sides = (".foe", "") if who and isinstance(self._wording.creature(who), Monster) else ("",)
        for why in (*_whys(self._wording.table, event), ""):
            for side in sides:
                for outcome in outcomes:
                    if (key := f"{name}{why}{side}{outcome}") in lines:
                        return key if lines[key].say else None
        return None

    def _is_one_more(self, key: str, event: Event) -> bool:
        """Whether the event is the same as those last told, but of another creature."""
        if key != self._run_key or _condition(event) != _condition(self._run[0][0]):
            return False
        who = getattr(event, "who", None)
        return not (who and any(getattr(each, "who", "") == who for each, _ in self._run))

    def _forms(self, at: int, key: str, event: Event) -> Iterator[str]:
        """The endings that the key may take here, best first. `content/lines.toml` explains them."""
        table, who = self._wording.table, getattr(event, "who", None)
        one_more = self._is_one_more(key, event)
        if self._has_no_sequel(at):
            yield "alone"
        if not table.content.has_debt:
            yield "no-debt"
        for rule in table.state.setup.rules:
            if one_more:
                yield f"under-{rule}.all"
            yield f"under-{rule}"
        if not self._run:
            return
        if one_more:
            yield "all"
        if self._head and self._head[0] == key and _aim(self._head[1]) == _aim(event):
            yield "again" if getattr(self._head[1], "who", None) == who else "also"
        if who and who == self._subject:
            yield "then"
        yield f"after-{self._tag(self._run[-1][0])}"
        if self._blow and isinstance(event, Rolled) and event.why in ("attack", "dodge"):
            by = self._wording.creature(self._blow[0].who)
            yield from manners(
                table.content, self._blow[0], by.kind if isinstance(by, Monster) else None, self._records, at
            )

    def _is_a_person(self, who: str | None) -> bool:
        creature = self._wording.creature(who) if who else None
        return isinstance(creature, Monster) and bool(creature.person)

    def _tag(self, event: Event) -> str:
        if isinstance(event, BandMet) and len(event.foes) == 1:
            return "one-person" if self._is_a_person(event.foes[0]) else "one-foe"
        return event.why if isinstance(event, Rolled) else type(event).__name__

    def _line(self, at: int, key: str, event: Event) -> tuple[str, Line]:
        is_a_person = self._is_a_person(getattr(event, "who", None))

        def find(name: str) -> Line | None:
            return (self._lines.get(f"{name}.person") if is_a_person else None) or self._lines.get(name)

        for form in self._forms(at, key, event):
            line = find(f"{key}.{form}")
            if line and not (line.say and is_clause(line.say[0]) and not (self._open and self._open.can_go_on)):
                return form, line
        plain = find(key) or self._lines[key]
        # With no message to join, there is nothing for an "it" to refer to.
        return "", self._lines.get(f"{key}.person", plain) if plain.joins and not self._open else plain

    def _variant(self, line: Line, seq: int) -> str:
        number = seq % len(line.say)
        if number == self._used.get(line.say):
            number = (number + 1) % len(line.say)
        self._used[line.say] = number
        return line.say[number]

    def _tell(self, at: int, key: str, telling: Telling) -> None:
        event, record = telling[0], self._records[at]
        form, line = self._line(at, key, event)
        if not line.say:
            return
        words, who = self._variant(line, record.seq), getattr(event, "who", None)
        spent = self._run and isinstance(self._run[-1][0], ItemUsedUp)
        if spent and isinstance(event, Hurt) and self._blow and self._blow[0].target == who:
            # The last arrow is told of between the hit and its damage.
            self._open = self._blow[1]
        if self._open and form.rpartition(".")[2] == "all":
            self._run.append(telling)
            self._open.parts = list(self._before_run)
        else:
            if not (self._open and (line.joins or is_clause(words))):
                self._open = _Draft(self._wording.subject(event, line) if line.joins else [])
                self._drafts.append(self._open)
            self._run_key, self._run, self._before_run = key, [telling], list(self._open.parts)
        self._open.add(self._wording.say(words, line.tone, self._run), form)
        self._mark(self._open, record, line.tone)
        if not is_clause(words):
            self._subject = who if len(self._run) == 1 and words.startswith("{who} ") and _is_simple(words) else None
        elif not _is_simple(words):
            self._subject = None
        if not self._lines[key].joins:
            self._head = (key, event)
        if isinstance(event, Attacked):
            self._blow = (event, self._open)


@lru_cache(maxsize=2)
def _events_in(lines: Same[Mapping[str, Line]]) -> frozenset[str]:
    """Returns the names of the events that have any line. Half of a Round's events have none."""
    return frozenset(key.partition(".")[0] for key in lines.value)


@cache
def _is_simple(words: str) -> bool:
    """Whether the words are one clause, so that another can follow with the same subject."""
    return not any(mark in words for mark in (". ", ": ", ", and ", ", but "))


def _whys(table: Table, event: Any) -> Iterator[str]:
    """Yields the parts of a key that may follow the event's name, most exact first."""
    if getattr(event, "shifted", False):
        yield ".shifted"
    if getattr(event, "strength_lost", 0):
        yield ".wounded"
    if isinstance(event, BandUnderstood) and not (event.wants and event.fears):
        yield ".fearless" if event.wants else ".wantless"
    if isinstance(event, ConditionEnded):
        yield f".{event.kind}"
    if why := getattr(event, "why", None) or getattr(getattr(event, "condition", None), "kind", None):
        yield f".{why}"
    if isinstance(event, ConditionBegan):
        kind = table.content.conditions[event.condition.kind]
        if kind.good and kind.lasting:
            yield ".boon"


def _condition(event: Event) -> str:
    return event.condition.kind if isinstance(event, ConditionBegan) else ""


def _outcomes(event: Event) -> tuple[str, ...]:
    """Returns the endings of a key for how a roll went, most exact first."""
    if not isinstance(event, Rolled) or event.success is None:
        return ("",)
    plain = (".yes" if event.success else ".no", "")
    natural = {CRIT: ".crit", CRIT_FAIL: ".fumble"}.get(event.natural)
    return (natural, *plain) if natural and event.dice == D20 else plain


def _aim(event: Event) -> tuple[str, ...]:
    return (event.target, event.verb) if isinstance(event, Attacked) else ()


def _with_rolls(records: Sequence[Record]) -> Iterator[tuple[Record, Rolled | None]]:
    """Yields each record with the roll just before it, if any. A Test's is found past the usage dice of its tools."""
    last: Rolled | None = None
    test: Rolled | None = None
    for record in records:
        event = record.event
        roll, last = last, event if type(event) is Rolled else None
        if not _is_of_usage(event):
            roll = test or roll
            test = last if last and last.dice == D20 else None
        if type(event) is RoundBegan and roll and roll.why != "initiative":
            # After a surprise no die is rolled for who goes first.
            roll = None
        yield record, roll


def _is_of_usage(event: Event) -> bool:
    """Whether the event is the roll of a usage die or a stock die, or what that roll took."""
    if type(event) is Rolled or type(event) is ItemUsedUp:
        return event.why in ("usage", "stock")
    return type(event) is StockSpent
