"""Which actions can be taken back; and notes, which can be written at any moment."""

from collections.abc import Iterable

from greenhack_tui.actions.offer import Offer, Offers, Param, Takes
from greenhack_tui.events import (
    advice,
    boasts,
    camp,
    characters,
    combat,
    companion,
    doors,
    dungeon,
    inventory,
    meta,
    sea,
    towns,
    travel,
)
from greenhack_tui.events.harm import ConditionEnded
from greenhack_tui.events.play import Event, Rolled
from greenhack_tui.model.terms import Situation
from greenhack_tui.rules.sight import known, visible
from greenhack_tui.table.table import Table

LONGEST_NOTE = 500
_MOVES = (
    dungeon.PartyMoved,
    combat.Moved,
    characters.LeadTaken,
    inventory.LightKindled,
    companion.HoodMoved,
    doors.MovedUp,
    doors.PlacesTaken,
    doors.PlacesSwapped,
)
# An event that is not listed counts as showing something, so that a new one is safe until it has been thought about.
_TELL_NOTHING = (
    *_MOVES,
    meta.NoteWritten,
    meta.TakenBy,
    advice.HomewardSet,
    advice.SetbackNoted,
    companion.LifestyleChosen,
    companion.PassingChanged,
    companion.Retained,
    companion.LoadChanged,
    companion.EveningChosen,
    characters.HeroNamed,
    characters.SkillsChosen,
    characters.LanguageChosen,
    characters.PartyFormed,
    characters.OrdersGiven,
    characters.HirelingLeft,
    inventory.ItemBought,
    inventory.ItemSold,
    inventory.Outfitted,
    inventory.LayoutRemembered,
    inventory.ItemTaken,
    inventory.ItemGiven,
    inventory.ItemDropped,
    inventory.ItemDrawn,
    inventory.ItemUsedUp,
    inventory.PackArranged,
    inventory.ArmsChosen,
    inventory.WeaponLoaded,
    inventory.LightWentOut,
    inventory.SkinFilled,
    inventory.CoinsPocketed,
    inventory.CoinsDropped,
    inventory.CoinsGiven,
    inventory.CoinsSettled,
    dungeon.PaceSet,
    dungeon.Hurried,
    dungeon.RepackingBegan,
    dungeon.LootLeft,
    dungeon.Noted,
    combat.ActionSpent,
    combat.MoveBegan,
    combat.Shouldered,
    combat.SetDown,
    boasts.BoastMade,
    boasts.BoastAttempted,
    boasts.BoastAdvanced,
    boasts.BoastLost,
    boasts.FavorChanged,
    camp.DebtPaid,
    camp.JournalSold,
    towns.TreasureSold,
    towns.JobTaken,
    towns.InstalmentMet,
    towns.Promoted,
    travel.MountBought,
    travel.MountLost,
    travel.ItemsStored,
    travel.GallopBegan,
    sea.CrewChanged,
    sea.CrewPaid,
    sea.RigChanged,
    sea.PortageChanged,
    sea.HullMended,
    sea.ShipLost,
)


def _tells_nothing(event: Event, heroes: Iterable[str]) -> bool:
    if isinstance(event, dungeon.RoomEntered):
        return event.why == "crossed"
    if isinstance(event, combat.TurnBegan):
        return event.who in heroes
    return isinstance(event, (*_TELL_NOTHING, combat.TurnEnded, ConditionEnded))


def why_it_stands(table: Table, events: Iterable[Event]) -> str | None:
    """Why an action that made these events cannot be undone, if it cannot."""
    events = list(events)
    if any(isinstance(event, Rolled | meta.DiceCalled) for event in events):
        return "The last thing that happened took dice, and they stand."
    if not events or not all(_tells_nothing(event, table.state.characters) for event in events):
        return "The last thing you did showed you something, so it stands."
    return None


def glimpse(before: Table, after: Table) -> None:
    """Marks a move that has brought unmapped ground or a foe into sight."""
    events = [event for event, _ in after.events]
    moved = before.state.phase is Situation.EXPLORING and any(isinstance(event, _MOVES) for event in events)
    if moved and not why_it_stands(after, events):
        now, was = visible(after), visible(before)
        foes = (each for each in after.level.monsters.values() if each.up and each.at in now)
        if not known(after) <= known(before) or any(each.at not in was for each in foes):
            after.emit(meta.Glimpsed(), seen=False)


def note(table: Table) -> Offers:
    yield Offer(
        "note",
        "Write a note",
        lambda text: table.emit(meta.NoteWritten(text)),
        detail="In your own words, for the chronicle.",
        params={"text": Param(Takes.TEXT, "Still alive.", LONGEST_NOTE)},
    )
