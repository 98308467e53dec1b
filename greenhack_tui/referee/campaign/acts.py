"""Runs a creditor's plot: deals it, has the creditor call at each instalment, and opens the acts."""

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.plots import ActBegan, BondSold, PlaceAdded
from greenhack_tui.events.scenes import DebtChanged, FlagSet, SceneScheduled
from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.plots import ACT, INSTALMENT, LAST_ACT, PAID_AHEAD, Plot, plot_flag
from greenhack_tui.model.content.scenes import Moment
from greenhack_tui.model.hexes import Hex, Ways, hexes_apart, ring
from greenhack_tui.model.sites import Site
from greenhack_tui.model.story import Due
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import the
from greenhack_tui.model.world import Place, Sort, World
from greenhack_tui.referee.campaign import charting, creditor
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.referee.scenes import roles
from greenhack_tui.rules.campaign import plots
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table

_HEXES_FROM_TOWN, _GRADE = 2, 3


def review(table: Table) -> None:
    """Deals the plot if there is none, and moves it on by one instalment if the creditor can call."""
    state = table.state
    if state.debt.cleared or not state.debt.instalments:
        return
    if ACT not in state.story.flags:
        _deal(table)
    elif (plot := plots.plot_of(table)) and _can_call(table):
        _call(table, plot)


def _deal(table: Table) -> None:
    """Gives the creditor their plot. One who has none sells the bond to one who has."""
    known, holder = table.content.plots, table.state.debt.creditor
    own = [key for key in known if known[key].creditor == holder]
    key = Chance(table.state.seed, "plot").pick(own or list(known))
    table.emit(FlagSet(plot_flag(key), 1), seen=False)
    if not own:
        table.emit(BondSold(known[key].creditor))
    _begin_act(table, known[key], 1)


def _begin_act(table: Table, plot: Plot, number: int) -> None:
    act = plot.acts[number - 1]
    table.emit(FlagSet(ACT, number), seen=False)
    table.emit(ActBegan(number, act.title, act.text))


def _reached(table: Table) -> int:
    """Returns how many instalments have been met or have fallen due."""
    instalments = table.state.debt.instalments
    return max([instalments[0].number - 1, *(each.number for each in instalments if each.day < table.state.day)])


def _last_call(table: Table) -> int:
    return table.state.debt.instalments[-1].number - 1


def next_act_day(table: Table) -> int | None:
    """Returns the day of the instalment that brings the next act. None if it has been met, or this act is the last."""
    act = needs.flag_count(table, ACT)
    number = _last_call(table) if act > 1 else min(table.content.campaign.second_act, _last_call(table))
    return next((each.day for each in table.state.debt.instalments if each.number == number and act < LAST_ACT), None)


def _can_call(table: Table) -> bool:
    """Whether a call is owed, and can be made here. There is one a day, unless the last act is waiting behind it."""
    state, reached, made = table.state, _reached(table), table.state.story.flags.get(INSTALMENT)
    if state.phase is not Situation.TOWN or not creditor.has_factor(table):
        return False
    if needs.flag_count(table, ACT) >= LAST_ACT or (made.count if made else 0) >= reached:
        return False
    if any(Moment.INSTALMENT in table.content.scenes[each.scene].on for each in state.story.due if not each.waits):
        return False
    return not made or made.day < state.day or reached >= _last_call(table)


def _call(table: Table, plot: Plot) -> None:
    number = needs.flag_count(table, INSTALMENT) + 1
    table.emit(FlagSet(INSTALMENT, number), seen=False)
    if number >= _last_call(table):
        _begin_the_last_act(table, plot)
    elif number == table.content.campaign.second_act:
        _begin_act(table, plot, 2)
    waiting, coast = len(table.state.story.due), table.state.coast
    for key, scene in table.content.within(table.content.scenes, COAST).items():
        is_fresh = key not in coast.world.left_out and (scene.repeats or key not in table.state.story.begun)
        if Moment.INSTALMENT in scene.on and is_fresh and roles.cast_for(table, scene) is not None:
            if scene.chance >= 100 or Chance(table.state.seed, f"{key}/{number}").die(100) <= scene.chance:
                table.emit(SceneScheduled(Due(key, table.state.clock, waits=False)), seen=False)
    if len(table.state.story.due) > waiting and coast.at != coast.world.places[0].at:
        table.emit(Noted("creditor-here"))


def _begin_the_last_act(table: Table, plot: Plot) -> None:
    """Opens the last place, and calls in the bond. A party that is early has a rebate for each day."""
    terms, debt = table.content.campaign, table.state.debt
    days_left = debt.instalments[-1].day - table.state.day
    if debt.creditor != plot.creditor:
        table.emit(BondSold(plot.creditor))
    _begin_act(table, plot, LAST_ACT)
    _open(table, plot.dungeon)
    if (early := days_left - terms.every) > 0:
        table.emit(FlagSet(PAID_AHEAD, early), seen=False)
        table.emit(Noted("paid-ahead"))
        if rebate := min(debt.owed, early * terms.rebate):
            table.emit(DebtChanged(rebate, "less"))
    creditor.move_instalments(table, min(0, terms.notice - days_left))


def _site_for(world: World) -> Hex:
    """Returns a free hex a short walk from the creditor's town, beside a road if there is one."""
    home = world.places[0].at
    walk = Ways(home, lambda at: ((to, 1) for to in ring(at) if to in world.land)).cost

    def unfitness(at: Hex) -> tuple[bool, int, bool, int]:
        off_the_road = world.paved.isdisjoint(ring(at))
        return at in world.paved, abs(int(walk[at]) - _HEXES_FROM_TOWN), off_the_road, hexes_apart(home, at)

    return min(sorted(walk.keys() - world.place_at.keys()), key=unfitness)


def _open(table: Table, key: str) -> None:
    drawn = table.content.dungeons[key]
    tiers = tuple(floor.danger for floor in drawn.levels)
    site = Site(drawn.name, drawn.theme, drawn.silver, key, tiers, grade=_GRADE, drawn=key)
    place = Place(key, Sort.DUNGEON, the(drawn.name), _site_for(table.state.coast.world), site=site)
    table.emit(PlaceAdded(place), seen=False)
    charting.learn(table, place, "rumoured")
