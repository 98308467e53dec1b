"""Checks that an entry of the right types is also one that the rules can play."""

from collections import Counter
from collections.abc import Iterable, Iterator

from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.type_checks import Known
from greenhack_tui.model.content import Content, Delve
from greenhack_tui.model.content.bestiary import Doing, MonsterKind, Nature
from greenhack_tui.model.content.boasts import Feat
from greenhack_tui.model.content.dungeons import FeatureKind, Purpose, RoomKind, Theme
from greenhack_tui.model.content.gear import Aim, ItemKind, Use, Weapon
from greenhack_tui.model.content.heroes import Response
from greenhack_tui.model.content.hooks import ConditionKind, Effect, Trick
from greenhack_tui.model.content.magic import Does, Spell, Targets
from greenhack_tui.model.content.telegraphs import Shape, Telegraph
from greenhack_tui.model.content.travel import Ground
from greenhack_tui.model.places import DIFFICULT, SOLID, STAIRS, Layout, Plan, Tile
from greenhack_tui.model.terms import Situation

Fault = tuple[str, str]
"""A field, and what is wrong with it."""
LEVELS, LARGEST_DRAWING, _SMALLEST_DRAWING = 3, (9, 6), 12
_TRICK_NEEDS = {
    **dict.fromkeys((Effect.REGENERATE, Effect.TEND, Effect.THORNS, Effect.BURST), "dice"),
    **dict.fromkeys((Effect.AFFLICT, Effect.GAZE, Effect.URGE, Effect.HARDEN, Effect.WAIL), "condition"),
    **dict.fromkeys((Effect.SPAWN, Effect.RELEASE), "monster"),
    Effect.SPLIT: "tag",
}
OF_A_MONSTER = frozenset(
    {
        Effect.REGENERATE,
        Effect.GAZE,
        Effect.SHRIEK,
        Effect.SPAWN,
        Effect.TEND,
        Effect.RALLY,
        Effect.THORNS,
        Effect.SPLIT,
        Effect.BURST,
        Effect.RISE,
        Effect.LEADER,
        Effect.RUN_DOWN,
        Effect.URGE,
        Effect.SEEP,
        Effect.LISTEN,
        Effect.TUMBLE,
        Effect.RECOIL,
        Effect.HARDEN,
        Effect.RELEASE,
        Effect.WAIL,
    }
)
_AGAINST_PACKS = frozenset({Effect.DOUSE, Effect.STEAL, Effect.SAP, Effect.CORRODE, Effect.RUMMAGE, Effect.GNAW})
_CAST_IN = (Situation.FIGHT, Situation.MEETING, Situation.EXPLORING)
_ONLY_IN = {
    **dict.fromkeys((Does.MOOD, Does.LULL, Does.SEND, Does.FETCH), Situation.MEETING),
    **dict.fromkeys((Does.HOME, Does.OPEN, Does.REFRESH, Does.MINT), Situation.EXPLORING),
    **dict.fromkeys((Does.BLINK, Does.LAY, Does.WILD, Does.ROUT, Does.DISARM), Situation.FIGHT),
    **dict.fromkeys((Does.INTERRUPT, Does.BANE, Does.GATHER, Does.QUARREL), Situation.FIGHT),
    **dict.fromkeys((Does.DISHEARTEN, Does.KINDLE, Does.QUENCH), Situation.FIGHT),
}
_MONSTERS_WORK = frozenset(
    {
        Does.HARM,
        Does.HEAL,
        Does.AFFLICT,
        Does.CURE,
        Does.PUSH,
        Does.SWAP,
        Does.ROUT,
        Does.DISARM,
        Does.SPOIL,
        Does.ANIMATE,
        Does.RUST,
        Does.SHUFFLE,
        Does.BLINK,
        Does.SHAPE,
        Does.LAY,
        Does.SNUFF,
        Does.WILD,
    }
)
_MAKES = {
    Does.CONJURE: "items",
    Does.SUMMON: "servants",
    Does.LAY: "traps",
    Does.TEAR: "monsters",
}
_WORKS_ON = {Does.SHAPE: (".", ",", "~"), Does.OPEN: ("obstacles", "coffers")}


def _tricks(
    field: str, tricks: Iterable[Trick], barred: frozenset[Effect] = OF_A_MONSTER | _AGAINST_PACKS
) -> Iterator[Fault]:
    for number, trick in enumerate(tricks, 1):
        if trick.does in barred:
            whose = "own tricks" if trick.does in OF_A_MONSTER else "attacks"
            yield f"{field}[{number}].does", f"{trick.does} works only among a monster's {whose}."
        elif (needs := _TRICK_NEEDS.get(trick.does)) and not getattr(trick, needs):
            yield f"{field}[{number}].{needs}", f"It is missing. A trick that does {trick.does} needs it."


def is_glyph(text: str, width: int) -> bool:
    return len(text) == width and text[0] != " " and all(" " <= each <= "~" or each == "\u2248" for each in text)


def _weapon(field: str, weapon: Weapon) -> Iterator[Fault]:
    if not weapon.attributes:
        yield f"{field}.attributes", "It needs one at least."


def _monster(species: MonsterKind) -> Iterator[Fault]:
    if not is_glyph(species.glyph, 1) or species.glyph == "@":
        yield "glyph", "It must be one ASCII character other than @."
    yield from _tricks("tricks", species.tricks, frozenset())
    for number, attack in enumerate(species.attacks, 1):
        yield from _weapon(f"attacks[{number}]", attack)
        yield from _tricks(f"attacks[{number}].tricks", attack.tricks, OF_A_MONSTER)
        if not (attack.damage or attack.tricks):
            yield f"attacks[{number}].damage", 'It is missing. Add damage = "d6", or a trick.'
    for number, telegraph in enumerate(species.telegraphs, 1):
        yield from _telegraph(f"telegraphs[{number}]", telegraph)


def _telegraph(path: str, telegraph: Telegraph) -> Iterator[Fault]:
    if not telegraph.warning:
        yield f"{path}.warning", 'It cannot be empty. Say what the monster is seen to do, as in "paws the ground".'
    effects = telegraph.damage or telegraph.condition or telegraph.push or telegraph.monster
    if telegraph.shape is not Shape.ALARM and not effects:
        yield f"{path}.damage", 'It is missing. Add damage = "2d6", or a condition, a push or a monster.'
    if telegraph.shape is Shape.RING and not telegraph.size:
        yield f"{path}.size", "A ring of size 0 marks no squares. Make it 1 or more."


def _item(kind: ItemKind, known: Known) -> Iterator[Fault]:
    if weapon := kind.weapon:
        yield from _weapon("weapon", weapon)
        yield from _tricks("weapon.tricks", weapon.tricks)
        if not weapon.damage:
            yield "weapon.damage", 'It is missing. Add weapon.damage = "d6".'
        if weapon.ranged and not weapon.ammo:
            yield "weapon.ammo", f"A ranged weapon needs it. {likely('', known['ammo'])}"
        elif weapon.loading and not weapon.ammo:
            yield "weapon.loading", "There is nothing to load it with. Add weapon.ranged = true and weapon.ammo."
    if (weapon or kind.light or kind.use) and kind.size > 2 and not kind.unwieldy:
        yield "size", "What is used from the hand can be 1 or 2 slots."
    if kind.use:
        yield from _use(kind.use)


def _use(use: Use) -> Iterator[Fault]:
    if use.aim is Aim.GROUND and not use.trap:
        yield "use.trap", "It is missing. What is laid on the ground needs it."
    elif use.aim in (Aim.FOE, Aim.WEAPON) and not use.condition:
        yield "use.condition", "It is missing. What is aimed at a foe or a weapon needs it."
    elif use.aim is Aim.BANE and not use.bane:
        yield "use.bane", "It is missing. An item that is only a bane needs it."
    elif use.aim is Aim.AROUND and bool(use.save) != bool(use.condition):
        yield "use.condition" if use.save else "use.save", "It is missing. Those around save against a condition."


def _spell(spell: Spell, known: Known) -> Iterator[Fault]:
    if not spell.works:
        yield "works", 'It needs one working at least, such as { does = "heal", dice = "d6" }.'
    if not spell.when or not set(spell.when) <= set(_CAST_IN):
        yield "when", f"It needs one or more of: {', '.join(_CAST_IN)}."
    elif spell.targets in (Targets.FOE, Targets.AREA) and set(spell.when) != {Situation.FIGHT}:
        yield "when", 'A foe or an area can be aimed at only in a fight. Write when = "fight".'
    for number, working in enumerate(spell.works, 1):
        field = f"works[{number}]"
        if (only := _ONLY_IN.get(working.does)) and set(spell.when) != {only}:
            yield "when", f'What does {working.does} needs when = "{only}", and no other.'
        things = known[_MAKES[working.does]] if working.does in _MAKES else _WORKS_ON.get(working.does)
        if things and working.thing not in things:
            yield (
                f"{field}.thing",
                f"It cannot be {shown(working.thing)}. {likely(working.thing, things, 'Give an id.')}",
            )
        if working.does is Does.AFFLICT and not working.condition:
            yield f"{field}.condition", "It is missing. Name the condition to lay on."
        if working.amount == 0 or (working.amount < 0 and working.does is not Does.PUSH):
            yield f"{field}.amount", "It must be 1 or more. Only a push may be negative, to pull."
        if working.does is Does.ONE_OF and not working.things:
            yield f"{field}.things", "It is missing. List the brews to pick among."
        if working.nature not in ("", *Nature):
            yield f"{field}.nature", likely(working.nature, list(Nature))


def _room(room: RoomKind) -> Iterator[Fault]:
    rows, marks = room.drawing, Counter("".join(room.drawing))
    if marks["?"] != bool(room.feature):
        yield "feature", "A room with a feature needs a drawing with one ? in it, and a ? needs a feature."
    if not rows:
        return
    if len(set(map(len, rows))) > 1 or not (
        3 <= len(rows[0]) <= LARGEST_DRAWING[0] and 3 <= len(rows) <= LARGEST_DRAWING[1]
    ):
        yield (
            "drawing",
            "It must be a rectangle from 3 by 3 to {} across and {} down, without its walls.".format(*LARGEST_DRAWING),
        )
    elif strays := marks.keys() - ({*Tile, *"?m$"} - {Tile.SPRING, Tile.BEYOND, *STAIRS}):
        yield "drawing", f"It cannot have {shown(min(strays))} in it. Use . # I ~ , : n & and the marks ? m $."
    elif not all(
        set(side[1:-1]) - SOLID for side in (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    ):
        yield "drawing", "Each side needs floor along it, away from the corners, for a door to open on."
    elif len(list(Layout(plan := Plan(rows, ())).flood(min(plan.neighbours)))) < len(plan.neighbours):
        yield "drawing", "Some of its floor is cut off from the rest."
    elif len(plan.neighbours) < _SMALLEST_DRAWING:
        yield "drawing", f"It needs {_SMALLEST_DRAWING} squares of floor or more, for a band to stand on."
    if room.purpose in (Purpose.ENTRANCE, Purpose.SPRING):
        yield "purpose", "A room with stairs or a spring cannot have a drawing."


def _feature(feature: FeatureKind) -> Iterator[Fault]:
    if not is_glyph(feature.glyph, 2):
        yield "glyph", 'It must be two ASCII characters, such as "[]".'
    free = [way for way in feature.approaches if not (way.needs or way.when)]
    if not (feature.scene or any(not (feature.blocks and (way.once or way.silver)) for way in free)):
        yield "approaches", "One of them must need nothing; and for an obstacle, cost no silver and not be once only."
    for number, way in enumerate(feature.approaches, 1):
        if (way.test or way.save) and not (way.failed or way.otherwise.go):
            yield f"approaches[{number}].failed", "It is missing. Say what happens when the roll fails."


def _theme(theme: Theme) -> Iterator[Fault]:
    for field in ("sites", "owners", "terrors", "traps"):
        if not getattr(theme, field):
            yield field, "It needs one at least."
    for field in ("arrivals", "encounters", "strongholds"):
        if len(levels := getattr(theme, field)) != LEVELS or not all(levels):
            yield field, f"It needs {LEVELS} entries, one for each level, and none empty."
    for field, bands in (("strongholds", theme.strongholds), ("prowlers", theme.prowlers)):
        if any(len(band) > 8 for band in bands):
            yield field, "A band may have up to 8."
    if theme.masonry.plots[0] * theme.masonry.plots[1] < 8:
        yield "masonry.plots", "Across times down must come to 8 or more."
    if theme.masonry.litter not in ("", *DIFFICULT):
        yield "masonry.litter", 'It can be "," or "~".'


def _delve(delve: Delve) -> Iterator[Fault]:
    for field in ("creditors", "leavings"):
        if not getattr(delve, field):
            yield field, "It cannot be empty."
    if len(delve.levels) != LEVELS or not all(level.roster and 0 < len(level.lairs) <= 3 for level in delve.levels):
        yield "levels", f"There must be {LEVELS}, each with a roster and 1 to 3 lairs."
    if len({name.lower() for name in delve.names}) < 20 or not all(
        name.isalpha() and len(name) <= 12 for name in delve.names
    ):
        yield "names", "It needs 20 or more that differ, each one word of up to 12 letters."


def _ground(ground: Ground) -> Iterator[Fault]:
    for number, meet in enumerate(ground.table, 1):
        if bool(meet.leader) == bool(meet.feature):
            yield f"table[{number}]", "It needs a leader or a feature, and not both."


def _feat(feat: Feat) -> Iterator[Fault]:
    yield from _tricks("tricks", feat.tricks)
    for number, reflex in enumerate(feat.reflexes, 1):
        if (reflex.does is Response.AFFLICT) != bool(reflex.condition):
            yield f"reflexes[{number}].condition", "What does afflict needs a condition, and nothing else takes one."
        if reflex.does in (Response.STRIKE, Response.REGAIN) and not reflex.once:
            yield f"reflexes[{number}].once", f"What does {reflex.does} could go on without end. Add once = true."


def faults_in(entry: object, known: Known) -> Iterator[Fault]:
    """Yields the faults that an entry has by itself."""
    match entry:
        case MonsterKind():
            yield from _monster(entry)
        case ItemKind():
            yield from _item(entry, known)
        case Spell():
            yield from _spell(entry, known)
        case RoomKind():
            yield from _room(entry)
        case FeatureKind():
            yield from _feature(entry)
        case Theme():
            yield from _theme(entry)
        case Delve():
            yield from _delve(entry)
        case Ground():
            yield from _ground(entry)
        case Feat():
            yield from _feat(entry)
        case ConditionKind():
            yield from _tricks("tricks", entry.tricks)


def _suits(doing: Doing, species: MonsterKind) -> bool:
    always = not doing.off_guard and doing.least == 1 and doing.most is None and doing.strongholds
    return always and species.nature in doing.natures and doing.mindless == species.mindless


def _magic_among(kind: str, key: str, content: Content) -> Iterator[Fault]:
    """Yields the faults of magic that would set off more magic without end, or be cast where it cannot work."""
    spell: Spell = getattr(content, kind)[key]
    for number, working in enumerate(spell.works, 1):
        field, does = f"works[{number}].does", working.does
        if does in (Does.STRAY, Does.ONE_OF) and kind != "mishaps":
            yield field, f"Only a mishap can do {does}."
        elif does in _ONLY_IN and kind != "spells":
            yield field, f"Only a spell can do {does}."
        elif does is Does.WILD and any(
            other is not spell and each.does is does for other in content.spells.values() for each in other.works
        ):
            yield field, "Another spell does wild, and the two would cast each other without end."
        elif kind == "spells" and does not in _MONSTERS_WORK:
            for caster in (name for name, each in content.monsters.items() if key in each.spells):
                yield field, f"{caster} casts this spell, and only the party can do {does}."


def _has_plain_room(theme: str, content: Content) -> bool:
    return any(
        room.purpose is Purpose.ANY and not room.drawing and theme in (room.themes or [theme])
        for room in content.rooms.values()
    )


def _monster_among(species: MonsterKind, content: Content) -> Iterator[Fault]:
    if len({doing.wandering for doing in content.doings.values() if _suits(doing, species)}) < 2:
        yield "mindless", f'A {species.nature} cannot be mindless. Add nature = "horror".'
    for spell in species.spells:
        works = {working.does for working in content.spells[spell].works}
        if Situation.FIGHT not in content.spells[spell].when or works - _MONSTERS_WORK:
            yield "spells", f"Only the party can cast {spell}. Pick one that is cast in a fight, on creatures."
    for field, young in _called_up(species):
        if _called_up(content.monsters[young]):
            yield field, f"{young} spawns too, so there would be no end of them. Spawn something else."


def _called_up(species: MonsterKind) -> list[tuple[str, str]]:
    """Lists the kinds that a monster brings into a fight, each after the field that names it."""
    spawned = [("tricks", trick.monster) for trick in species.tricks if trick.does is Effect.SPAWN and trick.monster]
    return [*spawned, *(("telegraphs", each.monster) for each in species.telegraphs if each.monster)]


def _room_among(room: RoomKind, content: Content) -> Iterator[Fault]:
    if bare := next((each for each in content.themes if not _has_plain_room(each, content)), ""):
        yield "themes", f"The theme {bare} is left with no ordinary room. Keep one with no drawing and no purpose."
    if room.feature and content.features[room.feature].blocks:
        yield "feature", f"{room.feature} is an obstacle, which goes in a passage."


def faults_among(kind: str, key: str, content: Content) -> Iterator[Fault]:
    """Yields the faults of an entry that show only beside the rest of the content."""
    match kind:
        case "rooms":
            yield from _room_among(content.rooms[key], content)
        case "monsters":
            yield from _monster_among(content.monsters[key], content)
        case "spells" | "brews" | "mishaps":
            yield from _magic_among(kind, key, content)
        case "features" if not any(each.blocks for each in content.features.values()):
            yield "blocks", "No obstacle is left. Leave one with blocks = true."
        case "masters" if "unique" not in content.items[prize := content.masters[key].prize].tags:
            yield "prize", f'{prize} may turn up anywhere. Name a treasure of its own, with tags = ["unique"].'
        case "themes":
            for trap in (each for each in content.themes[key].traps if not content.traps[each].omen):
                yield "traps", f"{trap} has no omen, so it is one that only the party lays."
        case "weapons" if not content.weapons[key].weapon:
            yield "weapon.damage", 'It is missing. Add weapon.damage = "d6".'
