"""What a run of bot games came to."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from statistics import median
from typing import Any

from greenhack_tui.actions.registry import offered_in
from greenhack_tui.bots import adventure_report
from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.events.boasts import BoastKept, BoastMade, PactMade
from greenhack_tui.events.combat import FightBegan, FightEnded, RoundBegan
from greenhack_tui.events.magic import MishapStruck, SpellBegun
from greenhack_tui.events.play import Event, GameEnded, Rolled
from greenhack_tui.events.sea import BattleJoined, Capsized, PrizeWon, Sighted
from greenhack_tui.events.towns import CollectorsCame, JobDone
from greenhack_tui.events.travel import Crossed, GotLost
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.model.words import plural
from greenhack_tui.model.world import SEAS

_TALLIED: Mapping[type, str] = {
    BoastMade: "Boasts",
    BoastKept: "Boasts kept",
    PactMade: "pacts",
    SpellBegun: "spells",
    MishapStruck: "mishaps",
    JobDone: "jobs done",
    GotLost: "times lost",
    Sighted: "sightings",
    BattleJoined: "naval battles",
    PrizeWon: "prizes",
    Capsized: "capsizings",
    CollectorsCame: "calls by collectors",
}
_OF_THE_COAST = (
    "terrains",
    "mounts",
    "ships",
    "sightings",
    "markets",
    "haunts",
    "jobs",
    "lifestyles",
    "retainers",
    "game",
)
_NOT_IN_THE_DATA = ("brought", "came_up", "situations", "stronghold_rounds", "named_endings", "deaths")


@dataclass
class Report:
    bot: str
    games: int = 0
    mode: Mode = Mode.DELVE
    brought: str = ""
    won: int = 0
    lost: int = 0
    stuck: int = 0
    crashed: int = 0
    actions: int = 0
    games_with_a_death: int = 0
    seconds: float = 0
    endings: Counter[str] = field(default_factory=Counter)
    named_endings: Counter[str] = field(default_factory=Counter)
    """By the id of the ending that content gives, or else by the outcome."""
    deaths: Counter[tuple[str, str]] = field(default_factory=Counter)
    """In an adventure, by the hero's fate and the room."""
    tally: Counter[str] = field(default_factory=Counter)
    fight_actions: Counter[str] = field(default_factory=Counter)
    """The actions taken in fights, by kind."""
    pack_searches: Counter[int] = field(default_factory=Counter)
    """By the slot wanted."""
    games_that_sailed: int = 0
    days: int = 0
    fights: int = 0
    rooms: int = 0
    faults: list[str] = field(default_factory=list)
    stronghold_rounds: list[int] = field(default_factory=list)
    situations: set[Situation] = field(default_factory=set)
    came_up: set[tuple[str, str]] = field(default_factory=set)

    def add(self, other: "Report") -> None:
        """Counts the games of another report in this one."""
        for each in fields(Report):
            mine, theirs = getattr(self, each.name), getattr(other, each.name)
            if isinstance(mine, set):
                mine.update(theirs)
            elif not isinstance(mine, str):
                setattr(self, each.name, mine + theirs)

    @property
    def never_came_up(self) -> dict[str, list[str]]:
        """The content that no game met, by kind. Under `actions` are the kinds of action never taken."""
        everything = {
            **content_with(self.brought).ids(),
            "actions": sorted({kind.id for each in self.situations for kind in offered_in(each)}),
        }
        # Hints are the screens' business, and are not in the log.
        everything.pop("hints", None)
        if self.mode is Mode.DELVE:
            for kind in _OF_THE_COAST:
                everything.pop(kind, None)
            # The game's own endings belong to the campaign's story, so no delve can come to one.
            everything["endings"] = list(json.loads(self.brought or "{}").get("endings", ()))
        missed = {kind: [key for key in keys if (kind, key) not in self.came_up] for kind, keys in everything.items()}
        return {kind: keys for kind, keys in missed.items() if keys}

    @property
    def adventure(self) -> dict[str, Any] | None:
        """What the games say about the adventure, if they were of one."""
        if not content_with(self.brought).adventure:
            return None
        return adventure_report.as_data(self.brought, self.named_endings, self.deaths, self.came_up)

    def as_data(self) -> dict[str, Any]:
        data = {name: value for name, value in vars(self).items() if name not in _NOT_IN_THE_DATA}
        rounds = {str(length): count for length, count in sorted(Counter(self.stronghold_rounds).items())}
        return {
            **data,
            "endings": dict(self.endings),
            "tally": dict(self.tally),
            "fight_actions": dict(self.fight_actions.most_common()),
            "pack_searches": dict(sorted(self.pack_searches.items())),
            "stronghold_rounds": rounds,
            "never_came_up": self.never_came_up,
            "adventure": self.adventure,
        }

    def __str__(self) -> str:
        return self.text()

    def text(self, *, unused: bool = False) -> str:
        """Returns the report in words. With `unused`, it ends with all the content that never came up."""
        results = (
            f"{self.bot}: {plural(self.games, 'game')} in {self.seconds:.1f} s. {self.won} won, {self.lost} lost, "
            f"{self.stuck} stuck, {self.crashed} crashed."
        )
        died = f"A hero died in {plural(self.games_with_a_death, 'game')}."
        if adventure := self.adventure:
            lines = [adventure["title"], f"{results} {died}", self._averages(), *adventure_report.as_lines(adventure)]
        else:
            endings = ", ".join(
                f"{count} {adventure_report.ending_name(ending)}" for ending, count in self.named_endings.most_common()
            )
            lines = [results, f"Games by ending: {endings or 'none'}. {died}", self._averages()]
            if self.tally:
                lines.append(f"In all: {', '.join(f'{count} {name}' for name, count in self.tally.items())}.")
        if self.crashed:
            lines.append("What came up in a game that crashed is not counted.")
        if unused:
            lines += [f"Never came up, {kind}: {' '.join(keys)}" for kind, keys in self.never_came_up.items()]
        return "\n".join(lines)

    def _averages(self) -> str:
        text = (
            f"A game averaged {self.actions / self.games:.0f} actions, {self.rooms / self.games:.1f} rooms "
            f"and {self.fights / self.games:.1f} fights."
        )
        if self.stronghold_rounds:
            rounds = median(self.stronghold_rounds)
            text += f" A stronghold's lasted a median of {rounds:g} {'Round' if rounds == 1 else 'Rounds'}."
        if self.mode is Mode.CAMPAIGN:
            sailed = "1 party" if self.games_that_sailed == 1 else f"{self.games_that_sailed} parties"
            text += f" It lasted {plural(round(self.days / self.games), 'day')}, and {sailed} sailed."
        return text


def _stronghold_rounds(events: list[Event]) -> Iterator[int]:
    """Yields the Rounds of the first fight in each stronghold, if it is fought until one side is beaten."""
    fought, in_stronghold, rounds = set[str](), False, 0
    for event in events:
        if isinstance(event, FightBegan):
            in_stronghold, rounds = event.stronghold, 0
        elif isinstance(event, RoundBegan):
            rounds = event.round
        elif isinstance(event, FightEnded) and in_stronghold and event.band not in fought:
            fought.add(event.band)
            if event.why not in ("ran", "stalemate", "shut-out"):
                yield rounds


def count(report: Report, game: Game, seed: str, stuck: str | None) -> None:
    """Adds a game that has ended or is stuck to the report."""
    report.games_with_a_death += bool(game.view.dead)
    report.came_up |= game.census()
    events = [record.event for record in game.recent(game.seq)]
    report.games_that_sailed += any(
        isinstance(event, Crossed) and (event.terrain in SEAS or event.why == "river") for event in events
    )
    heroes = {hero.id for hero in (*game.view.heroes, *game.view.dead)}
    searches = (each for each in events if isinstance(each, Rolled) and each.why == "pack-search")
    report.pack_searches.update(each.target or 0 for each in searches if each.who in heroes)
    if game.content.adventure:
        report.deaths.update(adventure_report.deaths(game.content, events, heroes))
    report.days += game.view.day
    report.stronghold_rounds += _stronghold_rounds(events)
    report.tally.update(name for event in events if (name := _TALLIED.get(type(event))))
    if not (ending := game.view.ending):
        report.stuck += 1
        report.faults.append(f"{seed} is stuck: {stuck}")
        return
    report.won += ending.won
    report.lost += not ending.won
    report.endings[ending.outcome] += 1
    report.named_endings.update(
        each.ending.id or each.ending.outcome.value for each in events if isinstance(each, GameEnded)
    )
    report.fights += ending.tally.fights
    report.rooms += ending.tally.rooms
