"""Which plot a campaign has, what is afoot in it, and whether the party has a way to end it."""

from greenhack_tui.model.content.plots import ACT, Act, Plot, plot_flag
from greenhack_tui.model.content.scenes import Choice
from greenhack_tui.model.world import Place
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table


def plot_of(table: Table) -> Plot | None:
    """Returns the plot, from when it is dealt until the debt is cleared."""
    if not table.state.campaign or table.state.debt.cleared:
        return None
    plots = table.content.plots
    return next((plots[key] for key in plots if plot_flag(key) in table.state.story.flags), None)


def act_of(table: Table) -> tuple[int, Act] | None:
    plot = plot_of(table)
    if not plot:
        return None
    number = min(max(1, needs.flag_count(table, ACT)), len(plot.acts))
    return number, plot.acts[number - 1]


def afoot(table: Table) -> list[str]:
    """Lists the plot's notes whose conditions hold."""
    plot = plot_of(table)
    return [note.text for note in plot.notes.values() if needs.hold(table, note.when)] if plot else []


def last_place(table: Table) -> Place | None:
    """Returns the place that the last act has opened."""
    plot = plot_of(table)
    return table.state.coast.world.place.get(plot.dungeon) if plot else None


def ordinary_places(table: Table) -> list[Place]:
    """Lists the coast's places but for the last act's, to which no job, Boast or scene sends the party."""
    return [place for place in table.state.coast.world.places if not (place.site and place.site.drawn)]


def winning_choices(table: Table) -> list[Choice]:
    plot, endings = plot_of(table), table.content.endings
    choices = table.content.scenes[plot.heart].choices if plot else ()
    return [each for each in choices if each.then.end and endings[each.then.end].won]


def can_end(table: Table) -> bool:
    """Whether the party has what one of the winning choices in the last place needs."""
    return any(needs.hold(table, each.when) and needs.hold(table, each.needs) for each in winning_choices(table))
