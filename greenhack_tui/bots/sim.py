"""Has a bot play many games, and counts how they end."""

import traceback
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, Protocol

from attrs import asdict, define, field

from greenhack_tui.actions.delegating import KINDS
from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.curious import CuriousBot
from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.random_bot import RandomBot
from greenhack_tui.bots.reckless import RecklessBot
from greenhack_tui.bots.talker import TalkerBot
from greenhack_tui.events.boasts import BoastKept, BoastMade, PactMade
from greenhack_tui.events.combat import FightBegan, FightEnded, RoundBegan
from greenhack_tui.events.magic import MishapStruck, SpellBegun
from greenhack_tui.events.play import Event
from greenhack_tui.events.sea import BattleJoined, Capsized, PrizeWon, Sighted
from greenhack_tui.events.towns import CollectorsCame, JobDone
from greenhack_tui.events.travel import Crossed, GotLost
from greenhack_tui.game import Game, check_start
from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.model.world import SEAS
from greenhack_tui.packs.loading import content_with
from greenhack_tui.store.library import new_save_path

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
STUCK_AFTER = 1000
"""Actions without the game's clock moving."""


class Bot(Protocol):
    def choose(self, game: Game) -> Offer | None: ...


BOTS: Mapping[str, Callable[..., Bot]] = {
    "careful": CarefulBot,
    "reckless": RecklessBot,
    "talker": TalkerBot,
    "curious": CuriousBot,
    "random": RandomBot,
}


@define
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
    endings: Counter[str] = field(factory=Counter)
    tally: Counter[str] = field(factory=Counter)
    games_that_sailed: int = 0
    days: int = 0
    fights: int = 0
    rooms: int = 0
    faults: list[str] = field(factory=list)
    stronghold_rounds: list[int] = field(factory=list)
    situations: set[Situation] = field(factory=set)
    came_up: set[tuple[str, str]] = field(factory=set)

    @property
    def never_came_up(self) -> dict[str, list[str]]:
        """Content by kind, and under `actions` the kinds of action."""
        everything = {
            **content_with(self.brought).ids(),
            "actions": sorted({kind for each in self.situations for kind in KINDS[each]}),
        }
        # Hints are the screens' business, and are not in the log.
        for kind in ("hints", *_OF_THE_COAST * (self.mode is Mode.DELVE)):
            everything.pop(kind, None)
        missed = {kind: [key for key in keys if (kind, key) not in self.came_up] for kind, keys in everything.items()}
        return {kind: keys for kind, keys in missed.items() if keys}

    def as_data(self) -> dict[str, Any]:
        data = asdict(
            self,
            recurse=False,
            filter=lambda each, _: each.name not in ("brought", "came_up", "situations", "stronghold_rounds"),
        )
        rounds = {str(length): count for length, count in sorted(Counter(self.stronghold_rounds).items())}
        return {
            **data,
            "endings": dict(self.endings),
            "tally": dict(self.tally),
            "stronghold_rounds": rounds,
            "never_came_up": self.never_came_up,
        }

    def __str__(self) -> str:
        endings = ", ".join(f"{count} {outcome}" for outcome, count in self.endings.most_common())
        return (
            f"{self.bot}: {self.games} games in {self.seconds:.1f} s. {self.won} won, {self.lost} lost, "
            f"{self.stuck} stuck, {self.crashed} crashed.\n"
            f"Endings: {endings or 'none'}. A hero died in {self.games_with_a_death}.\n"
            f"A game averaged {self.actions / self.games:.0f} actions, {self.rooms / self.games:.1f} rooms "
            f"and {self.fights / self.games:.1f} fights."
            + f" A stronghold's lasted a median of {median(self.stronghold_rounds or [0]):g} Rounds."
            * bool(self.stronghold_rounds)
            + f" It lasted {self.days / self.games:.0f} days, and {self.games_that_sailed} parties sailed."
            * (self.mode is Mode.CAMPAIGN)
            + f"\nIn all: {', '.join(f'{count} {name}' for name, count in self.tally.items())}." * bool(self.tally)
            + "".join(f"\nNever came up, {kind}: {' '.join(keys)}" for kind, keys in self.never_came_up.items())
        )


def play_out(game: Game, bot: Bot, report: Report) -> str | None:
    """Plays to the end. Returns how it is stuck, if it is."""
    clock, idle = game.view.clock, 0
    while not game.view.ending:
        if not (offer := bot.choose(game)):
            return "nothing is on offer"
        report.situations.add(game.view.situation)
        game.do(offer.id, {name: param.default for name, param in offer.params.items() if param.options})
        game.idle()
        report.actions += 1
        report.came_up.add(("actions", offer.kind))
        clock, idle = game.view.clock, idle + 1 if game.view.clock == clock else 0
        if idle >= STUCK_AFTER:
            return f"the clock has not moved in {STUCK_AFTER} actions, the last of them {offer.id!r}"
    return None


def simulate(
    bot: str,
    games: int,
    seed: str,
    saves: Path | None = None,
    mode: Mode = Mode.DELVE,
    setup: Setup | None = None,
    without: Collection[Habit] = (),
) -> Report:
    if bot not in BOTS:
        raise GreenhackError(f"There is no bot called {bot!r}. Choose from {', '.join(BOTS)}.")
    if without and (bot, mode) != ("careful", Mode.DELVE):
        raise GreenhackError("Habits can be left out only by the careful bot, in a delve.")
    check_start(seed, mode, setup := setup or Setup())
    report, started = Report(bot, games, mode, brought=setup.brought), perf_counter()
    for game_seed in (f"{seed}-{number}" for number in range(1, games + 1)):
        with Game.open(saves and new_save_path(saves, mode), game_seed, mode=mode, setup=setup) as game:
            try:
                stuck = play_out(game, BOTS[bot](game_seed, *[without] * bool(without)), report)
                # A game that cannot be told would have crashed a screen.
                game.tell(game.recent(game.seq))
            except Exception as error:
                where = traceback.extract_tb(error.__traceback__)[-1]
                report.crashed += 1
                report.faults.append(f"{game_seed} crashed in {Path(where.filename).name}:{where.lineno}: {error!r}")
                continue
            _count(report, game, game_seed, stuck)
    report.seconds = round(perf_counter() - started, 2)
    return report


def _stronghold_rounds(events: list[Event]) -> Iterator[int]:
    """Of the first fight in each stronghold, if it is fought until one side is beaten."""
    fought, in_stronghold, rounds = set[str](), False, 0
    for event in events:
        if isinstance(event, FightBegan):
            in_stronghold, rounds = event.stronghold, 0
        elif isinstance(event, RoundBegan):
            rounds = event.round
        elif isinstance(event, FightEnded) and in_stronghold and event.band not in fought:
            fought.add(event.band)
            if event.why not in ("ran", "stalemate"):
                yield rounds


def _count(report: Report, game: Game, seed: str, stuck: str | None) -> None:
    report.games_with_a_death += bool(game.view.dead)
    report.came_up |= game.census()
    events = [record.event for record in game.recent(game.seq)]
    report.games_that_sailed += any(
        isinstance(event, Crossed) and (event.terrain in SEAS or event.why == "river") for event in events
    )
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
    report.fights += ending.tally.fights
    report.rooms += ending.tally.rooms
