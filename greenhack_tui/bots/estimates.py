"""What a bot judges from the view: the party's health and means, its foes' strength, and what its jobs forbid."""

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Standing
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.view import View

_FEW_SPARES, _SAFE_WAY_HOME = 2, 0.97


def coast_of(game: Game) -> Coast:
    assert game.view.coast
    return game.view.coast


def means(view: View) -> int:
    """Returns the silver that the party could put toward the debt. Gear is sold for it only in a delve."""
    return view.wealth if view.coast else view.means


def is_short(game: Game) -> bool:
    """Whether the party has yet to get what it came for."""
    return not game.content.has_debt or means(game.view) < game.view.payoff


def health(view: View) -> float:
    return sum(hero.hp for hero in view.heroes) / sum(hero.max_hp for hero in view.heroes)


def odds_against(view: View) -> float:
    """Returns the foes' HD squared, halved for the bloodied, for each HP that the heroes have standing."""
    standing = sum(hero.hp for hero in view.heroes if hero.standing is Standing.UP)
    return sum(foe.hd**2 / (1 + foe.bloodied) for foe in view.foes if not foe.fleeing) / max(1, standing)


def is_short_of_light(view: View) -> bool:
    """Whether it is time to turn back: on the last light below level 1, or with poor odds of a lit way home."""
    spares = view.clocks.spare_lights
    if spares < (view.depth > 1):
        return True
    home = view.instruments.to_surface if spares <= _FEW_SPARES else None
    return home is not None and home.lasts_with_spares < _SAFE_WAY_HOME


def is_near_a_step(view: View) -> bool:
    """Whether one more Turn of standing still would bring the alarm's next step."""
    alarm = view.instruments.alarm
    return alarm is not None and alarm.next_in == 1


def is_last_place(view: View) -> bool:
    """Whether the party is at the place that a campaign's last act has opened."""
    coast = view.coast
    return bool(coast and coast.afoot and coast.here and coast.here.id == coast.afoot.place)


def is_sworn_to_spare(game: Game, place: str) -> bool:
    """Whether a job in hand would fail if anything with speech were killed at a place."""
    jobs = game.view.coast.jobs if game.view.coast else ()
    return any(job.place == place and not job.done and game.content.jobs[job.kind].bloodless for job in jobs)


def must_be_spared(game: Game) -> bool:
    """Whether killing the band that is being met would fail a job."""
    here = game.view.coast.here if game.view.coast else None
    if not (here and is_sworn_to_spare(game, here.id)):
        return False
    return any(game.content.monsters[foe.kind].language for foe in game.view.foes)
