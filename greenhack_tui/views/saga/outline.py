"""Picks the episodes that fit a saga's length, and sets them in chapters."""

from collections.abc import Iterator, Sequence

from greenhack_tui.events.play import Record
from greenhack_tui.model.state import State
from greenhack_tui.model.words import capitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.markdown import escaped
from greenhack_tui.views.saga import framing, naming
from greenhack_tui.views.saga.episodes import Episode, Ground, Line, Topic, Where, line
from greenhack_tui.views.saga.gathering import gather
from greenhack_tui.views.saga.notebook import Gathered
from greenhack_tui.views.saga.telling import Passage, Teller
from greenhack_tui.views.seeds import shown_seed
from greenhack_tui.views.view import View

_DELVE_WORDS, _CAMPAIGN_WORDS = (380, 480), (950, 1450)
"""The length up to which a slight episode is told, and the most."""
_MUST, _SLIGHT, _NOTHING = 1000, 10, 5
"""Weights."""
_FADING, _FADING_BY_TOPIC, _FADING_OF_FIGHTS = 0.65, 0.97, 0.75
"""What an episode's weight is multiplied by, for each that is told already of its subject, and of its topic."""
_FADING_BY_DATE, _NEAR = 0.93, 15
"""Likewise for each that is told within so many days of it, so that a busy start leaves room for the rest."""
_MOST_TRIED, _CHAPTER_LINES, _SHORT_PARAGRAPH, _LONG_PARAGRAPH = 120, 22, 28, 90
_STUB_LINES = 8
_REMINDERS = ("scene-caused", "scene-echo")


def _with_causes(episode: Episode) -> set[Episode]:
    found, waiting = set[Episode](), [episode]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += each.needs
    return found


def _opens_a_chapter(table: Table, chapter: list[Episode], episode: Episode) -> bool:
    if not table.state.campaign:
        is_the_crisis = episode.climax or episode.essential
        return is_the_crisis and len(chapter) > 1 and not any(each.climax or each.essential for each in chapter)
    last, lines = chapter[-1], sum(len(each.lines) for each in chapter)
    if episode.topic is Topic.ACT:
        return True
    moved = episode.where.name != last.where.name or episode.where.ground is not Ground.DUNGEON
    return (
        lines >= _CHAPTER_LINES and moved and last.topic is not Topic.ARRIVAL and episode.topic is not Topic.PROMOTION
    )


def _chapters(table: Table, episodes: Sequence[Episode]) -> list[list[Episode]]:
    chapters: list[list[Episode]] = []
    for episode in episodes:
        if not chapters or _opens_a_chapter(table, chapters[-1], episode):
            chapters.append([])
        chapters[-1].append(episode)
    return _with_stubs_joined(chapters) if table.state.campaign else chapters


def _with_stubs_joined(chapters: list[list[Episode]]) -> list[list[Episode]]:
    """Adds each chapter that is too slight to stand alone to the one before, unless it opens an act."""
    joined = chapters[:1]
    for chapter in chapters[1:]:
        if chapter[0].topic is not Topic.ACT and sum(len(each.lines) for each in chapter) < _STUB_LINES:
            joined[-1] = [*joined[-1], *chapter]
        else:
            joined.append(chapter)
    return joined


class _Draft:
    """A whole saga, told from some of the episodes."""

    def __init__(self, table: Table, found: Gathered, chosen: set[Episode]) -> None:
        state, view = table.state, View(table)
        self._table, self._teller = (
            table,
            Teller(table.content.saga, state.seed, found.callings, dated=bool(state.campaign)),
        )
        self._titles = Teller(
            table.content.saga, state.seed, {who: each.name for who, each in state.characters.items()}, dated=False
        )
        self._unbriefed = {need for each in chosen if each.climax for need in each.needs} if state.campaign else chosen
        self._visited: set[str] = set()
        self._last: Episode | None = None
        self._briefed: list[list[Line]] = []
        self._owed = found.bond.owed if found.bond else 0
        about = ", ".join([f"A Greenhack {view.mode}", f"seed {shown_seed(view)}", *view.marks])
        self.passages = [Passage((capitalized(view.title),), 1), Passage(("", f"{about}.", ""))]
        self._count = 0
        first = line("title-start" if table.content.has_debt else "title-start-no-debt")
        self._head([line("title-scene", scene=found.first_act[0]) if found.first_act else first])
        self._add(self._teller.paragraph(framing.beginning(table, found)))
        chapters = _chapters(table, sorted(chosen, key=lambda each: each.seq))
        for chapter in chapters:
            self._tell_chapter(chapter, is_last=chapter is chapters[-1])
        self._head([self._last_title()])
        for paragraph in framing.close(table, found, chosen):
            self._add(self._teller.paragraph(paragraph))

    def _last_title(self) -> Line:
        if not (ending := self._table.state.ending):
            return line("title-so-far")
        return line("title-scene", scene=ending.name) if ending.name else line(f"title-{ending.outcome}")

    def _head(self, titles: Sequence[Line]) -> None:
        title = next(filter(None, map(self._titles.say, [*titles, line("title-more")])), "")
        self._count += 1
        self.passages.append(Passage((f"{naming.roman(self._count)}. {title}".strip(),), 2))

    def _add(self, passage: Passage, *, joins: bool = False) -> None:
        last = self.passages[-1]
        if not passage.words:
            return
        if joins and not last.level:
            seam = f"{last.parts[-1]} {passage.parts[0]}"
            self.passages[-1] = Passage((*last.parts[:-1], seam, *passage.parts[1:]))
        else:
            self.passages.append(passage)

    def _runs_on(self, episode: Episode) -> bool:
        return episode.topic is Topic.PROMOTION or (
            episode.topic is not Topic.ARRIVAL and self.passages[-1].words < _LONG_PARAGRAPH
        )

    def _lines(self, episode: Episode) -> list[Line]:
        """Returns an episode's lines. An arrival is a return only if the story has been there.

        A sequel does not recall its cause if that has only just been told.
        """
        is_a_return = episode.topic is Topic.ARRIVAL and episode.where.name in self._visited
        if episode.where.ground is Ground.DUNGEON:
            self._visited.add(episode.where.name)
        last, self._last = self._last, episode
        if episode.topic is Topic.ARRIVAL and last and last.where == Where(Ground.PLACE, episode.where.name):
            return [line("went-in"), *episode.lines[1:]]
        if is_a_return:
            return [Line("returned", episode.lines[0].fields)]
        if last in episode.needs and episode.lines and episode.lines[0].key in _REMINDERS:
            return [line("scene-sequel"), *episode.lines[1:]]
        return episode.lines

    def _briefing(self, episode: Episode) -> list[Line]:
        """Returns what is known of a dungeon's master, once, on the visit in which the story first meets them."""
        if episode not in self._unbriefed or episode.briefing in self._briefed:
            return []
        self._briefed.append(episode.briefing)
        return episode.briefing

    def _tell_chapter(self, chapter: list[Episode], *, is_last: bool) -> None:
        ranked = sorted(chapter, key=lambda each: (each.topic is not Topic.ACT, -each.weight))
        self._head([each.title for each in ranked if each.title])
        for episode in chapter:
            self._teller.turn_to(episode)
            passage = self._teller.paragraph([*self._lines(episode), *self._briefing(episode)])
            is_short = min(passage.words, self.passages[-1].words) < _SHORT_PARAGRAPH
            self._add(passage, joins=is_short and self._runs_on(episode))
        debt = chapter[-1].debt
        if self._table.state.campaign and not is_last and debt.owed and debt.owed != self._owed:
            days = naming.some(max(0, debt.last_day - chapter[-1].day), "day")
            standing = line("owing-less" if debt.owed < self._owed else "owing-more", silver=debt.owed, days=days)
            self._add(self._teller.paragraph([standing]), joins=True)
            self._owed = debt.owed

    @property
    def words(self) -> int:
        # A heading's mark is counted as a word by whoever counts the Markdown.
        return sum(each.words + bool(each.level) for each in self.passages)


def _best_draft(table: Table, found: Gathered) -> _Draft:
    """Adds episodes, weightiest first and each with its causes, for as long as the saga stays within its length."""
    enough, most = _CAMPAIGN_WORDS if table.state.campaign else _DELVE_WORDS
    musts = [each for each in found.episodes if each.essential]
    musts += [found.joinings[hero.id] for hero in table.state.heroes if hero.id in found.joinings]
    chosen = set(musts if table.state.campaign else [*musts, *found.arrivals.values()])
    draft = _Draft(table, found, chosen)
    waiting = [each for each in found.episodes if each.essential or (each.weight >= _NOTHING and each.lines)]

    def worth(episode: Episode) -> float:
        if episode.essential or episode.topic is Topic.DEATH:
            return _MUST + episode.weight
        alike = [each.subject for each in chosen if each.topic is episode.topic]
        again = alike.count(episode.subject)
        if again and episode.topic is Topic.SCENE:
            return 0
        by_topic = _FADING_OF_FIGHTS if episode.topic is Topic.FIGHT else _FADING_BY_TOPIC
        nearby = sum(0 < abs(each.day - episode.day) <= _NEAR for each in chosen) if table.state.campaign else 0
        return episode.weight * _FADING**again * by_topic ** len(alike) * _FADING_BY_DATE**nearby

    for _ in range(min(len(waiting), _MOST_TRIED)):
        waiting.remove(episode := max(waiting, key=worth))
        if worth(episode) < _NOTHING or (worth(episode) < _SLIGHT and draft.words >= enough):
            break
        more = _with_causes(episode) - chosen
        if more and (longer := _Draft(table, found, chosen | more)).words <= most:
            draft, chosen = longer, chosen | more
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
