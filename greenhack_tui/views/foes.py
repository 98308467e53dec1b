"""Monsters, as far as the party knows them."""

from string import ascii_lowercase

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.bestiary import Mercy, Nature
from greenhack_tui.model.content.gear import ARMOR_NAMES
from greenhack_tui.model.creatures import Creature, Monster
from greenhack_tui.model.grid import Path, Square
from greenhack_tui.model.terms import BandId, CreatureId
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.model.words import capitalized
from greenhack_tui.referee.combat.monster_plans import Intent
from greenhack_tui.rules import remarks
from greenhack_tui.rules.combat import conviction
from greenhack_tui.rules.conditions import FLEEING
from greenhack_tui.rules.sight import is_visible
from greenhack_tui.rules.whereabouts import from_the_party
from greenhack_tui.table.caching import cached_despite, cached_while, until_next_event
from greenhack_tui.table.table import Table
from greenhack_tui.views.intents import Outlook, Telegraphed, outlook_of, telegraphed
from greenhack_tui.views.pipe_fields import NotPiped

__all__ = ["Foe", "Intent", "Telegraphed", "foes", "remarks_on"]

_MERCIES = {
    Mercy.ROB: "robs the beaten.",
    Mercy.RANSOM: "ransoms the beaten.",
    Mercy.EAT: "eats one of the beaten.",
    Mercy.KILL: "leaves no one alive.",
}
_UNKNOWN = {Nature.PERSON: "unseen lurker", Nature.BEAST: "unseen beast", Nature.HORROR: "unseen presence"}


class Foe(Value):
    id: CreatureId
    name: str
    glyph: str
    """Two characters: the letter of its kind, and its number or a space."""
    number: int
    nature: Nature
    hd: int
    at: Square
    seen: bool
    """If not, it is placed by ear."""
    health: str
    states: tuple[str, ...]
    text: str
    stats: str
    """Empty until its kind has been examined."""
    bloodied: bool
    fleeing: NotPiped[bool] = False
    kind: str = ""
    studied: bool = False
    acted: bool = False
    """It has had its turn this Round."""
    telegraph: Telegraphed | None = None
    kind_name: NotPiped[str] = ""
    conditions: NotPiped[tuple[str, ...]] = ()
    wavering: NotPiped[bool] = False
    hurt: NotPiped[bool] = False
    known: NotPiped[bool] = True
    """The party has seen, heard or met it. If not, its name is only a description."""
    is_a_person: NotPiped[bool] = False
    outlook: NotPiped[Outlook] = Outlook()

    @property
    def intent(self) -> Intent:
        """What it will do on its next turn if nothing changes."""
        return self.outlook.forecast(self.id).intent

    @property
    def target(self) -> CreatureId | None:
        return self.outlook.forecast(self.id).target

    @property
    def goes_to(self) -> Square | None:
        """Where it will move to, if it moves."""
        return self.outlook.forecast(self.id).goes_to

    @property
    def scheme(self) -> str:
        """What it will do with the ground or a door, or the telegraph that it will begin, to follow "means to"."""
        return self.outlook.scheme(self.id)

    @property
    def path(self) -> Path:
        return self.outlook.forecast(self.id).plan.walk

    @property
    def reach(self) -> frozenset[Square]:
        """The squares that its attacks could strike on its next turn."""
        return self.outlook.reach(self.id)

    @property
    def harm(self) -> float:
        """The mean damage of its attacks if all hit, as far as the party can judge."""
        return self.outlook.harm(self.id)


@cached_despite(Change.SQUARES)
def _letters(table: Table, bands: frozenset[BandId]) -> dict[str, str]:
    """Returns a different letter for each kind in these bands, the dead included so that none changes.

    A kind has its own glyph unless an earlier one has that too, and then it takes another letter of its name.
    """
    kinds = {each.kind: table.species(each.id) for each in table.level.monsters.values() if each.band in bands}
    own = {species.glyph for species in kinds.values()}
    letters: dict[str, str] = {}
    for kind, species in kinds.items():
        name = species.name.lower()
        others = [each for each in (*(word[0] for word in name.split()), *name) if each in ascii_lowercase]
        spare = [each.upper() if species.glyph.isupper() else each for each in (*others, *ascii_lowercase)]
        choices = species.glyph, *(each for each in spare if each not in own)
        letters[kind] = next((each for each in choices if each not in letters.values()), species.glyph)
    return letters


def _has_come_across(table: Table, monster: Monster) -> bool:
    band = table.level.bands.get(monster.band)
    return monster.kind in table.state.studied or bool(band and (band.mood or band.heard))


def _health(monster: Monster) -> str:
    return "unhurt" if monster.hp == monster.max_hp else "bloodied" if monster.bloodied else "hurt"


def _subject(creature: Creature) -> str:
    return capitalized(creature.name) if creature.person else "It"


def remarks_on(table: Table, who: CreatureId) -> list[str]:
    creature = table.creature(who)
    subject = _subject(creature)
    told = [f"{subject} is {each}." for each in remarks.on(table, who)]
    if conviction.has_followers(table, who):
        fall = "if they fall, their" if creature.person else "if it falls, its"
        told.append(f"{subject} leads: {fall} followers lose 1 Conviction.")
    return told


def _stats(table: Table, monster: Monster) -> str:
    species = table.species(monster.id)
    attacks = ", ".join(
        f"{attack.damage or ''} {attack.name}".strip()
        for n, attack in enumerate(species.attacks)
        if n not in monster.disarmed
    )
    armor = f" ({ARMOR_NAMES[species.armor]} armor)" if species.armor else ""
    return (
        f"AC {species.stat(species.ac)}{armor}, CO {conviction.conviction(table, monster.id)}, "
        f"PR {species.stat(species.presence)}, WA {species.stat(species.warding)}. "
        f"{attacks or 'd2 fist'}. {species.trick} {_subject(monster)} {_MERCIES[species.victory]}"
    )


def _states(table: Table, monster: Monster, *, wavering: bool) -> tuple[str, ...]:
    states = [table.content.conditions[each.kind].name for each in monster.conditions]
    if wavering:
        states.append("wavering")
    if monster.disarmed:
        states.append("disarmed")
    return tuple(states)


def _description(table: Table, monster: Monster) -> str:
    person = table.content.people.get(monster.person)
    return person.text if person and person.text else table.species(monster.id).text


@cached_while(lambda table, who, letter, engaged: table.monster(who).hp)
def _described(table: Table, who: CreatureId, letter: str, engaged: bool) -> Foe:
    """Describes a foe, but for its part in the Round."""
    monster = table.monster(who)
    species, studied = table.species(monster.id), monster.kind in table.state.studied
    wavering = engaged and conviction.wavering(table, monster.id)
    seen = is_visible(table, monster.at) and not species.invisible
    known = seen or engaged or _has_come_across(table, monster)
    name, letter = (monster.name, letter) if known else (_UNKNOWN[species.nature], "?")
    return Foe(
        monster.id,
        f"{name} {monster.number}" if monster.number and not monster.person else name,
        letter + (str(monster.number % 10) if monster.number else " "),
        monster.number,
        species.nature,
        species.hd,
        monster.at,
        seen,
        f"{monster.hp}/{monster.max_hp}" if studied else _health(monster),
        _states(table, monster, wavering=wavering),
        _description(table, monster) if known else "Something is there that cannot be seen.",
        _stats(table, monster) if studied else "",
        monster.bloodied,
        fleeing=any(each.kind == FLEEING for each in monster.conditions),
        kind=monster.kind,
        studied=studied,
        kind_name=name,
        conditions=tuple(each.kind for each in monster.conditions),
        wavering=wavering,
        hurt=monster.hp < monster.max_hp,
        known=known,
        is_a_person=known and bool(monster.person),
    )


@cached_despite(Change.HP)
def _shown(table: Table) -> list[tuple[CreatureId, str, bool]]:
    """Lists the id and the letter of each monster to show, and whether it is being met or fought."""
    engaged = {foe.id for foe in table.foes}
    monsters = table.level.monsters.values()
    shown = [each for each in monsters if each.up and (each.id in engaged or is_visible(table, each.at))]
    letters = _letters(table, frozenset([each.band for each in shown]))
    shown.sort(key=lambda monster: from_the_party(table, monster.at))
    return [(each.id, letters[each.kind], each.id in engaged) for each in shown]


@until_next_event
def foes(table: Table) -> tuple[Foe, ...]:
    """Lists the monsters being met or fought, and any others in sight, nearest first."""
    outlook, acted = outlook_of(table), table.fight.acted if table.state.fight else ()
    return tuple(
        evolve(
            _described(table, who, letter, engaged),
            acted=who in acted,
            telegraph=telegraphed(table, who),
            outlook=outlook,
        )
        for who, letter, engaged in _shown(table)
    )
