"""Opens the screens and menus that go over a main screen. Each is imported when it is first opened."""

from greenhack_tui.tui.screens.base import ScreenFlow


def open_packs(flow: ScreenFlow) -> None:
    from greenhack_tui.tui.screens.inventory import PacksScreen

    flow.push(PacksScreen(flow))


def open_finder(flow: ScreenFlow) -> None:
    from greenhack_tui.tui.screens.inventory import find_by_name

    find_by_name(flow)


def open_sheets(flow: ScreenFlow) -> None:
    from greenhack_tui.tui.screens.sheet import SheetScreen

    flow.push(SheetScreen(flow))


def open_journal(flow: ScreenFlow) -> None:
    from greenhack_tui.tui.screens.journal import JournalScreen

    flow.push(JournalScreen(flow))


def open_stores(flow: ScreenFlow) -> None:
    from greenhack_tui.tui.screens.stores import StoresScreen

    flow.push(StoresScreen(flow))


def open_party(flow: ScreenFlow) -> None:
    from greenhack_tui.tui.screens.party import party_menu

    party_menu(flow)


def open_boasts(flow: ScreenFlow) -> None:
    from greenhack_tui.tui.screens.boasting import boast_menu

    boast_menu(flow)
