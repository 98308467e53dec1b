"""Writes random scenes by walking their types, and takes out what the checker refuses."""

from greenhack_tui.content_packs.condition_checks import PLACES
from greenhack_tui.model.content.masters import Tick
from greenhack_tui.model.content.scenes import Choice, Effects, Moment, Person
from greenhack_tui.model.content.threads import ThreadStage, Topic, TownChange
from greenhack_tui.model.values import fields
from tests.content_packs.inventing import Inventor, drop, faults_of

MAP = "<1.t..#.2...#3..\n..l...+.....g...\n......#.....#..."
PEOPLE, FLAGS, STEPS = ("tom", "abbot"), ("rung", "site-lit"), ("start", "two", "three")
SCENES = ("room", "lever", "talk", "parley", "plea", "moment", "sequel")
ROLES = {"ace": ("hero", "leader", "best:str", "worst:mind"), "host": ("person:tom", "person:abbot")}
NAMED = {
    "set clear count": FLAGS,
    "regard join gone": (*PEOPLE, "host"),
    "band": (*PEOPLE, "host", "1d2 giant rats", "grave-robber"),
    "on by": ("ace", "party", "unlikeliest"),
    "open shut": ("gate",),
    "go": STEPS,
    "later": SCENES,
    "end": ("fin",),
    "dc_plus": ("flag:rung", "depth", "calls", "regard:host", "skill:stealth"),
    "roll": ("stall", "outrun"),
    "take give": ("iron-key", "torch", "rope"),
    "id": ("leave", "x", "1"),
    "text label detail done failed": ("{ace} and {host}", "{who} of {leader}, {creditor}", "%s [/b] {", "Plain."),
}
CONDITIONS = (
    *(f"{sort}:{name}" for sort in ("flag", "since") for name in FLAGS),
    *(f"{sort}:{name}" for sort in ("regard", "slain", "fled", "gone", "with") for name in (*PEOPLE, "host")),
    *(f"at:{place}" for place in PLACES),
    *("item:iron-key", "torch", "flame", "seen:lever", "silver >= 1", "heroes < 4", "depth = 1", "day > 0"),
    *("skill:stealth", "reads:trade", "attribute:str >= 1", "hireling:any", "condition:poisoned", "left:giant-rat = 0"),
)


class Storyteller(Inventor):
    def text(self, field):
        name = field.rpartition(".")[2]
        if name in ("when", "needs"):
            return self.random.choice(("", "not ", "not ")) + self.random.choice(CONDITIONS)
        words = next((words for names, words in NAMED.items() if name in names.split()), None)
        return self.random.choice(words) if words else super().text(field)

    def effects(self):
        effects = {}
        for field in self.random.sample([*fields(Effects).values()], self.random.randint(1, 5)):
            name = f"Effects.{field.name}"
            if field.name in ("count", "regard", "standing"):
                key = self.id_of("factions") if field.name == "standing" else self.text(name)
                effects[field.name] = {key: self.random.choice((-2, 1, 3))}
            elif field.name != "end" or self.chance(0.2):
                effects[field.name] = self.value(field.type, name)
        return effects

    def choice(self):
        extras = self.random.sample([each for each in fields(Choice).values() if each.type is not Effects], 3)
        choice = {each.name: self.value(each.type, f"Choice.{each.name}") for each in extras}
        choice |= {"label": self.text("label"), "then": self.effects(), "turns": self.random.randint(0, 1)}
        if self.chance(0.4):
            choice["then"]["go"] = self.text("go")
        if self.chance(0.3):
            choice |= {"test": "AGI", "otherwise": self.effects()}
        return {**choice, "failed": "No."} if {"test", "save"} & choice.keys() else choice

    def step(self):
        step = {"text": self.text("text"), "choices": [self.choice() for _ in range(self.random.randint(0, 3))]}
        return {**step, "then": self.effects()} if self.chance(0.4) else step

    def scene(self):
        cast = {role: self.random.choice(players) for role, players in ROLES.items()}
        steps = {name: self.step() for name in STEPS[1:]}
        return {"name": "odd scene", **self.step(), "steps": steps, "cast": cast, "repeats": self.chance(0.5)}

    def surroundings(self):
        """What plays a pack's scenes besides their moments, and a change to every town."""
        # A campaign begins in a town, so these are seen at once.
        changes = {f"odd-{town}": self.entry(TownChange) | {"town": town} for town in self.installed["markets"]}
        changes = {key: each | {"when": "day > 0"} for key, each in changes.items()}
        stages = [self.entry(ThreadStage) | {"scenes": [key], "days": 0, "spread": 0} for key in SCENES[:2]]
        stages = [each | {"at": "anywhere", "sooner": ""} for each in stages]
        thread = {"name": "Odd", "topic": self.value(Topic), "stages": stages, "repeats": self.chance(0.5)}
        twists = {
            key: {"opening": "moment", "scene": "sequel", "every": 1, "counts": ["turn", self.value(Tick)]}
            for key in self.installed["twists"]
        }
        return {"threads": {"odd": thread}, "town_changes": changes, "twists": twists}

    def story(self, *, adventure):
        """A pack whose scenes come at any moment, or an adventure that has one in each kind of place."""
        scenes = {key: self.scene() for key in SCENES}
        people = {
            key: self.entry(Person) | {"name": key.title(), "scene": "parley", "yields": "plea"} for key in PEOPLE
        }
        tables = {"scenes": scenes, "people": people, "keys": {"iron-key": {"name": "Iron key"}}}
        tables["endings"] = {"fin": {"name": "The end", "text": "It is over.", "when": "day >= 3"}}
        for key in ("moment", "sequel") if adventure else SCENES:
            scenes[key]["on"] = [each.value for each in Moment]
        if not adventure:
            return {**tables, **self.surroundings()}
        people["tom"]["scene"] = "talk"
        rooms = {"1": {"scenes": ["room"], "items": ["iron-key"]}, "2": {"foes": ["abbot", "1d2 giant rats"]}, "3": {}}
        level = {"map": MAP, "key": {"t": "tom", "l": "lever", "g": "gate"}, "rooms": rooms}
        party = [{"name": name, "hp": 18, "hands": ["torch", "mace"], "silver": 9} for name in ("Ann", "Bo")]
        head = {"title": "Odd", "goal": "Last", "party": party, **({"debt": 50} if self.chance(0.5) else {})}
        locks = {"gate": {"name": "gate", "keys": ["iron-key"], "force": 10, "open": self.chance(0.3)}}
        return {**tables, "locks": locks, "adventure": head, "levels": [level]}


def invented_story(folder, seed, *, adventure):
    """What `content check` passes. The file is left in the folder."""
    tables = Storyteller(seed).story(adventure=adventure)
    for _ in range(60):
        brought, faults = faults_of(folder, {"monsters": {}}, tables) if adventure else faults_of(folder, tables)
        if brought:
            return brought
        for steps in faults:
            assert steps[2:], steps
            # A field that is missing is mended by taking out what holds it.
            if not drop(tables, steps) and steps[3:]:
                drop(tables, steps[:-1])
    raise AssertionError(f"The story could not be mended: {faults}")
