"""A hero's character sheet."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import percent
from greenhack_tui.front.boast_terms import feat_text
from greenhack_tui.front.portrait import SAVE_USES, USES, portrait
from greenhack_tui.front.rows import Row, bullet, entry, heading, prose
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.words import capitalized
from greenhack_tui.views.abilities import USUAL_TARGET, Abilities, Odds
from greenhack_tui.views.things import Hero, Sheet, thing_name


def sheet_title(game: Game, hero: Hero) -> str:
    return f"{hero.name}, Level {game.view.renown(hero.id).level}, {hero.health}"


def _with_causes(text: str, odds: Odds) -> str:
    return f"{text} ({', '.join(odds.causes)})" if odds.causes else text


def _changes(game: Game, hero: Hero) -> Iterator[Row]:
    """Yields all that differs from the hero as they were rolled, each with its cause."""
    sheet, renown, rolled = game.view.sheet(hero.id), game.view.renown(hero.id), game.as_rolled(hero.id)
    if renown.level > 1:
        yield entry("Level", f"1 to {renown.level}, by keeping Boasts")
    if rolled:
        if hero.max_hp != rolled.max_hp:
            yield entry("Most HP", f"{rolled.max_hp} to {hero.max_hp}, by Boasting")
        for attribute, score in sheet.attributes.items():
            if score != rolled.attributes[attribute]:
                yield entry(attribute, f"{rolled.attributes[attribute]:+} to {score:+}, by Boasting")
        for attribute, save in zip(Attribute, Save, strict=True):
            if sheet.saves[save] != rolled.save(save):
                yield entry(save.capitalize(), f"{rolled.save(save)} to {sheet.saves[save]}, with {attribute}")
    if renown.feats:
        yield entry("Feats", ", ".join(game.content.feats[key].name for key in renown.feats))
    if renown.scars:
        yield entry("Scars", ", ".join(game.content.scars[key].name for key in renown.scars) + ", at Death's Door")
    if hero.hp < hero.max_hp:
        yield entry("Hurt", hero.health)
    if sheet.strength_lost:
        yield entry("Weakened", f"{sheet.strength_lost} STR lost, until a night's sleep")


def _numbers(sheet: Sheet, abilities: Abilities) -> Iterator[Row]:
    yield heading(f"Attributes, and the odds against {USUAL_TARGET}")
    for attribute, odds in abilities.tests.items():
        score = sheet.attributes[attribute] - (sheet.strength_lost if attribute is Attribute.STRENGTH else 0)
        yield entry(f"{attribute:<4} {score:+}", _with_causes(f"{percent(odds.chance)} to {USES[attribute]}", odds))
    yield heading("Saves, passed on this or more")
    for save, odds in abilities.saves.items():
        text = f"{percent(odds.chance)} {SAVE_USES[save]}"
        yield entry(f"{save.capitalize():<8} {sheet.saves[save]}", _with_causes(text, odds))


def _fighting(sheet: Sheet, abilities: Abilities, *, casts: bool) -> Iterator[Row]:
    yield heading("In a fight")
    for attack in abilities.attacks:
        text = f"hits AC {USUAL_TARGET} {percent(attack.odds.chance)} of the time, with {attack.attribute}"
        yield entry(attack.weapon, _with_causes(f"{text}, for {attack.damage}" if attack.damage else text, attack.odds))
    dodge = abilities.dodge
    yield entry("Dodges on", _with_causes(f"{sheet.dodging} or more: {percent(dodge.chance)} of blows", dodge))
    if casts:
        text = f"{percent(abilities.casting.chance)} with MIND, unless a foe resists"
        yield entry("Casts", _with_causes(text, abilities.casting))


def _just_now(hero: Hero, abilities: Abilities) -> Iterator[Row]:
    effects = {**dict.fromkeys((*hero.conditions, *hero.boons), ""), **dict(abilities.conditions)}
    if effects:
        yield heading("Just now")
    yield from (bullet(f"{capitalized(name)}.", f" {text}") for name, text in effects.items())


def sheet_rows(game: Game, hero: Hero) -> Iterator[Row]:
    content, view = game.content, game.view
    sheet, renown, abilities = view.sheet(hero.id), view.renown(hero.id), view.abilities(hero.id)
    told = portrait(game, hero)
    yield prose(f"{told.role}: {told.traits}.")
    if told.background:
        yield prose(told.background)
        yield from _background(game, hero)
    yield from _just_now(hero, abilities)
    yield heading("Since they were rolled")
    traits = [entry("Trait", f"{content.traits[key].name}. {content.traits[key].text}") for key in renown.traits]
    yield from [*_changes(game, hero), *traits] or [prose("Nothing has changed.")]
    yield from _fighting(sheet, abilities, casts=bool(renown.spells))
    yield from _numbers(sheet, abilities)
    yield from _boast(game, hero)
    if renown.feats:
        yield heading("Feats")
    yield from (bullet(f"{content.feats[key].name}.", f" {feat_text(content, key, renown)}") for key in renown.feats)
    if renown.scars:
        yield heading("Scars")
    for scar in (content.scars[key] for key in renown.scars):
        yield bullet(f"{scar.name}.", f" {scar.cost} {scar.gain}")
    yield from _pact(game, hero)
    yield from _spells(game, hero)
    yield heading("Skills and languages")
    yield from (bullet(f"{name}.", f" {content.skills[key].text}") for key, name in sheet.skills.items())
    yield entry(
        "Languages", ", ".join((*sheet.languages, *([f"{sheet.reserve:g} not yet chosen"] if sheet.reserve else [])))
    )
    used = [
        slot.thing
        for slot in sheet.slots
        if slot.place in ("hand", "worn") and slot.thing.kind not in content.artifacts
    ]
    if used:
        yield heading("Held and worn")
    yield from (bullet(f"{thing_name(thing)}.", f" {thing.text}") for thing in used)
    artifacts = [slot.thing for slot in sheet.slots if slot.thing.kind in content.artifacts]
    if artifacts:
        yield heading("Artifacts")
    yield from (bullet(f"{thing.name}.", f" {thing.text}") for thing in artifacts)


def _background(game: Game, hero: Hero) -> Iterator[Row]:
    content, renown = game.content, game.view.renown(hero.id)
    past = content.backgrounds[renown.background]
    keepsake, deed = content.items[past.keepsake], content.boasts[past.deed]
    yield bullet(f"{keepsake.name}.", f" {keepsake.text}")
    to_do = deed.text.format(target=f"a {deed.quarry}", goal=deed.goal or "all")
    yield entry("Own Boast", f"To {to_do}. {'It has been kept.' if renown.want_met else deed.counts}")


def _pact(game: Game, hero: Hero) -> Iterator[Row]:
    content, renown = game.content, game.view.renown(hero.id)
    if god := content.gods.get(renown.god):
        yield heading(f"Pactmage of {god.name}, Favor {renown.favor:+}")
        yield entry("Gifts", god.gifts)
        yield entry("Vow", god.taboo)
        yield entry(
            "Contact",
            f"{god.contact}, who has a present for you at the camp, or at its shrines on the coast, "
            "while Favor is above 0.",
        )
    elif renown.devoted:
        names = " or ".join(content.gods[key].name for key in renown.devoted)
        yield from (heading("Pact"), prose(f"{names} would make one, at its shrine or a delve's camp."))


def _spells(game: Game, hero: Hero) -> Iterator[Row]:
    spells = game.view.renown(hero.id).spells
    if spells:
        yield heading("Spells")
    for known in spells:
        spell = game.content.spells[known.spell]
        source = "tome" if known.is_tome else known.source.lower()
        spent = ", cast today" if known.spent else ""
        yield bullet(spell.name, f" ({source}{spent}). {spell.text}")


def _boast(game: Game, hero: Hero) -> Iterator[Row]:
    yield heading("Boast")
    boast = next((each for each in game.view.boasts if each.who == hero.id), None)
    if not boast:
        yield prose(
            "Shirked one, and may never make another."
            if game.view.renown(hero.id).disgraced
            else "None is pending. One can be made above ground, or after a rest."
        )
        return
    yield entry("To", f"{boast.text}. {boast.counts}")
    yield entry("So far", f"{boast.progress} of {boast.goal}, due by {boast.due}")
    yield entry("Bonus", boast.bonus + (f"; dedicated to {game.content.gods[boast.god].name}" if boast.god else ""))
    if not game.view.has_debt:
        lapse = (
            f"failed, it loses {boast.stake}"
            if boast.attempted
            else f"not yet attempted, it would lose {2 * boast.stake}"
        )
        yield entry("Wager", f"Kept, it scores {boast.stake + boast.premium} points more; {lapse}.")
        return
    lapse = (
        f"failed, {boast.stake} s goes on"
        if boast.attempted
        else f"not yet attempted, it would be shirked, for {2 * boast.stake} s"
    )
    yield entry("Wager", f"Kept, {boast.stake + boast.premium} s comes off the debt; {lapse}.")
