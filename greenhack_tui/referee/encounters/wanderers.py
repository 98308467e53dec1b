"""New wandering bands, for a level whose own have all been met."""

from greenhack_tui.events.encounters import BandArrived
from greenhack_tui.model.foes import roll_foes
from greenhack_tui.model.places import Band
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.generation.band_makeup import BandGenerator
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.table.table import Table


def generator(table: Table, mark: str) -> BandGenerator:
    """Returns a generator of bands for this level. `mark` seeds it and goes into its ids, so each is used once."""
    site, level = table.state.site, table.level
    chance = Chance(site.seed(table.state.seed), f"{level.id}/{mark}")
    return level_contents.scatterer_for(table.content, site, level.depth, chance, level.layout, mark).muster


def muster(table: Table) -> Band:
    """Adds a band from the level's encounter table: an adventure's `wanderers`, or else its theme's."""
    content, site, level = table.content, table.state.site, table.level
    bands = generator(table, f"w{len(level.bands)}")
    chance, floors = bands.chance, content.floors_of(site)
    listed = floors[level.depth - 1].wanderers if floors else ()
    drawn = roll_foes(chance.pick(listed), content, chance.die) if listed else []
    # A named person is met only once.
    kinds = [kind for kind in drawn if kind in content.monsters]
    if not kinds:
        budget = chance.pick(level_contents.stocking_of(content, site, level.depth).roster)
        kinds = bands.within(budget + site.reinforced)
    band, members = bands.band(kinds, None)
    table.emit(BandArrived(band, tuple(members)), seen=False)
    return band


def on_duty(table: Table) -> Band:
    """Returns a band for the alarm to send: the weakest wanderers that the party has not met, or else new ones."""
    level = table.level
    unmet = [band for band in level.roster if not (band.mood or band.double)]
    if not unmet:
        return muster(table)
    return min(unmet, key=lambda band: sum(table.hit_dice(each.id) ** 2 for each in level.members(band.id)))
