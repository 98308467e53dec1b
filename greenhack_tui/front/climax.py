"""The dungeon's master, prize and twist in words, for the screens and line mode."""

from greenhack_tui.model.story import Fate
from greenhack_tui.views.climax import Aim, TwistClock


def aim_in_brief(aim: Aim) -> str:
    if aim.gone:
        return f"{aim.prize}: gone"
    return f"{aim.prize}: taken" if aim.taken else f"{aim.prize}, level {aim.depth}"


def aim_in_full(aim: Aim) -> str:
    prize = f"the {aim.prize[0].lower()}{aim.prize[1:]}"
    if aim.gone:
        return f"You have parted with {prize}."
    if aim.taken:
        return f"Bring {prize} out."
    holder = {None: "from", Fate.SLAIN: "left by the late"}.get(aim.fate, "left by")
    return f"Take {prize}, {aim.silver} s, {holder} {aim.master} on level {aim.depth}."


def twist_in_brief(twist: TwistClock) -> str:
    return f"{twist.name} {twist.count}/{twist.every}" if twist.every > 1 else twist.name


def rumours(aim: Aim) -> tuple[str, ...]:
    """Returns the rumours that are still of use."""
    return () if aim.taken or aim.fate else aim.rumours
