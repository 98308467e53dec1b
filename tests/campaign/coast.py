"""Small coasts drawn as text, played with scripted dice.

    trip = Trip(["..T~=", ".n.~="], at=(0, 0), places=[town((2, 1))])
    trip.do("march southeast", travel_encounter=6)

Each character is a hex, as `TERRAIN_MARKS` has them; odd columns stand half a hex lower. All of it is charted and
known unless `charted` and `known` say otherwise. It is dawn on day 1, and the wind holds for six days.
"""

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.campaign import Campaign, Journey, Ship, Weather, Wind
from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.scenes import Moment
from greenhack_tui.model.sites import Site
from greenhack_tui.model.state import State
from greenhack_tui.model.story import Flag, Story
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Place, Sort, World
from greenhack_tui.referee.campaign.creditor import first_debt
from tests.content_packs.tables import with_tables
from tests.scenario import Scene, Script, hero

CONTENT = installed_content()
_CARDS_KEPT = {"counting-folk": 3, "jarls-folk": 3, "halls": 1, "informers": 1, "crew-troubles": 1, "ventures": 0}
LEFT_OUT = tuple(card for key, kept in _CARDS_KEPT.items() for card in CONTENT.campaign.decks[key].cards[kept:])
"""A staged coast has the first cards of these decks, and the whole of the others."""
INSTALMENTS = (400, 700, 1000, 1400, 1800, 2100, 2300, 2300)
"""The tests' own, so that the game's can be tuned."""
DECISIONS = frozenset(
    key for key, each in CONTENT.within(CONTENT.scenes, COAST).items() if {Moment.MARCH, Moment.VOYAGE} & {*each.on}
)
PROVISIONS = ["ration-enlisted", "waterskin", "tent"]


def town(at, kind="counting-town", god="trade", **more):
    return Place(kind, Sort.TOWN, kind.title(), at, kind, god, **more)


def dungeon(at, id="pit", grade=1, theme="barrow"):
    made = CONTENT.campaign.grades[grade - 1]
    site = Site(id.title(), theme, made.hoard, id, made.tiers, made.richness, made.reinforced, grade)
    return Place(id, Sort.DUNGEON, f"the {id.title()}", at, site=site)


def haunt(at, kind="wolf-den"):
    made = CONTENT.haunts[kind]
    site = Site(made.name, "", made.hoard, kind, (1,), grade=made.grade)
    return Place(kind, Sort.WRECK if made.wreck else Sort.LAIR, made.name, at, kind, site=site)


def vessel(kind, at=(0, 0), hp=20, **more):
    """With the least crew she needs, besides the party."""
    return Ship(kind, "Tub", hp, more.pop("max_hp", hp), at, **{"crew": CONTENT.ships[kind].crew[0], **more})


def traveller(name="Ada", **more):
    return hero(name, **{"hands": ["mace"], "stowed": PROVISIONS, **more})


class Trip(Scene):
    def __init__(
        self, rows, at=(0, 0), *, party=None, places=(), rivers=(), roads=(), isles=(), left_out=LEFT_OUT, **campaign
    ):
        """`campaign` sets fields of the Campaign."""
        world = World("the Test Coast", *map(tuple, (rows, rivers, roads, isles, places)), left_out=left_out)
        defaults = {
            "charted": frozenset(world.terrain),
            "known": tuple(place.id for place in places),
            "weather": Weather(Wind.CALM, 0, 6, Wind.CALM),
            "journey": Journey(afloat=at in world.sea),
        }
        party = party or [traveller()]
        self.script = Script()
        self.start(
            State(
                seed="trip",
                phase=Situation.TOWN if at in world.towns else Situation.WILDS,
                debt=first_debt(
                    with_tables(CONTENT, campaign=evolve(CONTENT.campaign, instalments=INSTALMENTS, grace=25)), "trip"
                ),
                characters={each.id: each for each in party},
                order=tuple(each.id for each in party),
                # With the act set and no plot, the creditor never calls. With its scenes spent, no journey stops.
                story=Story({"act": Flag(1, 1)}, begun=DECISIONS),
                party_size=sum(not each.hire for each in party),
                campaign=Campaign(world, at, **{**defaults, **campaign}),
            )
        )

    @property
    def coast(self):
        return self.state.coast

    def with_coast(self, **fields):
        return self.change(campaign=evolve(self.coast, **fields))

    def with_journey(self, **fields):
        return self.with_coast(journey=evolve(self.coast.journey, **fields))
