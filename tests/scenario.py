"""Small games drawn as text maps, played with scripted dice.

    scene = Scene(
        '''
        #######
        #A..g.#
        #######
        ''',
        A=hero("Ada", hands=["mace", "torch"]),
        g=foe("grave-robber", hp=4),
    )
    scene.fight()
    scene.do("attack ada g", attack=14, damage=4)

Capitals are heroes, in marching order from A; a hero's id is their name in lower case. Other letters are foes of one
band, with the letter as id. An item's id is `<hero>-<kind>`, with `-2` and so on for more of a kind. The map is an
adventure's, read by the same code: see docs/content.md.
"""

from collections import Counter, deque
from inspect import cleandoc

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.combat import FightBegan
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.play import Rolled
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Character, Fluency, Hire, Monster, Orders
from greenhack_tui.model.drawing import read_drawing
from greenhack_tui.model.items import Coins, Item, Pack
from greenhack_tui.model.places import Band, Layout, Level, Lying, Plan, Room
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.sites import Site
from greenhack_tui.model.state import Debt, March, Meeting, State, Tally
from greenhack_tui.model.terms import Attribute, Mood, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.store.log import MemoryLog
from greenhack_tui.table.table import Table

HEROES = "ABCDEFG"
# What an unscripted roll shows, where one face means that nothing happens. Any other must be scripted.
UNEVENTFUL = {
    "pilfer": 20,
    **dict.fromkeys(
        ("torch", "encounter", "ammo", "food", "water", "usage", "surprise", "foes-surprise", "dropped-torch"), 6
    ),
    **dict.fromkeys(("notice", "listen"), 2),
    **dict.fromkeys(("travel-encounter", "night-encounter", "lost", "collectors"), 6),
    "wind-direction": 3,
    "initiative": 6,
    "conviction": 1,
    "stray": 1,
    "scene": 1,
    "scene-chance": 100,
}


class Script:
    """Dice whose faces are given by each roll's `why`."""

    def __init__(self):
        self.faces = {}

    def load(self, **faces):
        self.faces = {
            why.replace("_", "-"): deque(each if isinstance(each, list) else [each]) for why, each in faces.items()
        }

    def __call__(self, seed, number, why):
        def die(sides):
            if not self.faces.get(why):
                assert why in UNEVENTFUL, f"the script has no d{sides} for {why!r}"
                return UNEVENTFUL[why]
            assert self.faces[why][0] <= sides, f"a d{sides} for {why!r} cannot show {self.faces[why][0]}"
            return self.faces[why].popleft()

        return die

    def check_spent(self):
        left = {why: list(faces) for why, faces in self.faces.items() if faces}
        assert not left, f"scripted dice were never thrown: {left}"


def totalling(dice, total):
    """Faces for these dice that add up to a total, so that a test need not know how many there are."""
    each, over = divmod(total - dice.bonus, dice.count)
    assert each >= 1, f"{dice} cannot show {total}"
    return [each + 1] * over + [each] * (dice.count - over)


def hero(name, *, STR=0, AGI=0, MIND=0, SOUL=0, hp=8, hands=("torch",), stowed=(), armor=None, silver=0, **more):
    """Lights in hand are lit, and loading weapons loaded. An item is a kind, or an Item for a special one."""
    who, made = name.lower(), Counter()

    def item(kind, held=False):
        if isinstance(kind, Item):
            return kind
        made[kind] += 1
        ware = installed_content().items[kind]
        return Item(
            f"{who}-{kind}" + f"-{made[kind]}" * (made[kind] > 1),
            kind,
            ware.size,
            lit=held and bool(ware.light),
            loaded=bool(ware.weapon and ware.weapon.loading),
            value=ware.price if kind in installed_content().treasures else 0,
        )

    held = tuple(item(kind, held=True) for kind in hands)
    pack = Pack(held, tuple(map(item, stowed)), item(armor) if armor else None, Coins(silver=silver))
    defaults = {"max_hp": hp, "languages": {"trade": Fluency.HALF}, "language_slots": 0}
    defaults["orders"] = Orders(command=False, size_up=False)
    defaults["favoured"] = tuple(each.id for each in held if not each.lit)
    attributes = dict(zip(Attribute, (STR, AGI, MIND, SOUL), strict=True))
    return Character(id=who, name=name, hp=hp, attributes=attributes, pack=pack, **{**defaults, **more})


def hireling(name, kind, *, paid_until=1, **more):
    """With the skills of their trade, but only the gear that is given."""
    return hero(name, hire=Hire(kind, paid_until), skills=installed_content().hirelings[kind].skills, **more)


def foe(kind, hp=20, **more):
    name = installed_content().monsters[kind].name
    return Monster(id="", name=name, hp=hp, kind=kind, band="band", **{"max_hp": hp, **more})


def scene_state(drawing, *, rooms=(), lair=None, mapped=True, level=None, march=None, rules=(), **cast):
    """`rooms` are (corner, size) of each room's inside. `level` and `march` change fields of those."""
    drawn = read_drawing(cleandoc(drawing), cast)
    assert not drawn.strays, drawn.strays
    doors, letters = drawn.doors, drawn.letters.items()
    heroes = {mark: evolve(cast[mark], at=at) for at, mark in letters if mark in HEROES}
    foes = {mark: evolve(cast[mark], id=mark, at=at) for at, mark in letters if mark.islower()}
    plan = Plan(drawn.rows, tuple(Room(number, "kitchen", *room) for number, room in enumerate(rooms)))
    party = [heroes[mark] for mark in sorted(heroes)]
    start = plan.room_at.get(party[0].at)
    been = frozenset(room.id for room in plan.rooms if mapped or room == start)
    place = Level(
        "level-1",
        1,
        Layout(plan, tuple(doors)),
        bands={"band": Band("band", lair)} if foes else {},
        monsters=foes,
        mapped=frozenset(plan.tiles if mapped else start.squares if start else ()),
        entered=been,
        explored=been,
    )
    return State(
        seed="scene",
        phase=Situation.EXPLORING,
        site=Site("Test Pit", "barrow", 1920),
        debt=Debt("the bank", 1200, 0, 3),
        characters={each.id: each for each in party},
        order=tuple(each.id for each in party),
        party_size=len(party),
        levels={place.id: evolve(place, **(level or {}))},
        place=place.id,
        march=March(**{"room": start.id if start else None, **(march or {})}),
        tally=Tally(deepest=1),
        setup=Setup(rules=tuple(rules)),
    )


class Scene:
    def __init__(self, drawing, **options):
        self.script = Script()
        self.start(scene_state(drawing, **options))

    def start(self, state):
        self.log = MemoryLog(state)
        self.game = Game(self.log, dice=self.script)
        self.events = []

    @property
    def state(self):
        return self.log.head().state

    @property
    def table(self):
        return Table(self.state, self.game.content, self.script)

    def __getitem__(self, who):
        return self.state.creature(who)

    def change(self, **fields):
        self.start(evolve(self.state, **fields))
        return self

    def set(self, who, **fields):
        self.start(self.state.with_creature(who, **fields))
        return self

    def rolled(self, why, field="target"):
        """That field of each of the last action's rolls with this `why`."""
        return [getattr(roll, field) for roll in self.happened(why)]

    def camp(self):
        return self.change(phase=Situation.CAMP)

    def hands(self, who="ada"):
        return [item.kind for item in self[who].pack.hands]

    def stowed(self, who="ada"):
        return [item.kind for item in self[who].pack.stowed]

    def conditions(self, who="ada"):
        return [each.kind for each in self[who].conditions]

    @property
    def actor(self):
        return self.state.fight.turn.who

    @property
    def notes(self):
        return [event.why for event in self.happened(Noted)]

    def meet(self, mood=Mood.HOSTILE, surprised=()):
        self.start(evolve(self.state.with_band("band", mood=mood), meeting=Meeting("band", surprised)))
        return self

    def fight(self, surprised=(), **faces):
        """Starts a fight with everyone where they were drawn. The party goes first unless `initiative` says not."""

        def begin(table):
            table.emit(FightBegan("band", tuple(table.level.monsters), surprised))
            advance(table)

        return run(self, begin, **faces)

    def do(self, action, given=None, **faces):
        """Takes an action with these dice, which must all be thrown. Returns its events, hidden ones too."""
        self.script.load(**faces)
        before = self.game.seq
        self.game.do(action, given)
        self.script.check_spent()
        self.events = [record.event for record in self.log.records(before)]
        return self.events

    def offer(self, action):
        """Refused ones too. None if it is not listed at all."""
        return next((each for each in self.game.offers(action.split()[0]) if each.id == action), None)

    def happened(self, kind):
        """The last action's events of a type, or its rolls with a `why`."""
        if isinstance(kind, str):
            return [event for event in self.events if isinstance(event, Rolled) and event.why == kind]
        return [event for event in self.events if isinstance(event, kind)]


def run(scene, rule, *args, **faces):
    """Calls a rule with these dice, and keeps what it did."""
    scene.script.load(**faces)
    table = scene.table
    rule(table, *args)
    scene.script.check_spent()
    scene.start(table.state)
    scene.events = [event for event, _ in table.events]
    return scene


def arena(row, **cast):
    """A fight along the middle of a hall three squares wide, whose first square is (1, 2).

    The hall is lit from the floor, so that hands are free for weapons. `A` is Ada with a mace, unless she is cast.
    """
    wall, floor = "#" * (len(row) + 2), f"#{'.' * len(row)}#"
    lamps = tuple(Lying(Item(f"lamp-{x}", "torch", lit=True), (x, 0)) for x in range(1, len(row) + 6, 6))
    cast = {"A": hero("Ada", hands=["mace"]), **cast}
    return Scene("\n".join([wall, floor, f"#{row}#", floor, wall]), level={"floor": lamps}, **cast).fight()


def duel(weapon="mace", kind="grave-robber", row="Ag", foe_hp=20, **ada):
    """Ada, whose turn it is, against the one foe `g`."""
    hands = [weapon] if isinstance(weapon, str) else weapon
    return arena(row, A=hero("Ada", hands=hands, **ada), g=foe(kind, foe_hp))
