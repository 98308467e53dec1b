"""The menu on Esc, and what is in it that no one screen owns."""

from functools import partial

from attrs import evolve

from greenhack_tui.actions.undoing import LONGEST_NOTE
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import attempt
from greenhack_tui.front.records import branching, keepsakes
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.settings import settings_menu
from greenhack_tui.store.read_only import ONLY_WATCHING
from greenhack_tui.tui import keymap
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.inventory import PacksScreen
from greenhack_tui.tui.screens.party import party_menu
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.screens.reader import help_page, journal_page, messages_page, rules_page
from greenhack_tui.tui.screens.sheet import SheetScreen
from greenhack_tui.views.seeds import shown_seed

_SAVED = "The game is saved after every action."
_SHOWN = {"right": "→", "left": "←", "up": "↑", "down": "↓", "space": "Space", "home": "Home", "end": "End"}


def write_note(flow: ScreenFlow) -> None:
    if flow.watched:
        flow.notice = ONLY_WATCHING
        return
    flow.ask("A note, for the chronicle", LONGEST_NOTE, lambda text: flow.do("note", {"text": text}), lambda: None)


def game_menu(flow: ScreenFlow) -> None:
    game = flow.game
    assert game
    view = game.view
    choices = [Choice("Carry on", lambda: None), Choice("Help", lambda: flow.push(help_page(flow)))]
    if "tidy" in game.kinds:
        choices.append(Choice("Packs", lambda: flow.push(PacksScreen(flow))))
    if view.heroes:
        choices.append(Choice("Character sheets", lambda: flow.push(SheetScreen(flow))))
    if view.coast:
        choices.append(Choice("Journal", lambda: flow.push(journal_page(flow))))
    choices.append(Choice("The party: orders and reputation", lambda: party_menu(flow)))
    if not flow.watched:
        choices += [offered(flow, game.offers("undo")[0]), Choice("Write a note", partial(write_note, flow), key=":")]
    choices += [
        Choice("Messages", lambda: flow.push(messages_page(flow))),
        *keepsakes(flow, game),
        Choice("Rules", lambda: flow.push(rules_page(flow))),
        Choice("Settings", lambda: settings_menu(flow)),
        Choice("Title screen", lambda: flow.open(None), detail=_SAVED),
        Choice("Quit", flow.quit, detail=_SAVED),
    ]
    flow.menu(", ".join([f"Seed {shown_seed(view)}", *view.marks]), choices)


def replay_key(flow: ScreenFlow, replay: Replay, key: str) -> bool:
    """Runs the replay control that the key stands for, and returns whether there is one. Enter lists them."""

    def control(choice: Choice) -> None:
        attempt(flow, choice.run)
        flow.follow()

    controls = [evolve(each, run=partial(control, each)) for each in replay.controls()]
    controls.insert(3, branching(flow, replay))
    key = {**keymap.KEYPAD, "h": "left", "l": "right", "k": "up", "j": "down"}.get(key, key)
    if key == "enter":
        replay.live = False
        flow.menu("Replay", [evolve(each, key="", cost=_SHOWN.get(each.key, each.key)) for each in controls])
    elif choice := next((each for each in controls if each.key == key), None):
        flow.notice = choice.refusal or ""
        if not choice.refusal:
            choice.run()
    return key == "enter" or any(each.key == key for each in controls)
