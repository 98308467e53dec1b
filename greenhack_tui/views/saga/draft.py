"""Tells a whole saga from some of its episodes."""

from collections.abc import Iterable, Sequence

from greenhack_tui.model.words import capitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga import chapters, framing, naming, voice
from greenhack_tui.views.saga.episodes import Episode, Ground, Line, Topic, line
from greenhack_tui.views.saga.gathered import Gathered
from greenhack_tui.views.saga.telling import Passage, Teller
from greenhack_tui.views.seeds import byline
from greenhack_tui.views.view import View

_SHORT_PARAGRAPH, _LONG_PARAGRAPH = 36, 75


class Draft:
    def __init__(self, table: Table, found: Gathered, chosen: set[Episode]) -> None:
        state, view, wordings = table.state, View(table), table.content.saga
        self._table, self._found = table, found
        # A trade introduces only someone whose promotion is yet to be told.
        callings = {who: calling for who, calling in found.callings.items() if found.joinings[who] in chosen}
        self._teller = Teller(wordings, state.seed, callings, dated=bool(state.campaign), names=voice.names_in(table))
        self._teller.proper |= naming.first_words_of_names(table)
        plain_names = {who: each.name for who, each in state.characters.items()}
        self._titles = Teller(wordings, state.seed, plain_names, dated=False)
        self._unbriefed = {need for each in chosen if each.climax for need in each.needs} if state.campaign else chosen
        self._briefed: set[str] = set()
        self._visited: set[str] = set()
        self._last: Episode | None = None
        self._count = 0
        self._has_faced_the_creditor = False
        about = byline(view)
        self.passages = [Passage((capitalized(view.title),), 1), Passage(("", f"{about}.", ""))]
        self._tell(sorted((each for each in found.episodes if each in chosen), key=lambda each: each.seq))

    @property
    def words(self) -> int:
        # A heading's mark is counted as a word by whoever counts the Markdown.
        return sum(each.words + bool(each.level) for each in self.passages)

    def _tell(self, episodes: list[Episode]) -> None:
        table, found = self._table, self._found
        first = line("title-start" if table.content.has_debt else "title-start-no-debt")
        self._head([line("title-scene", scene=found.first_act[0]) if found.first_act else first])
        self._write(framing.beginning(table, found))
        opening, finale = chapters.first_act(episodes), chapters.last_act(episodes, found.last_act)
        self._tell_episodes(opening)
        rest = [each for each in episodes if each not in (*opening, *finale)]
        for chapter in chapters.by_story(rest) if table.state.campaign else chapters.by_time(rest):
            self._tell_chapter(chapter)
        if means := framing.ways_and_means(table, found, episodes):
            self._head([line("title-means")])
            self._write([means])
        if finale:
            self._tell_chapter(finale)
        self._head([self._last_title()])
        self._write(framing.close(table, found, episodes))

    def _last_title(self) -> Line:
        if not (ending := self._table.state.ending):
            return line("title-so-far")
        return line("title-scene", scene=ending.name) if ending.name else line(f"title-{ending.outcome}")

    def _head(self, titles: Sequence[Line]) -> None:
        title = next(filter(None, map(self._titles.say, [*titles, line("title-more")])), "")
        self._count += 1
        self.passages.append(Passage((f"{naming.roman(self._count)}. {title}".strip(),), 2))

    def _write(self, paragraphs: Iterable[Iterable[Line]]) -> None:
        self.passages += [passage for each in paragraphs if (passage := self._teller.paragraph(each)).words]

    def _runs_on(self, episode: Episode, passage: Passage) -> bool:
        """Whether an episode belongs in the paragraph before it."""
        last, before = self._last, self.passages[-1]
        if not last or before.level:
            return False
        if episode.topic is Topic.PROMOTION:
            return True
        is_a_new_start = episode.story != last.story or episode.topic is Topic.ARRIVAL or episode.has("scene-heart")
        is_short = min(passage.words, before.words) < _SHORT_PARAGRAPH
        return is_short and before.words < _LONG_PARAGRAPH and not is_a_new_start

    def _arrival(self, episode: Episode) -> list[Line]:
        """Returns an arrival's lines. It is a return only if the saga has been there, and names its master once."""
        place, first = episode.where.name, episode.lines[0]
        lines = [Line("returned", first.fields)] if place in self._visited else episode.lines
        if episode in self._unbriefed and place not in self._briefed:
            self._briefed.add(place)
            return [*lines, *episode.briefing]
        return lines

    def _audience(self, episode: Episode) -> list[Line]:
        """Returns the lines of a scene with the creditor. Only the first is led up to."""
        is_first, self._has_faced_the_creditor = not self._has_faced_the_creditor, True
        if is_first:
            return episode.lines
        return [line("scene-heart-again"), *(each for each in episode.lines[1:] if each.key != "scene-heart-in")]

    def _lines(self, episode: Episode) -> list[Line]:
        lines = self._arrival(episode) if episode.topic is Topic.ARRIVAL else episode.lines
        if episode.has("scene-heart"):
            lines = self._audience(episode)
        if episode.where.ground is Ground.DUNGEON:
            self._visited.add(episode.where.name)
        key = self._shorter_lead(episode)
        return [Line(key, lines[0].fields), *lines[1:]] if key else lines

    def _shorter_lead(self, episode: Episode) -> str:
        """Returns the key that replaces an episode's first line, if that would repeat what has only just been told."""
        if not (self._last and episode.lines):
            return ""
        key = episode.lines[0].key
        if key in ("scene-caused", "scene-echo") and self._last in episode.needs:
            return "scene"
        if key == "scene-instalment" and self._last.topic is Topic.ACT:
            return "scene-after-the-news"
        was_briefed = self._last.topic is Topic.ARRIVAL and self._last.briefing and episode.climax
        return "met-guards" if key == "met-person" and was_briefed and episode.had_a_choice else ""

    def _tell_chapter(self, chapter: list[Episode]) -> None:
        own = [each for each in chapter if each.story == chapter[0].story]
        ranked = sorted(
            own, key=lambda each: (each.topic is not Topic.ACT, each.topic in (Topic.FIGHT, Topic.BOAST), -each.weight)
        )
        self._head([each.title for each in ranked if each.title])
        self._tell_episodes(chapter)

    def _tell_episodes(self, episodes: list[Episode]) -> None:
        for episode in episodes:
            self._teller.turn_to(episode)
            lines = self._lines(episode)
            door = next((at for at, each in enumerate(lines) if each.key == "scene-heart-in"), len(lines))
            passage = self._teller.paragraph(lines[:door])
            if passage.words and self._runs_on(episode, passage):
                self.passages[-1] = self.passages[-1].followed_by(passage)
            elif passage.words:
                self.passages.append(passage)
            self._write([lines[door:]])
            self._last = episode
