"""Picks the stories that fit a saga's length, each with its causes and what came of it."""

from collections.abc import Iterator, Sequence

from greenhack_tui.events.play import Record
from greenhack_tui.model.state import State
from greenhack_tui.table.table import Table
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.markdown import escaped
from greenhack_tui.views.saga.draft import Draft
from greenhack_tui.views.saga.episodes import PLOT, Episode, Topic
from greenhack_tui.views.saga.gathered import Gathered
from greenhack_tui.views.saga.gathering import gather
from greenhack_tui.views.saga.telling import Passage

_DELVE_WORDS, _CAMPAIGN_WORDS = (300, 490), (950, 1490)
"""The length up to which a slight episode is told, and the most."""
_ESSENTIAL, _NOTHING = 1000, 6
_SLIGHT_IN_A_DELVE, _SLIGHT_IN_A_CAMPAIGN = 10, 22
"""Weights."""
_FADING, _FADING_OF_DEATHS, _FADING_OF_THE_PLOT = 0.6, 0.75, 0.95
"""What an episode's weight is multiplied by, for each of its topic that is told already."""
_A_CHANCE_FIGHT = 0.5
"""Likewise, in a campaign, for a fight that is no part of the plot."""
_MOST_TRIED = 80


def _whole(episode: Episode) -> set[Episode]:
    """Returns an episode with all that it follows from and leads to."""
    found, waiting = set[Episode](), [episode]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += [*each.needs, *each.leads_to]
    return found


def _has_room_for(postscript: Episode, picked: Sequence[Episode]) -> bool:
    own = [each for each in picked if each.story == postscript.story]
    return any(each in postscript.needs for each in own) and not any(each.is_a_postscript for each in own)


def _worth(episode: Episode, picked: Sequence[Episode]) -> float:
    """Returns an episode's weight, less what it loses for being like those that are picked already."""
    if episode.essential:
        return _ESSENTIAL + episode.seq
    if episode.is_a_postscript and not _has_room_for(episode, picked):
        return 0
    alike = [each for each in picked if each.topic is episode.topic and (each.story == PLOT) == (episode.story == PLOT)]
    if episode.topic is Topic.SCENE and any(each.subject == episode.subject for each in alike):
        return 0
    if episode.story == PLOT:
        return episode.weight * _FADING_OF_THE_PLOT ** len(alike)
    if episode.topic is Topic.DEATH:
        return episode.weight * _FADING_OF_DEATHS ** len(alike)
    is_by_chance = episode.story and episode.topic in (Topic.FIGHT, Topic.BOAST)
    return episode.weight * _FADING ** len(alike) * (_A_CHANCE_FIGHT if is_by_chance else 1)


def _best_draft(table: Table, found: Gathered) -> Draft:
    """Adds episodes, weightiest first and each whole, for as long as the saga stays within its length."""
    is_a_campaign = bool(table.state.campaign)
    enough, most = _CAMPAIGN_WORDS if is_a_campaign else _DELVE_WORDS
    slight = _SLIGHT_IN_A_CAMPAIGN if is_a_campaign else _SLIGHT_IN_A_DELVE
    chosen = {each for each in found.episodes if each.essential}
    chosen.update(() if is_a_campaign else found.arrivals.values())
    draft, picked = Draft(table, found, chosen), list[Episode]()
    waiting = [each for each in found.episodes if each.essential or (each.weight >= _NOTHING and each.lines)]
    for _ in range(min(len(waiting), _MOST_TRIED)):
        waiting.remove(episode := max(waiting, key=lambda each: _worth(each, picked)))
        worth = _worth(episode, picked)
        if not worth or (worth < slight and draft.words >= enough):
            break
        more = _whole(episode) - chosen
        if more and (longer := Draft(table, found, chosen | more)).words <= most:
            draft, chosen = longer, chosen | more
        if episode in chosen:
            picked.append(episode)
    return draft


def saga(table: Table, start: State, records: Sequence[Record], on_bug: OnBug = None) -> list[Passage]:
    """Tells the game so far, as headings and paragraphs."""
    passages: list[Passage] = []
    with guarded(on_bug, lambda sentence: passages.append(Passage((sentence,)))):
        passages += _best_draft(table, gather(table, start, records, on_bug)).passages
    return passages


def _marked_up(passage: Passage) -> Iterator[str]:
    if passage.level:
        yield f"{'#' * passage.level} "
    for at, part in enumerate(passage.parts):
        yield f"*{escaped(part)}*" if at % 2 else escaped(part)


def in_markdown(passages: Sequence[Passage]) -> str:
    return "\n\n".join("".join(_marked_up(each)) for each in passages) + "\n"
