"""The rules for the steps that only a campaign has, or has in its own way."""

from collections.abc import Callable, Mapping
from typing import Any

from greenhack_tui.model import steps
from greenhack_tui.referee.campaign import boarding, sites
from greenhack_tui.table.table import Table

RULES: Mapping[type[steps.Step], Callable[[Table, Any], None]] = {
    steps.Surface: lambda table, step: sites.leave(table),
    steps.Boarded: boarding.boarded,
    steps.NavalRoundPasses: boarding.round_passes,
    steps.Overrun: boarding.overrun,
}
