"""Game: the one door through which every front end plays."""

import json
import secrets
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from greenhack_tui.actions import undoing
from greenhack_tui.actions.advice import memory
from greenhack_tui.actions.combat.auto_play import SOURCES, suggestions
from greenhack_tui.actions.conceding import CONCEDE, concede
from greenhack_tui.actions.offer import Offer, Offers, Source, kind_of, plain_text
from greenhack_tui.actions.real_dice import THROW, asking, dice
from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.events.characters import HeroJoined
from greenhack_tui.events.harm import ConditionBegan
from greenhack_tui.events.meta import Branched, DiceCalled, DiceThrown, GameSetUp, TakenBy, Undone
from greenhack_tui.events.play import Change, Record, Rolled
from greenhack_tui.model.content import Content
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.errors import GreenhackError, Refusal, SaveError
from greenhack_tui.model.setup import Remains, Setup, Throw
from greenhack_tui.model.terms import CreatureId, Mode, Situation
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.beginning import begin_game
from greenhack_tui.referee.generation.fresh_seeds import freshest
from greenhack_tui.store.log import Grave, Head, Log, MemoryLog, Summary, standing
from greenhack_tui.store.save_file import SaveFile
from greenhack_tui.store.undo_trail import Trail
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.dice import DiceSource, FacesWanted, seeded_dice
from greenhack_tui.table.table import Table
from greenhack_tui.views.census import came_up
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.narration import Message, narrate
from greenhack_tui.views.playback import Frame, Playback, lets_foes_act
from greenhack_tui.views.remains import remains
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.views.saga.telling import Passage

LONGEST_SEED = 100
MOST_ADVISED = 5
"""How many offers a front end lists first."""
SNAPSHOT_EVERY = 400
"""Events between snapshots."""
_REMAINS_WITHIN = 5000
"""Events that are searched for remains."""
_MOST_FOLLOWED = 300
"""Events that are returned of a long jump."""
_MOST_PLAYED = 3
"""Actions. A longer jump, by a watcher or in a replay, is not played out."""
_SEEDS_TRIED = 64
_AT_ANY_TIME: Mapping[str, Source] = {"note": undoing.note, THROW: dice, CONCEDE: concede}
_WHEN = {
    Situation.CREATION: "while the party is being made",
    Situation.OUTFITTING: "at the shop",
    Situation.EXPLORING: "while exploring",
    Situation.MEETING: "until this meeting is settled",
    Situation.FIGHT: "in a fight",
    Situation.QUESTION: "until the question is answered",
    Situation.CAMP: "at the camp",
    Situation.TOWN: "in a town",
    Situation.WILDS: "out here",
    Situation.SIGHTING: "until what has been sighted is dealt with",
    Situation.NAVAL: "in a naval Round",
    Situation.OVER: "now that the game is over",
}


class Game:
    def __init__(self, log: Log, content: Content | None = None, dice: DiceSource = seeded_dice) -> None:
        self._log, self._dice = log, dice
        head = log.head()
        self.content = content or content_with(head.state.setup.brought)
        self._arrive(head)
        self._trail = Trail(log)
        self._last_move: tuple[Head, list[Record] | None] = head, []
        """Where the game stood before it last moved on, and the events since, unless they are yet to be read."""
        self._rolled: dict[CreatureId, Character] = {}
        self._rolled_until = 0
        self._snapshot_at = self.seq
        self.on_bug: Callable[[Exception], str] | None = None
        """Reports a bug in listing offers, advising or telling, and says so. Without it, the bug is raised."""
        self.opening: list[Record] = []
        """What the party saw of the game's start, if it has only just started."""

    @classmethod
    def open(
        cls,
        path: Path | None = None,
        seed: str | None = None,
        *,
        quick: bool = False,
        mode: Mode = Mode.DELVE,
        setup: Setup = Setup(),  # noqa: B008
        room: int | None = None,
    ) -> Self:
        """Resumes the game saved at `path`, or starts one there. With no path, nothing is saved."""
        seed = check_start(seed, mode, setup)
        log = SaveFile(path, room) if path else MemoryLog()

        def begin(table: Table) -> None:
            if setup != Setup():
                table.emit(GameSetUp(setup), seen=False)
            begin_game(table, mode, seed, quick=quick)

        try:
            game = cls(log, None if log.head().seq else content_with(setup.brought))
            game.opening = [] if game.seq else game._play(begin)
        except GreenhackError:
            log.close()
            raise
        return game

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _arrive(self, head: Head, played: Table | None = None) -> None:
        self._head = head
        self._table = Table(head.state, self.content)
        if played:
            self._table.share_caches(played)
        self._offers: dict[str, list[Offer]] = {}
        self.view = View(self._table)

    @property
    def seq(self) -> int:
        """The number of the last stored event."""
        return self._head.seq

    @property
    def kinds(self) -> list[str]:
        return [THROW] if self.view.throw else list(SOURCES[self.view.situation])

    @property
    def asides(self) -> list[str]:
        """Kinds that are about the game, and do not move it on. A note is taken even when it is over."""
        return [] if self.view.ending else ["undo", "note"]

    def offers(self, kind: str) -> list[Offer]:
        """Returns the offers of a kind, including those that are refused."""
        if kind not in self._offers:
            source = {"undo": self._undo, **_AT_ANY_TIME}.get(kind) or SOURCES[self.view.situation].get(kind)
            try:
                self._offers[kind] = list(source(self._table)) if source else []
            except Exception as error:
                if not self.on_bug:
                    raise
                self._offers[kind] = [Offer(kind, kind.capitalize(), lambda: None, refusal=self.on_bug(error))]
        return self._offers[kind]

    def legal(self, *kinds: str) -> list[Offer]:
        """Returns the offers that can be taken, of these kinds or of all."""
        return [offer for kind in kinds or self.kinds for offer in self.offers(kind) if not offer.refusal]

    def suggestions(self, target: CreatureId | None = None) -> Iterator[Offer]:
        """Yields the advice, best first. Where it has none, or hits a bug, it yields whatever is legal."""
        advised = False
        try:
            if not self.view.throw:
                for offer in suggestions(self._table, target):
                    advised = True
                    yield offer
        except Exception as error:
            if not self.on_bug:
                raise
            self.on_bug(error)
            advised = False
        if not advised:
            yield from self.legal()

    def do(self, action: str, given: Mapping[str, object] | None = None, by: TakenBy | None = None) -> list[Record]:
        """Takes the action, stores its events, and returns those the party saw. A Refusal changes nothing.

        `by` is stored before the events. No rule sees it.
        """
        if action == CONCEDE and not by:
            raise Refusal("Only a shared table can concede.")
        return self._store(self._done(action, given), by)

    def _done(self, action: str, given: Mapping[str, object] | None) -> Table:
        situation, kind, throw = self.view.situation, kind_of(action), self.view.throw
        if throw and kind not in (THROW, "note"):
            raise Refusal(f"Dice come first. {throw.asked}")
        if kind in ("undo", THROW):
            offer = _found(self.offers(kind), action)
            done = offer.run(**offer.arguments(given or {}))
            if not throw:
                return self._taken_back()
            assert isinstance(done, tuple)
            return self._played(throw.action, json.loads(throw.given), (*throw.faces, *done))
        if kind not in (*SOURCES[situation], "note", CONCEDE):
            known = any(kind in kinds for kinds in SOURCES.values())
            raise Refusal(
                f"That cannot be done {_WHEN[situation]}." if known else f"There is no action {action[:60]!r}."
            )
        return self._played(action, given or {}, ())

    def _played(self, action: str, given: Mapping[str, object], faces: tuple[int, ...]) -> Table:
        """Returns a table on which the action has been taken.

        With real dice it is run from its start with the faces so far, and given up if it wants more.
        """
        kind, table, thrown = kind_of(action), self._fresh_table(), self.view.throw
        source = _AT_ANY_TIME.get(kind) or SOURCES[self.view.situation][kind]
        if faces:
            table.emit(DiceThrown(), seen=False)
        table.faces = deque(faces) if table.state.setup.real_dice else None
        table.sought = action
        offer = _found(source(table), action)
        table.sought = ""
        try:
            offer.run(**offer.arguments(given))
            if kind not in ("note", CONCEDE):
                advance(table)
                memory.remember(self._table, table, offer)
        except FacesWanted as wanted:
            since = _since_the_last_throw(self._numbered(table), thrown)
            told = tuple(map(str, narrate(table, since, on_bug=self.on_bug)))
            call = Throw(
                action, json.dumps(dict(given)), faces, wanted.count, wanted.sides, asking(table, wanted), told
            )
            table = self._fresh_table()
            table.emit(DiceCalled(call), seen=False)
        undoing.glimpse(self._table, table)
        return table

    def _undo(self, table: Table) -> Offers:
        refusal = undoing.why_it_stands(table, (record.event for record in self.last_standing()))
        refusal = "Dice come first." if table.state.throw else refusal
        detail = "Anything that rolled no die and showed you nothing can be taken back."
        yield Offer("undo", "Undo", lambda: None, detail=detail, refusal=refusal)

    def _taken_back(self) -> Table:
        records = self.last_standing()
        table = Table(self._trail.head_before(records).state, self.content)
        table.emit(Undone(records[0].action, records[0].seq - 1))
        return table

    def last_standing(self) -> list[Record]:
        """Returns the events of the last action that has not been undone, or none if it was very long."""
        return self._trail.last_standing(self.seq)

    @property
    def taken_by(self) -> TakenBy | None:
        """At a shared table, who took the last action that has not been undone."""
        return next((each.event for each in self.last_standing()[:1] if isinstance(each.event, TakenBy)), None)

    @property
    def latest(self) -> list[Record]:
        """Every event since the game last moved on, those that the party did not see among them."""
        before, records = self._last_move
        return list(self._log.records(before.seq, self.seq)) if records is None else records

    def branch_mark(self) -> tuple[Record, Summary]:
        """What a copy of this game needs added, to be an unscored one."""
        table = self._fresh_table()
        table.emit(Branched())
        return self._numbered(table)[0], self._summary(table)

    def _fresh_table(self) -> Table:
        table = Table(self._head.state, self.content, self._dice)
        table.share_caches(self._table)
        return table

    def _play(self, act: Callable[[Table], None]) -> list[Record]:
        act(table := self._fresh_table())
        advance(table)
        return self._store(table)

    def _numbered(self, table: Table, by: TakenBy | None = None) -> list[Record]:
        head, events = self._head, [(by, False), *table.events] if by and table.events else table.events
        return [Record(seq, head.action + 1, seen, event) for seq, (event, seen) in enumerate(events, head.seq + 1)]

    def _store(self, table: Table, by: TakenBy | None = None) -> list[Record]:
        if records := self._numbered(table, by):
            self._log.append(records, self._summary(table))
            self._trail.add(self._head, records)
            self._last_move, self.opening = (self._head, records), []
            self._arrive(Head(table.state, records[-1].seq, records[-1].action), table)
        return [record for record in records if record.seen]

    def _summary(self, table: Table) -> Summary:
        """Returns what the list of saves shows. After a bug it holds less, so that the action is still stored."""
        with guarded(self.on_bug):
            return _summary_of(table)
        view, ending = View(table), table.state.ending
        outcome, score = (ending.outcome, sum(points for _, points in ending.score)) if ending else (None, 0)
        return Summary(view.dungeon, view.mode, view.seed, (), view.day, "", outcome, score, view.scored)

    def follow(self, most: int = _MOST_FOLLOWED) -> list[Record]:
        """Catches up with a log that someone else has moved on, and returns what the party saw meanwhile."""
        before, head = self.seq, self._log.head()
        if head.seq == before:
            return []
        self._last_move = self._head, None
        self._arrive(head)
        return self.recent(min(max(0, head.seq - before), most))

    def tell(self, records: list[Record], *, blows_apart: bool = False) -> list[Message]:
        with guarded(self.on_bug):
            return narrate(self._table, records, on_bug=self.on_bug, blows_apart=blows_apart)
        return []

    def frames(self, told: Iterable[Message]) -> Iterator[Frame]:
        """Yields what has just happened a moment at a time, if the foes acted in it. `told` is its narration."""
        before = self._last_move[0]
        if not (0 < self._head.action - before.action <= _MOST_PLAYED):
            return
        if lets_foes_act(before.state, records := self.latest):
            since = [message for message in told if message.seq > before.seq]
            yield from Playback(self.content, before.state, records, since).frames()

    def census(self) -> set[tuple[str, str]]:
        """The content that has come up, by kind and id. Conditions that are not told are counted too."""
        told = [
            record
            for record in standing(self._log.records())
            if record.seen or isinstance(record.event, ConditionBegan)
        ]
        return set(came_up(self._table, told))

    def recent(self, events: int) -> list[Record]:
        """Returns what the party saw of the last so many events, less what has been undone."""
        return [record for record in standing(self._log.records(max(0, self.seq - events))) if record.seen]

    def as_rolled(self, who: CreatureId) -> Character | None:
        """Returns a character as they joined the party. The log is read only as far as that, and only once."""
        while who not in self._rolled and self._rolled_until < self.seq:
            after, self._rolled_until = self._rolled_until, min(self.seq, self._rolled_until + SNAPSHOT_EVERY)
            events = (record.event for record in self._log.records(after, self._rolled_until))
            self._rolled |= {event.hero.id: event.hero for event in events if isinstance(event, HeroJoined)}
        return self._rolled.get(who)

    def chronicle(self) -> str:
        from greenhack_tui.views.chronicle import chronicle

        return chronicle(self._table, self._log.head_at(0).state, standing(self._log.records()), self.on_bug)

    def story(self) -> list[tuple[bool, str]]:
        """The chronicle's headings and paragraphs, each with whether it is a heading."""
        from greenhack_tui.views.chronicle import story

        return [
            (form.is_heading, text)
            for form, text in story(self._table, self._log.head_at(0).state, standing(self._log.records()), self.on_bug)
        ]

    def saga(self) -> "list[Passage]":
        """The short telling's headings and paragraphs."""
        from greenhack_tui.views.saga.outline import saga

        return saga(self._table, self._log.head_at(0).state, standing(self._log.records()), self.on_bug)

    def remains(self) -> Remains | None:
        with guarded(self.on_bug):
            return remains(self._table, standing(self._log.records(max(0, self.seq - _REMAINS_WITHIN))))
        return None

    @property
    def has_idle_work(self) -> bool:
        return self.seq - self._snapshot_at >= SNAPSHOT_EVERY

    def idle(self) -> None:
        """Does the work that can wait until after painting."""
        if self.has_idle_work:
            self._snapshot()

    def _snapshot(self) -> None:
        # A snapshot is a cache: failing to write one loses nothing.
        with suppress(SaveError):
            self._log.snapshot(self._head)
        self._snapshot_at = self.seq

    def close(self) -> None:
        if self.seq != self._snapshot_at:
            self._snapshot()
        self._log.close()


def _found(offers: Iterable[Offer], action: str) -> Offer:
    offer = next((each for each in offers if each.id == action), None)
    if offer is None or offer.refusal:
        raise Refusal(offer.refusal if offer else f"{action[:60]!r} is not on offer now.")
    return offer


def _since_the_last_throw(records: list[Record], thrown: Throw | None) -> list[Record]:
    """Returns what was seen from the last roll that was thrown by hand, so that what came of it is told."""
    rolls = [number for number, each in enumerate(records) if each.seen and isinstance(each.event, Rolled)]
    return [each for each in records[rolls[-1] if thrown and rolls else 0 :] if each.seen]


@cached_despite(Change.SQUARES)
def _summary_of(table: Table) -> Summary:
    return summary(View(table))


def summary(view: View) -> Summary:
    ending = view.ending
    return Summary(
        view.title,
        view.mode,
        view.seed,
        view.names,
        view.day,
        view.where,
        ending.outcome if ending else None,
        ending.total if ending else 0,
        view.scored,
        view.marks,
        tuple(Grave(*each) for each in view.graves),
        ending.name if ending else "",
    )


def fresh_seed(setup: Setup, played: Sequence[str]) -> str:
    """Returns a random seed for a delve that is unlike those `played`, of which the latest is last."""
    candidates = (check_start(None, Mode.DELVE, setup) for _ in range(_SEEDS_TRIED))
    return freshest(content_with(setup.brought), candidates, played)


def check_start(seed: str | None, mode: Mode, setup: Setup) -> str:
    """Returns the seed to start with."""
    if mode is Mode.CAMPAIGN and content_with(setup.brought).adventure:
        raise Refusal("An adventure is a delve. It cannot be played as a campaign.")
    return secrets.token_hex(8) if seed is None else plain_text("seed", seed, LONGEST_SEED)
