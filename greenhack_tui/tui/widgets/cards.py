"""Newly rolled heroes: who each is, what their numbers come to, and the dice that rolled them."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.events.play import Record, Rolled
from greenhack_tui.front.portrait import SAVE_USES, USES, best_at, portrait
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import BLACK, BLUE, CHOSEN, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, VIOLET, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.glyphs import hero_colour
from greenhack_tui.views.abilities import USUAL_TARGET
from greenhack_tui.views.things import Hero
from greenhack_tui.views.view import View

_CREATION = ("attribute", "starting-hp", "languages", "starting-silver")
_NARROWEST, _WIDEST, _GUTTER = 27, 50, 3
_WIDEST_PROSE = 104
_ROOMY = 38
"""The width from which a card has room to say what each attribute and Save is for."""
Rolls = dict[tuple[str | None, str], list[Rolled]]
Lines = list[list[Span]]


def creation_rolls(records: Sequence[Record]) -> Rolls:
    rolls: Rolls = {}
    for record in records:
        if isinstance(event := record.event, Rolled) and event.why in _CREATION:
            rolls.setdefault((event.who, event.why), []).append(event)
    return rolls


def _score(score: int, on: str = BLACK) -> Span:
    return f"{score:+}", ink(GREEN if score > 0 else RED if score < 0 else TEXT, on, bold=True)


def _odds(chance: float) -> Span:
    return f" {percent(chance):>3}", ink(odds_colour(chance))


def dice_lines(hero: Hero, rolls: Rolls, width: int) -> Lines:
    """Returns the faces of every die that was rolled for a hero."""
    if any((hero.id, why) not in rolls for why in _CREATION):
        return []
    thrown, (hp, *_), (slots, *_), (silver, *_) = (rolls[hero.id, why] for why in _CREATION)
    kept = zip(Attribute, thrown[-len(Attribute) :], strict=True)
    parts = [f"{attribute}\xa0{rolled.faces[0]}-{rolled.faces[1]}" for attribute, rolled in kept]
    if len(thrown) > len(Attribute):
        parts.append("(rerolled)")
    parts += [f"HP\xa0{'+'.join(map(str, hp.faces))}", f"languages\xa0{slots.total}"]
    faces = " ".join(f"{face}!" if face == silver.dice.sides else str(face) for face in silver.faces)
    return wrapped([(f"Dice: {' '.join(parts)} silver\xa0{silver.total}: {faces}", ink(FAINT))], width)


def _character(game: Game, hero: Hero, width: int) -> list[Lines]:
    """Returns the paragraphs on who a hero is. Any of them may be empty."""
    told = portrait(game, hero)
    knacks: Lines = []
    for lead, colour, activities in (("Good at ", GREEN, told.good), ("Bad at ", RED, told.bad)):
        if activities:
            knacks += wrapped([(lead, ink(colour)), (", ".join(activities), ink())], width, 1)
    background = wrapped([(told.background, ink(VIOLET))], width) if told.background else []
    return [wrapped([(told.task, ink())], width), knacks, background]


def _numbers(view: View, hero: Hero, width: int, *, fully: bool) -> Lines:
    """Returns each attribute and Save with its odds; `fully`, with what the attribute is for."""
    sheet, abilities, lines = view.sheet(hero.id), view.abilities(hero.id), Lines()
    saves = Lines()
    for attribute, save in zip(Attribute, Save, strict=True):
        tested = [(f"{attribute:<5}", ink(MUTED)), _score(sheet.attributes[attribute])]
        tested.append(_odds(abilities.tests[attribute].chance))
        saved = [(f"{save.capitalize():<9}", ink(MUTED)), (str(sheet.saves[save]), ink())]
        saved.append(_odds(abilities.saves[save].chance))
        if fully and width >= _ROOMY:
            lines.append([*tested, (f" to {USES[attribute]}", ink(MUTED))])
            saves.append([*saved, (f" {SAVE_USES[save]}", ink(MUTED))])
        else:
            lines.append([*tested, ("   " if width > _NARROWEST + 1 else " ", ink()), *saved])
    return lines + saves


def _learning(game: Game, hero: Hero, width: int, *, fully: bool) -> list[Lines]:
    """Returns the skills, and then the languages; `fully`, with what each skill does."""
    sheet = game.view.sheet(hero.id)
    if fully:
        texts = [
            [(name, ink(BLUE)), (f" {game.content.skills[key].text}", ink(MUTED))] for key, name in sheet.skills.items()
        ]
    else:
        texts = [[(", ".join(sheet.skills.values()), ink(BLUE))]]
    reserve = f"; {sheet.reserve:g} in reserve" if sheet.reserve else ""
    languages = [("Speaks ", ink(MUTED)), (", ".join(sheet.languages) + reserve, ink())]
    return [[line for text in texts for line in wrapped(text, width, 1)], wrapped(languages, width, 1)]


def _card(game: Game, hero: Hero, rolls: Rolls, width: int, *, fully: bool) -> list[Lines]:
    view, told = game.view, portrait(game, hero)
    name = [(hero.name, ink(hero_colour(view, hero), bold=True)), (f" {told.role}", ink(GOLD))]
    purse = rolls.get((hero.id, "starting-silver"))
    means = [(f"{hero.max_hp} HP", ink(bold=True)), (f", {purse[0].total} silver" if purse else "", ink(MUTED))]
    return [
        wrapped(name, width) + wrapped([(told.traits.capitalize(), ink(FLAME))], width),
        *_character(game, hero, width),
        [means, *_numbers(view, hero, width, fully=fully)],
        *_learning(game, hero, width, fully=fully),
        dice_lines(hero, rolls, width),
    ]


def _party_lines(game: Game, width: int) -> Lines:
    """Returns whom the party looks to for each activity, and what the odds on the cards are of."""
    spans: list[Span] = []
    for activity, names in best_at(game):
        spans += [(f"{activity.capitalize()}: ", ink(MUTED)), (f"{names or 'no one'}.  ", ink(TEXT if names else RED))]
    odds = f"An attribute's odds are against {USUAL_TARGET}, the usual difficulty. A Save passes on its number or more."
    return [[("Who is best", ink(GOLD, bold=True))], *wrapped(spans, width), *wrapped([(odds, ink(FAINT))], width)]


def paint_cards(canvas: Canvas, area: Region, game: Game, rolls: Rolls, story: str) -> bool:
    """Paints a card for each hero, side by side and level with each other. Returns False if they do not fit."""
    heroes = game.view.heroes
    width = min(_WIDEST, (area.width + _GUTTER) // len(heroes) - _GUTTER)
    if width < _NARROWEST:
        return False
    for fully, gap in ((True, 1), (False, 1), (False, 1 if size_of(canvas) is Size.SMALL else 0)):
        cards = [_card(game, hero, rolls, width, fully=fully) for hero in heroes]
        heights = [max(map(len, parts)) for parts in zip(*cards, strict=True)]
        if (spare := area.height - sum(height + gap for height in heights if height) + gap) >= 0:
            break
    else:
        return False
    left = area.x + (area.width + _GUTTER - len(heroes) * (width + _GUTTER)) // 2
    prose = min(_WIDEST_PROSE, area.right - left)
    party, opening = _party_lines(game, prose), [*wrapped([(story, ink(BLUE))], prose), []]
    party = party if len(heroes) > 1 and spare > len(party) else []
    opening = opening if story and spare > len(party) + len(opening) else []
    y = area.y + (spare - len(party) - len(opening)) // 2
    y = canvas.lines(Region(left, y, prose, len(opening)), opening)
    for height, parts in zip(heights, zip(*cards, strict=True), strict=True):
        for number, lines in enumerate(parts):
            canvas.lines(Region(left + number * (width + _GUTTER), y, width, height), lines)
        y += height + gap if height else 0
    canvas.lines(Region(left, y + 1 - gap, area.right - left, len(party)), party)
    return True


def _paint_roster_row(canvas: Canvas, row: Region, game: Game, hero: Hero, on: str) -> None:
    view = game.view
    told, names = portrait(game, hero), max(width_of(each.name) for each in view.heroes)
    canvas.fill(row, ink(on=on))
    canvas.put(row.x, row.y, "▸" if on == CHOSEN else "", ink(FLAME, on))
    canvas.put(row.x + 2, row.y, hero.name, ink(hero_colour(view, hero), on, bold=True))
    spans = [
        (f"{told.role:<12}", ink(GOLD, on)),
        (f"{hero.max_hp:>2} HP  ", ink(TEXT, on)),
        (told.traits, ink(FLAME, on)),
    ]
    canvas.spans(row.x + names + 4, row.y, spans, row.width - names - 4)


def paint_roster(canvas: Canvas, area: Region, game: Game, shown: Hero, show: Callable[[int], object]) -> None:
    """Paints a row for each hero, and under them all about one. A click on a row calls `show` with its number."""
    view = game.view
    for number, hero in enumerate(view.heroes):
        row = Region(area.x, area.y + number, area.width, 1)
        _paint_roster_row(canvas, row, game, hero, CHOSEN if hero.id == shown.id else BLACK)
        canvas.button(row, partial(lambda number, x, y: show(number), number))
    top, half = area.y + len(view.heroes) + 1, area.width // 2
    canvas.rule(top - 1)
    left = Region(area.x, top, half - 2, area.bottom - top)
    right = Region(area.x + half + 1, top, area.width - half - 1, left.height)
    _paint_paragraphs(canvas, left, _character(game, shown, left.width))
    for fully in (True, False):
        parts = [_numbers(view, shown, right.width, fully=fully), *_learning(game, shown, right.width, fully=fully)]
        if sum(map(len, parts)) <= right.height:
            break
    _paint_paragraphs(canvas, right, parts)


def _paint_paragraphs(canvas: Canvas, area: Region, paragraphs: Sequence[Lines]) -> None:
    """Paints paragraphs, with blank lines between them if there is room."""
    spaced = [line for each in paragraphs if each for line in ([], *each)][1:]
    canvas.lines(area, spaced if len(spaced) <= area.height else [line for each in paragraphs for line in each])
