"""The player's own dice: what is asked for, and reading what they type."""

import re

from greenhack_tui.actions.offer import Offer, Offers, Param, Takes
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.setup import Throw
from greenhack_tui.table.dice import FacesWanted
from greenhack_tui.table.table import Table

THROW = "dice"
_LONGEST = 800
"""Enough for the most dice that a pack may ask for, doubled."""


def asking(table: Table, wanted: FacesWanted) -> str:
    """Returns the request for a throw: `Ada, attack: throw a d20, for 11 or more.`"""
    what = wanted.why.replace("deaths-door", "Death's Door").replace("-", " ")
    who, state = wanted.who or "", table.state
    # Some rolls are for someone who is not yet with the party, or on any map.
    present = table.is_character(who) or (state.place in state.levels and who in table.level.monsters)
    subject = f"{table.name(who)}, {what}" if present else what
    subject = subject if table.is_character(who) else subject[0].upper() + subject[1:]
    dice = f"{wanted.count}d{wanted.sides}" if wanted.count > 1 else f"a d{wanted.sides}"
    needs = "" if wanted.needs is None else f", for {wanted.needs} or more"
    return f"{subject}: throw {dice}{needs}."


def read_faces(typed: str, throw: Throw) -> tuple[int, ...]:
    """Reads the faces that the player typed. A d10's 0 is a 10, and a d100's 00 is 100."""
    words = re.split(r"[\s,+]+", typed.strip(" ,+"))
    zero = throw.sides if throw.sides in (10, 100) else 0
    faces = tuple((int(word) or zero) if word.isdecimal() else 0 for word in words)
    if len(faces) != throw.count or not all(1 <= face <= throw.sides for face in faces):
        many = f"{throw.count} numbers, with spaces between," if throw.count > 1 else "one number"
        raise Refusal(f"Give {many} from 1 to {throw.sides}, as thrown, with nothing added.")
    return faces


def dice(table: Table) -> Offers:
    """Offers the throw that is waited for, which `Game` runs. By default the game throws for the player."""
    if throw := table.state.throw:
        die = table.dice(table.state.seed, -len(throw.faces) - 1 - 1000 * table.state.rolls, THROW)
        faces = " ".join(str(die(throw.sides)) for _ in range(throw.count))
        yield Offer(
            THROW,
            throw.asked,
            lambda faces: read_faces(faces, throw),
            detail=" ".join(throw.told),
            params={"faces": Param(Takes.TEXT, faces, _LONGEST)},
        )
