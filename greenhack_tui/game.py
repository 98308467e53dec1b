"""Game: the one door through which every front end plays."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

from greenhack_tui.actions.delegating import KINDS, suggestions
from greenhack_tui.actions.offer import Offer, plain_text
from greenhack_tui.events.harm import ConditionBegan
from greenhack_tui.events.play import Record
from greenhack_tui.model.content import Content
from greenhack_tui.model.errors import GreenhackError, Refusal, SaveError
from greenhack_tui.model.terms import CreatureId, Mode, Situation
from greenhack_tui.packs.loading import installed_content
from greenhack_tui.referee import camp
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import running
from greenhack_tui.store.log import Head, Log, MemoryLog, Summary
from greenhack_tui.store.save_file import SaveFile
from greenhack_tui.table.dice import DiceSource, seeded_dice
from greenhack_tui.table.table import Table
from greenhack_tui.views.census import came_up
from greenhack_tui.views.narration import Message, narrate
from greenhack_tui.views.view import View

LONGEST_SEED = 100
SNAPSHOT_EVERY = 400
"""Events."""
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
        self.content = content or installed_content()
        self._arrive(log.head(), {})
        self._snapshot_at = self.seq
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
        room: int | None = None,
    ) -> Self:
        """Resumes the game saved at `path`, or starts one there. With no path, nothing is saved."""
        seed = checked_seed(seed)
        game = cls(SaveFile(path, room) if path else MemoryLog())

        def begin(table: Table) -> None:
            (running.begin if mode is Mode.CAMPAIGN else camp.begin)(table, seed)
            if quick:
                camp.quick_party(table)
                (running.step_out if mode is Mode.CAMPAIGN else camp.descend)(table)

        try:
            game.opening = [] if game.seq else game._play(begin)
        except GreenhackError:
            game.close()
            raise
        return game

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _arrive(self, head: Head, worked_out: Mapping[object, object]) -> None:
        self._head = head
        self._table = Table(head.state, self.content)
        self._table.worked_out.update(worked_out)
        self._offers: dict[str, list[Offer]] = {}
        self.view = View(self._table)

    @property
    def seq(self) -> int:
        """The number of the last stored event."""
        return self._head.seq

    @property
    def kinds(self) -> list[str]:
        return list(KINDS[self.view.situation])

    def offers(self, kind: str) -> list[Offer]:
        """Those that are refused too, each with its reason."""
        if kind not in self._offers:
            source = KINDS[self.view.situation].get(kind)
            self._offers[kind] = list(source(self._table)) if source else []
        return self._offers[kind]

    def legal(self, *kinds: str) -> list[Offer]:
        """Of these kinds, or of all."""
        return [offer for kind in kinds or self.kinds for offer in self.offers(kind) if not offer.refusal]

    def suggestions(self, target: CreatureId | None = None) -> Iterator[Offer]:
        return suggestions(self._table, target)

    def do(self, action: str, given: Mapping[str, object] | None = None) -> list[Record]:
        """Takes the action, stores its events, and returns those the party saw. A Refusal changes nothing."""
        situation, kind = self.view.situation, action.partition(" ")[0]
        if kind not in KINDS[situation]:
            known = any(kind in kinds for kinds in KINDS.values())
            raise Refusal(
                f"That cannot be done {_WHEN[situation]}." if known else f"There is no action {action[:60]!r}."
            )

        def act(table: Table) -> None:
            offer = next((each for each in KINDS[situation][kind](table) if each.id == action), None)
            if offer is None or offer.refusal:
                raise Refusal(offer.refusal if offer else f"{action[:60]!r} is not on offer now.")
            offer.run(**offer.arguments(given or {}))

        return self._play(act)

    def _play(self, act: Callable[[Table], None]) -> list[Record]:
        head = self._head
        table = Table(head.state, self.content, self._dice)
        table.worked_out.update(self._table.worked_out)
        act(table)
        advance(table)
        records = [
            Record(seq, head.action + 1, seen, event) for seq, (event, seen) in enumerate(table.events, head.seq + 1)
        ]
        if records:
            self._log.append(records, _summary(View(table)))
            self._arrive(Head(table.state, records[-1].seq, head.action + 1), table.worked_out)
        return [record for record in records if record.seen]

    def follow(self) -> list[Record]:
        """For a log that has been moved on by someone else. Returns what the party saw meanwhile."""
        before, head = self.seq, self._log.head()
        if head.seq == before:
            return []
        self._arrive(head, {})
        return self.recent(head.seq - before)

    def tell(self, records: list[Record]) -> list[Message]:
        return narrate(self._table, records)

    def census(self) -> set[tuple[str, str]]:
        """The content that has come up, by kind and id. Conditions that are not told are counted too."""
        told = [record for record in self._log.records() if record.seen or isinstance(record.event, ConditionBegan)]
        return set(came_up(self._table, told))

    def recent(self, events: int) -> list[Record]:
        """What the party saw of the last so many."""
        return [record for record in self._log.records(max(0, self.seq - events)) if record.seen]

    @property
    def has_idle_work(self) -> bool:
        return self.seq - self._snapshot_at >= SNAPSHOT_EVERY

    def idle(self) -> None:
        """Work that can wait until after painting."""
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


def _summary(view: View) -> Summary:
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
    )


def checked_seed(seed: str | None) -> str:
    return secrets.token_hex(4) if seed is None else plain_text("seed", seed, LONGEST_SEED)
