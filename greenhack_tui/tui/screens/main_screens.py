"""Which screen each phase of a game has. Each is imported when it is first wanted, so a start loads only one."""

from greenhack_tui.model.terms import Situation
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.screens.dungeon.screen import DungeonScreen


def main_screen(phase: Situation | None) -> type[Screen]:
    """Returns the class of the screen for a `View.phase`, or with no game of the title screen."""
    match phase:
        case None:
            from greenhack_tui.tui.screens.title import TitleScreen

            return TitleScreen
        case Situation.CREATION:
            from greenhack_tui.tui.screens.creation import CreationScreen

            return CreationScreen
        case Situation.OUTFITTING | Situation.CAMP:
            from greenhack_tui.tui.screens.camp import CampScreen

            return CampScreen
        case Situation.TOWN:
            from greenhack_tui.tui.screens.town import TownScreen

            return TownScreen
        case Situation.WILDS:
            from greenhack_tui.tui.screens.world import WorldScreen

            return WorldScreen
        case Situation.SIGHTING | Situation.NAVAL:
            from greenhack_tui.tui.screens.naval import NavalScreen

            return NavalScreen
        case Situation.OVER:
            from greenhack_tui.tui.screens.ending import EndingScreen

            return EndingScreen
    return DungeonScreen
