"""The player's own dice: what is asked for, and reading what they type."""

import re

from greenhack_tui.actions.offer import Offer, Offers, Param, Takes
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.setup import Throw
from greenhack_tui.table.dice import FacesWanted
from greenhack_tui.table.table import Table

THROW = "dice"
_LONGEST = 120


def asking(table: Table, wanted: FacesWanted) -> str:
    """`Ada, attack: throw a d20, needing 11.`"""
    what = wanted.why.replace("deaths-door", "Death's Door").replace("-", " ")
    subject = f"{table.name(wanted.who)}, {what}" if wanted.who else what
    subject = subject if table.is_character(wanted.who or "") else subject[0].upper() + subject[1:]
    dice = f"{wanted.count}d{wanted.sides}" if wanted.count > 1 else f"a d{wanted.sides}"
    return f"{subject}: throw {dice}{f', against {wanted.needs}' * (wanted.needs is not None)}."


def read_faces(typed: str, throw: Throw) -> tuple[int, ...]:
    """A d10's 0 is a 10."""
    words = re.split(r"[\s,+]+", typed.strip(" ,+"))
    faces = tuple((int(word) or 10 * (throw.sides == 10)) if word.isdecimal() else 0 for word in words)
    if len(faces) != throw.count or not all(1 <= face <= throw.sides for face in faces):
        many = f"{throw.count} numbers, with spaces between," if throw.count > 1 else "one number"
        raise Refusal(f"Give {many} from 1 to {throw.sides}, as thrown, with nothing added.")
    return faces


def dice(table: Table) -> Offers:
    """`Game` runs it. By default the game throws for the player."""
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
