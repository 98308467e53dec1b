"""A hero's character sheet."""

from collections.abc import Iterator

from greenhack_tui.front.rows import Row, bullet, entry, heading, prose
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.views.things import Hero


def sheet_title(game: Game, hero: Hero) -> str:
    return f"{hero.name}, Level {game.view.renown(hero.id).level}, {hero.health}"


def sheet_rows(game: Game, hero: Hero) -> Iterator[Row]:
    content, sheet, renown = game.content, game.view.sheet(hero.id), game.view.renown(hero.id)
    scores = dict(sheet.attributes)
    scores[Attribute.STRENGTH] -= sheet.strength_lost
    yield entry("Attributes", ", ".join(f"{each} {score:+}" for each, score in scores.items()))
    yield entry("Saves", ", ".join(f"{each.capitalize()} {sheet.saves[each]}" for each in Save))
    yield entry("Dodges on", f"{sheet.dodging} or more, with armor and shield")
    yield entry("Skills", ", ".join(sheet.skills.values()))
    languages = list(sheet.languages)
    if sheet.reserve:
        languages.append(f"{sheet.reserve:g} not yet chosen")
    yield entry("Languages", ", ".join(languages))
    texts = {kind.name: kind.text for kind in content.conditions.values()}
    yield from (
        entry("Just now", f"{name.capitalize()}. {texts.get(name, '')}") for name in (*hero.conditions, *hero.boons)
    )
    yield from _boast(game, hero)
    if renown.feats:
        yield heading("Feats")
    yield from (bullet(f"{content.feats[key].name}.", f" {content.feats[key].text}") for key in renown.feats)
    yield from _pact(game, hero)
    yield from _spells(game, hero)
    artifacts = [slot.thing for slot in sheet.slots if slot.thing.kind in content.artifacts]
    if artifacts:
        yield heading("Artifacts")
    yield from (bullet(f"{thing.name}.", f" {thing.text}") for thing in artifacts)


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
    lapse = (
        f"failed, {boast.stake} s goes on"
        if boast.attempted
        else f"not yet attempted, it would be shirked, for {2 * boast.stake} s"
    )
    yield entry("Wager", f"Kept, {boast.stake} s comes off the debt; {lapse}.")
