"""The menu on Esc, and what is in it that no one screen owns."""

from functools import partial

from greenhack_tui.actions.undoing import LONGEST_NOTE
from greenhack_tui.front import last_round
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import attempt
from greenhack_tui.front.records import branching, keepsakes
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.settings import settings_menu
from greenhack_tui.model.values import evolve
from greenhack_tui.store.read_only import ONLY_WATCHING
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Span
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.screens.reader import Reader, help_page, messages_page, rules_page
from greenhack_tui.tui.screens.side_screens import (
    open_journal,
    open_packs,
    open_party,
    open_sheets,
)
from greenhack_tui.tui.widgets.log import LAST_ROUND_KEY, message_lines
from greenhack_tui.views.seeds import shown_seed

_SAVED = "The game is saved after every action."
_SHOWN = {"right": "→", "left": "←", "up": "↑", "down": "↓", "space": "Space", "home": "Home", "end": "End"}


def write_note(flow: ScreenFlow) -> None:
    if flow.watched:
        flow.notice = ONLY_WATCHING
        return
    flow.ask("A note, for the chronicle", LONGEST_NOTE, lambda text: flow.do("note", {"text": text}), lambda: None)


def read_last_round(flow: ScreenFlow) -> None:
    """Opens the page that tells the last Round, or closes it if it is open."""
    assert flow.game
    if isinstance(top := flow.stack[-1], Reader) and top.title == last_round.TITLE:
        flow.pop()
        return
    messages = last_round.last_round(flow.game)

    def lay_out(width: int) -> list[list[Span]]:
        return [line for each in messages for line in message_lines(each, width, whole=True)]

    if messages:
        flow.push(Reader(flow, last_round.TITLE, lay_out, from_end=True))
    else:
        flow.notice = last_round.NO_ROUND


def game_menu(flow: ScreenFlow) -> None:
    game = flow.game
    assert game
    view = game.view
    choices = [Choice("Carry on", lambda: None), Choice("Help", lambda: flow.push(help_page(flow)))]
    if flow.table:
        choices.append(Choice("The table…", partial(flow.command, "#"), key="#"))
    if "tidy" in game.kinds:
        choices.append(Choice("Packs", partial(open_packs, flow)))
    if view.heroes:
        choices.append(Choice("Character sheets", partial(open_sheets, flow)))
    if view.coast:
        choices.append(Choice("Journal", partial(open_journal, flow)))
    choices.append(Choice("The party: orders and reputation", partial(open_party, flow)))
    if not flow.watched:
        choices += [offered(flow, game.offers("undo")[0]), Choice("Write a note", partial(write_note, flow), key=":")]
    choices += [
        Choice(last_round.TITLE, partial(read_last_round, flow), key=LAST_ROUND_KEY),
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
