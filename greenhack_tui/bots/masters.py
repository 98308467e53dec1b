"""How a bot answers a dungeon's master: by blade, or by word or theft."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.estimates import odds_against
from greenhack_tui.game import Game

BLADE, BANE = "blade", "bane"
"""The ids of the choices in a master's scene that end the talk, and that open the fight with a bane."""
_WORDS = ("want", "truce", "fear", "word")
"""The ids of those that ask for a hearing."""
_FAIR_ODDS = 0.5


def face_the_master(game: Game, nerve: float, *, talks: bool, by_word: bool = False) -> Offer | None:
    """Returns the first choice in a master's scene, or None if that is not what is asked.

    It fights if the odds against it are within its nerve. Otherwise it takes the likeliest way round a fight,
    or with `by_word` the likeliest way to a hearing, if that has fair odds or is no worse.
    """
    answers = {each.variant: each for each in game.legal("answer")}
    if BLADE not in answers or not game.view.climax.aim:
        return None
    others = [each for key, each in answers.items() if key not in (BLADE, BANE) and not each.hidden]
    best = max(others, key=lambda each: (each.likelihood, not each.cost.hp), default=None)
    word = max((answers[key] for key in _WORDS if key in answers), key=lambda each: each.likelihood, default=None)
    if by_word and word and best and word.likelihood >= min(_FAIR_ODDS, best.likelihood):
        return word
    if odds_against(game.view) <= nerve:
        return answers.get(BANE, answers[BLADE])
    if talks and best and (best.likelihood >= _FAIR_ODDS or not nerve):
        return best
    return answers[BLADE]
