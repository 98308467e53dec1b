"""Picks a hero's next action, allowing for what the actions that are left could still do."""

from collections.abc import Sequence

from greenhack_tui.bots.tactician.options import AGI, STR, Option
from greenhack_tui.model.terms import Attribute
from greenhack_tui.views.rounds import Round

_WORTH_DOING = 0.04
_CROWDED = 0.3
_NEXT_TURN = 0.5
"""The share of a find's worth that is left if it must wait for the next turn."""
_REARMING = 0.5
"""What dropping a weapon costs next turn, in attacks."""
_FIRST = {"sidestep": 6, "cast": 5, "use": 4, "examine": 3, "negotiate": 2, "search-pack": 1}
"""Of actions that are all going to be taken, those that the others depend on come first."""


class Turn:
    def __init__(self, options: Sequence[Option], round: Round) -> None:
        self._options = [each for each in options if each.gain > _WORTH_DOING]
        self._unused, self._sacrificed = frozenset(round.unused), round.sacrificed
        self._attack = max((each.gain for each in options if each.offer.kind in ("attack", "shoot")), default=0)

    def best(self) -> Option | None:
        return max(self._options, key=self._score, default=None)

    def _score(self, option: Option) -> float:
        """Returns what the rest of the turn would gain if it began with this."""
        left = self._unused.difference(option.offer.cost.actions)
        tie_break = 0.01 * _FIRST.get(option.offer.kind, 0)
        if option.then is None:
            return option.gain + self._rest(left, option) + tie_break
        if option.then not in left and not self._may_repeat(left, option):
            return 0 if option.disarms else _NEXT_TURN * option.gain + self._rest(left, option)
        found = option.offer.likelihood
        after = left - {option.then} if option.then in left else frozenset()
        if_found = self._rest(after, option, armed=not option.disarms) - _REARMING * self._attack * option.disarms
        return option.gain + found * if_found + (1 - found) * self._rest(left, option) + tie_break

    def _may_repeat(self, left: frozenset[Attribute], taken: Option) -> bool:
        """Whether two of these actions could still be sacrificed for another."""
        paid = taken.offer.cost.actions
        sacrifices = len(paid) > 2 or (len(paid) == 2 and set(paid) != {AGI, STR})
        return len(left) >= 2 and not self._sacrificed and not sacrifices

    def _best_for(self, actions: tuple[Attribute, ...], taken: Option) -> float:
        """Returns the most that just these actions would gain next. A spell is harder to cast after closing in."""
        closes = taken.offer.kind in ("attack", "maneuver") and AGI in taken.offer.cost.actions
        others = (each for each in self._options if each is not taken and each.then is None)
        gains = (
            each.gain * (_CROWDED if closes and each.offer.kind == "cast" else 1)
            for each in others
            if each.offer.cost.actions == actions
        )
        return max(gains, default=0)

    def _rest(self, left: frozenset[Attribute], taken: Option, *, armed: bool = True) -> float:
        """Returns the most that these actions would gain: one of each, or two of them for a second attack."""
        attack = self._attack if armed else 0
        after_a_move = self._best_for((AGI, STR), taken) if AGI in left else 0
        first = max(attack, self._best_for((STR,), taken), after_a_move) if STR in left and armed else 0
        spare = sorted(self._best_for((each,), taken) for each in left - {STR})
        second = 0.85 * attack + sum(spare[2:]) if self._may_repeat(left - {STR}, taken) else 0
        return first + max(second, sum(spare))
