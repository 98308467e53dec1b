"""What keys and clicks do on the map screen."""

from collections.abc import Callable, Sequence
from functools import partial

from greenhack_tui.actions import registry
from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.in_view import in_view
from greenhack_tui.model.grid import Square
from greenhack_tui.tui import keymap
from greenhack_tui.tui.screens.aiming import must_aim
from greenhack_tui.tui.screens.base import Handlers
from greenhack_tui.tui.screens.dungeon import looking, menus
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.screens.popups import offer_menu
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.screens.side_screens import (
    open_boasts,
    open_finder,
    open_journal,
    open_packs,
    open_party,
    open_sheets,
)

_ATTACKS = ("attack", "shoot", "close")
"""What a click on a foe stands for."""
_SHOWN_FIRST = ("maneuver", "negotiate")
"""Kinds whose offers differ widely in effect, so that a key takes one only if its terms are on the screen."""


def press(screen: MapScreen, key: str) -> None:
    if screen.cursor:
        handler = _while_looking(screen, screen.cursor).get(key)
    elif screen.must_choose:
        way_out = screen.way_out if key == "escape" else None
        leave = partial(screen.flow.choose, way_out) if way_out else None
        handler = leave or _pages(screen).get(key) or partial(_choose, screen, key)
    else:
        handler = _step_or_row(screen, key) or _pages(screen).get(key) or _action(screen, key)
    if handler:
        handler()


def _pages(screen: MapScreen) -> Handlers:
    """The keys that open a page or a menu, in any situation."""
    flow = screen.flow
    handlers: Handlers = {
        "escape": flow.game_menu,
        "x": partial(looking.start, screen),
        "i": partial(open_packs, flow),
        "m": lambda: flow.push(messages_page(flow)),
        "@": partial(open_sheets, flow),
        "!": screen.magic_menu,
        "V": partial(open_boasts, flow),
        "O": partial(open_party, flow),
        "L": partial(menus.left_behind, screen),
    }
    if screen.view.coast:
        handlers["J"] = partial(open_journal, flow)
    return handlers


def _step_or_row(screen: MapScreen, key: str) -> Callable[[], object] | None:
    """What an arrow, or the key of a row under the map, does while exploring or fighting."""
    if direction := keymap.MOVES.get(key):
        if screen.has_the_move:
            return partial(screen.flow.do, f"step {direction}")
        return partial(looking.move, screen, screen.view.mover.at, direction)
    return partial(_take_row, screen, keymap.ROWS.index(key)) if key in keymap.ROWS else None


def _action(screen: MapScreen, key: str) -> Callable[[], object] | None:
    """What any other key does while exploring or fighting."""
    if key in screen.keys:
        return partial(_take_key, screen, key)
    handlers: Handlers = {
        "/": partial(open_finder, screen.flow),
        "tab": partial(_next_target, screen, 1),
        "shift+tab": partial(_next_target, screen, -1),
        "enter": partial(menus.all_offers, screen),
    }
    if screen.view.round:
        handlers["N"] = partial(menus.who_is_next, screen)
    return handlers.get(key)


def _take_row(screen: MapScreen, number: int) -> None:
    if number < len(rows := screen.row_actions()):
        rows[number]()
    else:
        screen.flow.notice = "There is no offer in that row. Enter lists what can be done."


def _while_looking(screen: MapScreen, cursor: Square) -> Handlers:
    table = screen.flow.table
    pointing: Handlers = {"p": partial(_point, screen, table.point, cursor)} if table else {}
    return pointing | {
        **{key: partial(looking.move, screen, cursor, direction) for key, direction in keymap.MOVES.items()},
        "tab": partial(looking.jump, screen, cursor, 1),
        "shift+tab": partial(looking.jump, screen, cursor, -1),
        "enter": partial(_go_to_cursor, screen, cursor),
        "escape": partial(looking.stop, screen),
        "x": partial(looking.stop, screen),
    }


def _point(screen: MapScreen, point: Callable[[Square], None], cursor: Square) -> None:
    looking.stop(screen)
    point(cursor)


def _go_to_cursor(screen: MapScreen, cursor: Square) -> None:
    looking.stop(screen)
    if (table := screen.flow.table) and not table.has_the_move:
        table.point(cursor)
    elif cursor != screen.view.mover.at and not screen.must_choose:
        click(screen, cursor)


def _choose(screen: MapScreen, key: str) -> None:
    """Gives the key to the list of choices at a meeting or a question."""
    if choice := screen.chooser.press(key, screen.choices()):
        choice.run()
    elif key == "space":
        screen.flow.notice = "This is a choice to make: arrows, then Enter."


def _next_target(screen: MapScreen, by: int) -> None:
    if target := screen.target:
        foes = [seen.foe for seen in in_view(screen.view) if seen.foe]
        screen.aimed = foes[(foes.index(target) + by) % len(foes)]


def click(screen: MapScreen, square: Square) -> None:
    foe = next((foe for foe in screen.view.foes if foe.at == square), None)
    if screen.must_choose or square == screen.view.mover.at:
        looking.look_at(screen, square)
    elif foe and screen.view.round:
        screen.aimed = foe.id
        _take_kind(screen, _ATTACKS)
    else:
        screen.go_to(square)


def _take_key(screen: MapScreen, key: str) -> None:
    _take_kind(screen, meant_by(screen, key))


def meant_by(screen: MapScreen, key: str) -> tuple[str, ...]:
    """The kinds of offer that a key means here: those it is shown beside, or failing that all it stands for."""
    keys = screen.keys
    own = tuple(kind for kind in keys[key] if keymap.key_for(keys, kind) == key)
    first = next((offer.kind for offer in screen.advised if offer.kind in own), None)
    if first and first != "approach" and "approach" in own:
        return (first,)
    return own if own == keys[key] or any(map(screen.game.offers, own)) else keys[key]


def _take_kind(screen: MapScreen, kinds: tuple[str, ...]) -> None:
    """Opens the menu that these kinds of offer have to themselves, or else takes the best of them."""
    flow, game = screen.flow, screen.game
    if "approach" in kinds and (features := screen.view.features):
        offers = [offer for kind in kinds if kind != "enter" for offer in game.offers(kind)]
        _choose_among(screen, features[0].name.capitalize(), offers, features[0].text)
    elif "trap" in kinds and (traps := game.offers("trap")):
        _choose_among(screen, registry.title("trap"), traps)
    elif "search-pack" in kinds:
        open_finder(flow)
    else:
        _take_best(screen, kinds)


def _choose_among(screen: MapScreen, title: str, offers: Sequence[Offer], text: str = "") -> None:
    """Opens a menu of the offers. A lone one needs none if it is refused, or its terms are shown under the map."""
    if len(offers) == 1 and (offers[0].refusal or any(each.id == offers[0].id for each in screen.advised)):
        screen.flow.choose(offers[0])
    else:
        screen.flow.push(offer_menu(screen.flow, title, offers, text))


def _take_best(screen: MapScreen, kinds: tuple[str, ...]) -> None:
    """Takes the advised offer of these kinds, or the only one; or opens a menu of them; or says why there is none."""
    flow, game = screen.flow, screen.game
    foes, target = {foe.id for foe in screen.view.foes}, screen.target

    def is_aimed(offer: Offer) -> bool:
        return offer.target not in foes or offer.target == target or must_aim(offer)

    advised = (
        offer for offer in game.suggestions(screen.aimed) if offer.kind in kinds and _needs_no_menu(screen, offer)
    )
    offers = [offer for kind in kinds for offer in game.offers(kind) if is_aimed(offer) and not _is_dear_walk(offer)]
    legal = [offer for offer in offers if not offer.refusal]
    if best := next(filter(is_aimed, advised), None):
        flow.choose(best)
    elif legal and legal[0].kind in _SHOWN_FIRST:
        flow.push(offer_menu(flow, "Which?", offers))
    elif len(legal) > 1 and (screen.view.round or "use" in kinds) and legal[0].kind == legal[1].kind:
        flow.push(offer_menu(flow, "Which?", legal))
    elif legal:
        flow.choose(legal[0])
    elif offers:
        flow.choose(min(offers, key=lambda offer: offer.kind != "shoot"))
    else:
        flow.notice = "There is no call for that here. Enter lists what can be done."


def _needs_no_menu(screen: MapScreen, offer: Offer) -> bool:
    """Whether a key may take this advised offer at once."""
    if offer.kind in _SHOWN_FIRST:
        return any(each.id == offer.id for each in screen.advised)
    return offer.kind != "command"


def _is_dear_walk(offer: Offer) -> bool:
    """Whether it spends several actions on walking up to a foe, which a key does only when that is advised."""
    return offer.kind == "close" and len(offer.cost.actions) > 1
