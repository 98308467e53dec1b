"""One room between two passages, with a band or a feature in it, for scenarios played in peace."""

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Feature, Lying
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.inventory import money
from tests.scenario import Scene, foe, hero

CONTENT = installed_content()
ROOM = ((6, 1), (5, 3))
TORC, COMB = Item("torc", "torc", value=120), Item("comb", "ivory-comb", value=45)
FLUENT = {"trade": Fluency.SPOKEN}


def drawn(row):
    return "\n".join(["#" * 17, "######.....######", row, "######.....######", "#" * 17])


def lair(kind="deserter", *, ada=None, bo=None, mood=Mood.INDIFFERENT, hoard=(), mapped=True, lair=0, **band):
    """Ada is at the door of `g`. A deserter has 2 HD, Presence 12 and Conviction 8, and speaks Trade."""
    cast = {"A": ada or hero("Ada", languages=FLUENT, silver=50), "g": foe(kind), **({"B": bo} if bo else {})}
    row = f"#..{'B' if bo else '.'}A+...g.+....#"
    floor = tuple(Lying(item, (10, 1)) for item in hoard)
    scene = Scene(drawn(row), rooms=[ROOM], lair=lair, mapped=mapped, level={"floor": floor}, **cast)
    scene.start(scene.state.with_band("band", mood=mood, **band))
    return scene


def met(*args, **options):
    scene = lair(*args, **options)
    scene.do("step east")
    assert scene.state.meeting
    return scene


def come_again(scene, **faces):
    scene.do("back-off", **faces)
    scene.do("enter band")
    assert scene.state.meeting


def chamber(ada=None, bo=None, **level):
    """The party stands in the room, Ada at (7, 2)."""
    cast = {"A": ada or hero("Ada"), **({"B": bo} if bo else {})}
    return Scene(drawn(f"#<...+{'B' if bo else '.'}A...+....#"), rooms=[ROOM], level=level, **cast)


def before(kind, ada=None, bo=None, holds=()):
    """The feature's id is `it`."""
    return chamber(ada, bo, features=(Feature("it", kind, (9, 2), holds),))


def way(kind, needs=""):
    """The offer of a feature's first approach that needs this."""
    return f"approach it {[each.needs for each in CONTENT.features[kind].approaches].index(needs) + 1}"


def ware(kind, id=None, **changes):
    made = CONTENT.items[kind]
    return evolve(Item(id or kind, kind, made.size, holds=made.holds), **changes)


def band(scene):
    return scene.state.level.bands["band"]


def silver(scene):
    return money.funds(scene.table) / COPPER_A_SILVER


def turns(scene):
    return scene.state.tally.turns


def on_floor(scene):
    return [lying.item.kind for lying in scene.state.level.floor]


def edit(scene, **level):
    scene.start(scene.state.with_level(**level))
    return scene
