"""Random actions away from the shops, looking for a gain that can be had again and again with no time passing.

A hoard or a gift may be had once, so a gain proves nothing. After each, the search tries to get back to the same
offer and take it again, and gives up any step on the way that takes as long as a Turn.
"""

from typing import NamedTuple

from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import TURN_SECONDS
from greenhack_tui.store.log import MemoryLog
from greenhack_tui.table.table import Table
from tests.loops.worth import balance, holdings, vigour
from tests.playing import state_of

TIMES = 5
"""How many laps must pay, to be a loop."""
STEPS_A_LAP = 12
"""How long the search looks for the way back to an offer."""
REMEMBERED = 8
DULL = {"arrange", "draw", "stow", "give", "wear", "tidy", "lead", "order", "share", "several", "pace", "gait", "place"}
LEADING_ON = {"answer", "scene", "approach", "call", "deal", "steal", "enter", "finish", "auto", "up", "down"}


class Fortune(NamedTuple):
    copper: int
    hp: int
    max_hp: int
    boasts: int
    hull: int

    def is_above(self, other):
        """Whether it is higher in something and lower in nothing."""
        return self != other and all(mine >= theirs for mine, theirs in zip(self, other, strict=True))

    def gains_over(self, other):
        return [name for name, mine, theirs in zip(self._fields, self, other, strict=True) if mine > theirs]


def fortune(game):
    state = state_of(game)
    table, ship = Table(state, game.content), state.campaign and state.campaign.ship
    copper = balance(table) + sum(holdings(table).values())
    return Fortune(copper, *vigour(state, [each.id for each in state.heroes]), ship.hp if ship else 0)


def _any_offer(game, chance):
    """Picks a kind and then one of its offers. None if there is nothing to do."""
    weights = {kind: 0.2 if kind in DULL else 8 if kind in LEADING_ON else 1 for kind in game.kinds}
    while weights:
        kind = chance.choices(list(weights), weights.values())[0]
        if offers := game.legal(kind):
            return chance.choice(offers).id
        del weights[kind]
    return None


def _is_legal(game, action):
    kind = action.partition(" ")[0]
    return kind in game.kinds and any(each.id == action for each in game.legal(kind))


def _take(game, action):
    """Returns whether it was taken. An offer whose params have no workable default is refused."""
    try:
        game.do(action)
    except Refusal:
        return False
    return True


def _lap(game, action, trail, until, chance):
    """Looks for a way back to the action, mostly by what led to it. Returns the game after it and the way, or None."""
    way = []
    for _ in range(STEPS_A_LAP):
        if _is_legal(game, action):
            step = action
        else:
            known = [each for each in trail if _is_legal(game, each)]
            step = chance.choice(known) if known and chance.random() < 0.7 else _any_offer(game, chance)
        before = state_of(game)
        if not (step and _take(game, step)):
            continue
        if state_of(game).clock >= until or game.view.ending:
            game = Game(MemoryLog(before))
            continue
        way.append(step)
        if step == action:
            return game, way
    return None


def _repeated(state, action, trail, chance):
    """Returns a report if taking the action again and again from this state goes on paying."""
    game, paid = Game(MemoryLog(state)), 0
    first = last = fortune(game)
    for _ in range(3 * TIMES):
        if not (found := _lap(game, action, trail, state.clock + TURN_SECONDS, chance)):
            return None
        game, way = found
        trail, now = way if len(way) < len(trail) else trail, fortune(game)
        paid, last = paid + now.is_above(last), now
        if paid >= TIMES and now.is_above(first):
            return f"{' and '.join(now.gains_over(first))} from {way}"
    return None


def roam(state, chance, steps):
    """Takes random actions from a state. Returns how many, how many of them gained, and a report of each loop."""
    game, trail, tried, reports = Game(MemoryLog(state)), [], set(), []
    before, clock = fortune(game), state.clock
    for _ in range(steps):
        if game.view.ending or not (action := _any_offer(game, chance)):
            break
        if not _take(game, action):
            continue
        trail.append(action)
        state, now = state_of(game), fortune(game)
        if now.gains_over(before) and state.clock - clock < TURN_SECONDS and action not in tried:
            tried.add(action)
            if report := _repeated(state, action, trail[-REMEMBERED:], chance):
                reports.append(report)
        before, clock = now, state.clock
    return len(trail), len(tried), reports
