"""A hero's character sheet."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.tui import keymap
from greenhack_tui.tui.screens.reader import Reader, manual
from greenhack_tui.views.things import Hero

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.flow import Flow


class SheetScreen(Reader):
    HINTS = "←→ hero|↑↓ scroll|Esc back"

    def __init__(self, flow: "Flow", number: int | None = None) -> None:
        assert flow.game
        game, heroes = flow.game, flow.game.view.heroes
        actor = game.view.round.actor if game.view.round else None
        acting = next((index for index, hero in enumerate(heroes) if hero.id == actor), 0)
        self._number = (acting if number is None else number) % len(heroes)
        hero = heroes[self._number]
        title = f"{hero.name}, Level {game.view.renown(hero.id).level}, {hero.hp}/{hero.max_hp} HP"
        super().__init__(flow, title, lambda width: list(manual("\n".join(_rows(game, hero)), width)))

    def press(self, key: str) -> None:
        if key in (*keymap.LEFT, *keymap.RIGHT, "tab"):
            self.flow.pop()
            self.flow.push(SheetScreen(self.flow, self._number + (-1 if key in keymap.LEFT else 1)))
        else:
            super().press("escape" if key == "@" else key)


def _rows(game: Game, hero: Hero) -> Iterator[str]:
    content, sheet, renown = game.content, game.view.sheet(hero.id), game.view.renown(hero.id)
    scores = {
        each: score - sheet.strength_lost * (each is Attribute.STRENGTH) for each, score in sheet.attributes.items()
    }
    yield "Attributes :: " + ", ".join(f"{each} {score:+}" for each, score in scores.items())
    yield "Saves :: " + ", ".join(f"{each.capitalize()} {sheet.saves[each]}" for each in Save)
    yield f"Dodges on :: {sheet.dodging} or more, with armor and shield"
    yield "Skills :: " + ", ".join(sheet.skills.values())
    yield "Languages :: " + ", ".join([*sheet.languages, *[f"{sheet.reserve:g} not yet chosen"] * bool(sheet.reserve)])
    texts = {kind.name: kind.text for kind in content.conditions.values()}
    yield from (f"Just now :: {name.capitalize()}. {texts.get(name, '')}" for name in (*hero.conditions, *hero.boons))
    yield from _boast(game, hero)
    yield from ["# Feats"] * bool(renown.feats)
    yield from (f"- **{content.feats[key].name}.** {content.feats[key].text}" for key in renown.feats)
    if god := content.gods.get(renown.god):
        yield f"# Pactmage of {god.name}, Favor {renown.favor:+}"
        yield f"Gifts :: {god.gifts}"
        yield f"Vow :: {god.taboo}"
        yield (
            f"Contact :: {god.contact}, who has a present for you at the camp, or at its shrines on the coast, "
            "while Favor is above 0."
        )
    elif renown.devoted:
        names = " or ".join(content.gods[key].name for key in renown.devoted)
        yield from ("# Pact", f"{names} would make one, at its shrine or a delve's camp.")
    yield from ["# Spells"] * bool(renown.spells)
    for known in renown.spells:
        spell, source = content.spells[known.spell], "tome" if known.source.startswith("Tome") else known.source.lower()
        yield f"- **{spell.name}** ({source}{', cast today' * known.spent}). {spell.text}"
    artifacts = [slot.thing for slot in sheet.slots if slot.thing.kind in content.artifacts]
    yield from ["# Artifacts"] * bool(artifacts)
    yield from (f"- **{thing.name}.** {thing.text}" for thing in artifacts)


def _boast(game: Game, hero: Hero) -> Iterator[str]:
    yield "# Boast"
    boast = next((each for each in game.view.boasts if each.who == hero.id), None)
    if not boast:
        shirked = game.view.renown(hero.id).disgraced
        yield (
            "Shirked one, and may never make another."
            if shirked
            else "None is pending. V makes one, above ground or after a rest."
        )
        return
    yield f"To :: {boast.text}. {boast.counts}"
    yield f"So far :: {boast.progress} of {boast.goal}, due by {boast.due}"
    yield f"Bonus :: {boast.bonus}" + (f"; dedicated to {game.content.gods[boast.god].name}" if boast.god else "")
    lapse = (
        f"failed, {boast.stake} s goes on"
        if boast.attempted
        else f"not yet attempted, it would be shirked, for {2 * boast.stake} s"
    )
    yield f"Wager :: Kept, {boast.stake} s comes off the debt; {lapse}."
