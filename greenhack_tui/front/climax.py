"""The dungeon's master, prize and twist in words, for the screens and line mode."""

from greenhack_tui.model.story import Fate
from greenhack_tui.model.words import in_a_sentence, the, uncapitalized
from greenhack_tui.views.climax import Aim, TwistClock


def aim_in_brief(aim: Aim) -> str:
    if aim.gone:
        return f"{aim.prize}: gone"
    return f"{aim.prize}: taken" if aim.taken else f"{aim.prize}, level {aim.depth}"


def aims_in_brief(aim: Aim) -> list[str]:
    """Returns brief wordings, best first. While the master holds the prize, all but the last name them."""
    if aim.taken or aim.fate:
        return [aim_in_brief(aim)]
    return [f"{aim.master}: {aim_in_brief(aim)}", f"{aim.master}, level {aim.depth}", aim.master, aim_in_brief(aim)]


def aim_in_full(aim: Aim) -> str:
    prize = the(uncapitalized(aim.prize))
    if aim.gone:
        return f"You have parted with {prize}."
    if aim.taken:
        return f"Bring {prize} out."
    holder = {None: "from", Fate.SLAIN: "left by the late"}.get(aim.fate, "left by")
    return f"Take {prize}, {aim.silver} s, {holder} {in_a_sentence(aim.master)} on level {aim.depth}."


def twist_in_brief(twist: TwistClock) -> str:
    if twist.count >= twist.every:
        return f"{twist.name}: spent here"
    # A scene may set the clock back past its start.
    if twist.count < 0:
        return f"{twist.name} in {twist.every - twist.count}"
    return f"{twist.name} {twist.count}/{twist.every}" if twist.every > 1 else twist.name


def rumours(aim: Aim) -> tuple[str, ...]:
    """Returns the rumours that are still of use."""
    return () if aim.taken or aim.fate else aim.rumours
