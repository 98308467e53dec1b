"""The map screen's menus: everything on offer, and the loot left behind."""

from functools import partial

from greenhack_tui.actions import registry
from greenhack_tui.actions.kind import Group
from greenhack_tui.front import tactics
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed, plural
from greenhack_tui.tui import keymap
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.screens.popups import Menu, keyed, offer_menu, offered
from greenhack_tui.views.things import thing_name

_PAGES = {
    "!": "Spells and potions",
    "V": "Make a Boast",
    "@": "Character sheets",
    "i": "Packs",
    "x": "Look around, or go to a square",
    "L": "Loot left behind",
    "O": "Standing orders, and the marching order",
    "m": "Messages",
}


def _is_listed(kind: str, *, fighting: bool) -> bool:
    """Whether the kind is in the list of every offer, and not chosen on the map, in the packs or in its own menu."""
    group = registry.KINDS[kind].group if kind in registry.KINDS else Group.GENERAL
    return group is Group.GENERAL or (group is Group.FLOOR and fighting)


def _title(kind: str) -> str:
    entry = registry.KINDS.get(kind)
    return entry.map_title if entry and entry.map_title else registry.title(kind)


def all_offers(screen: MapScreen) -> None:
    """Opens the menu of everything on offer, the advice first. A kind with several more offers gets a submenu."""
    flow, game, keys = screen.flow, screen.game, screen.keys
    advised = screen.advised
    choices = keyed(flow, advised, keys)
    if rear := screen.rear_rank:
        choices.append(rear.menu_row())
    for kind in game.kinds:
        if not _is_listed(kind, fighting=bool(game.view.round)):
            continue
        if not (offers := [offer for offer in game.legal(kind) if offer.id not in [each.id for each in advised]]):
            continue
        key = keymap.key_for(keys, kind)
        if any(each.key == key for each in choices):
            key = ""
        title = _title(kind)
        several = Choice(
            f"{title}…",
            partial(flow.push, offer_menu(flow, title, game.offers(kind) if kind == "approach" else game.legal(kind))),
            key=key,
        )
        choices.append(several if len(offers) > 1 else offered(flow, offers[0], key))
    for key, label in _PAGES.items():
        if key != "V" or not game.view.round:
            choices.append(Choice(label, partial(screen.press, key), key=key))
    if game.view.round:
        choices.append(Choice("The last Round", partial(flow.command, ";"), key=";"))
    flow.push(Menu(flow, "What now?", choices))


def who_is_next(screen: MapScreen) -> None:
    """Opens the menu that ends the turn, with a number for each hero who could go next."""
    flow, view, choices = screen.flow, screen.view, []
    friends, _ = tactics.yet_to_act(view)
    for number, offer in enumerate(screen.game.legal("end"), 1):
        choice = offered(flow, offer, str(number))
        if hero := next((each for each in friends if each.id == offer.target), None):
            facts = [
                hero.health,
                *hero.conditions,
                f"holding {listed([each.name for each in hero.hands]) or 'nothing'}",
            ]
            if hero in tactics.on_marks(view):
                facts.append("on a marked square")
            choice = evolve(choice, detail=f"{hero.name}: {', '.join(facts)}. {offer.detail}")
        choices.append(choice)
    flow.push(Menu(flow, "Who is next?", choices))


def left_behind(screen: MapScreen) -> None:
    view, choices = screen.view, []
    for found in view.left_behind:
        thing, here = found.thing, found.depth == view.depth
        label = f"{thing_name(thing)}, {plural(thing.size, 'slot')}, level {found.depth}"
        refusal = None if here else f"It is on level {found.depth}."
        run = partial(screen.go_to, found.at)
        choices.append(
            Choice(
                label, run, f"{thing.value} s" if thing.value else "", detail=f"Go there. {thing.text}", refusal=refusal
            )
        )
    for at in view.chart.features:
        label = view.chart.names[at]
        choices.append(Choice(label[0].upper() + label[1:], partial(screen.go_to, at), detail=view.describe(at)))
    if choices:
        screen.flow.push(Menu(screen.flow, "Left behind", choices))
    else:
        screen.flow.notice = "Nothing that you have seen has been left behind."
