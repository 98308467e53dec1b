"""Rules that a house rule may replace. No other rule asks which house rules are in play."""

from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Concatenate, Generic, ParamSpec, TypeVar

from greenhack_tui.table.table import Table

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")


class EntryPoint(Generic[_Args, _Result]):
    def __init__(self, printed: Callable[Concatenate[Table, _Args], _Result]) -> None:
        update_wrapper(self, printed)
        self._printed = printed
        self._replacements: list[tuple[str, Callable[..., _Result]]] = []
        self._chains: dict[tuple[str, ...], Callable[..., _Result]] = {(): printed}

    def __call__(self, table: Table, /, *args: _Args.args, **kwargs: _Args.kwargs) -> _Result:
        rules = table.state.setup.rules
        return (self._chains.get(rules) or self._chain(rules))(table, *args, **kwargs)

    def _chain(self, rules: tuple[str, ...]) -> Callable[..., _Result]:
        chain: Callable[..., _Result] = self._printed
        for rule, replacement in sorted(self._replacements, key=lambda each: each[0]):
            chain = partial(replacement, chain) if rule in rules else chain
        self._chains[rules] = chain
        return chain

    def under(self, rule: str) -> Callable[[Callable[..., _Result]], None]:
        """Registers a replacement. It is first given what would have been done otherwise, and may call that."""
        return lambda replacement: self._replacements.append((rule, replacement))


def entry_point(printed: Callable[Concatenate[Table, _Args], _Result]) -> EntryPoint[_Args, _Result]:
    return EntryPoint(printed)
