"""Gathers scenes and acts, and joins each scene to the earlier one that it follows from."""

from greenhack_tui.events import plots, scenes
from greenhack_tui.events.dungeon import ApproachTried
from greenhack_tui.events.play import Event, GameEnded
from greenhack_tui.model.content.plots import INSTALMENT, LAST_ACT, Plot, plot_flag
from greenhack_tui.model.content.scenes import Moment
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.rules.scenes import needs
from greenhack_tui.views.saga import naming, voice
from greenhack_tui.views.saga.episodes import PLOT, Ground, Line, Topic, line, retold
from greenhack_tui.views.saga.notebook import Cause, Notebook
from greenhack_tui.views.saga.scenes import Scene, flags_wanted

_SEQUEL, _OF_THE_PLOT, _OF_A_DRAWN_DUNGEON, _AT_THE_CLIMAX = 12, 36, 10, 45
"""What a scene weighs for being one."""


def hear(book: Notebook, event: Event) -> None:
    match event:
        case scenes.SceneBegan():
            _begin_scene(book, event)
        case ApproachTried(why="done") if not book.open:
            _approach(book, event)
        case GameEnded() if event.ending.name:
            if book.scene:
                book.scene.results.clear()
            for episode in book.of_this_action():
                episode.essential |= episode.topic not in (Topic.BOAST, Topic.OTHER)
        case plots.ActBegan():
            _begin_act(book, event)
        case scenes.FateMet(why="slain"):
            book.found.unbeaten.pop(event.person, None)


def _begin_scene(book: Notebook, event: scenes.SceneBegan) -> None:
    state = book.table.state
    if book.fight and book.open:
        book.end_scene()
        book.open.add(0, *book.fight.so_far(book.final))
    elif book.open and (state.meeting or book.open.has("bond-sold-alone")):
        book.end_scene()
    else:
        _open_scene(book, event)
    yielder = next((each.person for each in book.table.foes if each.person), "") if book.fight else ""
    book.scene = Scene(event.scene, event.name, naming.person(book.table, yielder) if yielder else None)


def _approach(book: Notebook, event: ApproachTried) -> None:
    """Notes a feature that was dealt with. It has no weight, and is told only if something comes of it."""
    feature = book.content.features[event.feature]
    label, name = feature.approaches[event.approach].label, the(uncapitalized(feature.name))
    deed = "" if "{" in label else voice.deed(book.final, label)
    told = line(
        "approached" if deed else "dealt-with", who=book.name(event.who), feature=name, deed=voice.done_by_all(deed)
    )
    book.begin(Topic.SCENE, 0, told, retold(event.text), title=line("title-scene", scene=name))


def _begin_act(book: Notebook, event: plots.ActBegan) -> None:
    bond = book.found.bond
    # A plot that begins with the sale of the bond is told where that happens.
    if event.act == 1 and (not bond or bond.creditor == book.table.state.debt.creditor):
        book.found.first_act = event.title, event.text
        return
    title = line("title-scene", scene=event.title)
    episode = book.begin(
        Topic.ACT,
        0,
        line("act", day=book.table.state.day, silver=book.table.state.debt.owed),
        retold(event.text),
        title=title,
    )
    episode.essential = True
    if event.act == LAST_ACT:
        book.found.last_act = episode
    book.close()


def _thread_of(book: Notebook, scene: str) -> str:
    begun = (key for key in book.table.state.story.threads if key in book.content.threads)
    stages = ((key, stage) for key in begun for stage in book.content.threads[key].stages)
    return next((key for key, stage in stages if scene in (*stage.scenes, stage.sooner)), "")


def _means(book: Notebook, plot: Plot) -> list[Line]:
    """Tells what the party brings to the creditor, in the journal's words, and the choices that it came by."""
    choices = book.content.scenes[plot.heart].choices
    flags = {need.name for each in choices for need in needs_in(each.needs) if need.sort == needs.FLAG}
    lines: list[Line] = []
    for note in plot.notes.values():
        wanted = [need.name for need in needs_in(note.when)]
        if wanted and flags.issuperset(wanted) and needs.hold(book.table, note.when):
            causes = book.causes_of(f"flag:{wanted[0]}")
            deeds = tuple(line("to", deed=deed) for each in causes if (deed := each.scene.deed(book.final)))
            lines += [line("means", deeds=deeds)] if deeds else []
            lines.append(retold(naming.sentences(note.text)[0]))
    return lines


def _opening(book: Notebook, key: str, cause: Cause | None) -> list[Line]:
    """Returns the lines that lead to a scene: why the party is there, where the log knows that."""
    scene, state = book.content.scenes.get(key), book.table.state
    if plot := next((each for each in book.content.plots.values() if each.heart == key), None):
        return [line("scene-heart"), *_means(book, plot), line("scene-heart-in")]
    if scene and Moment.INSTALMENT in scene.on:
        nth = naming.ordinal(max(1, needs.flag_count(book.table, INSTALMENT)))
        return [line("scene-instalment", nth=nth, silver=state.debt.owed)]
    people = book.content.people.items() if scene and state.site.drawn else ()
    if speaker := next((who for who, each in people if each.scene == key), None):
        return [
            line("scene-person", person=naming.person(book.table, speaker)),
            retold(book.content.people[speaker].text),
        ]
    if not cause:
        return [line("scene")]
    deed = cause.scene.deed(book.final)
    return [line("scene-caused", deed=deed) if deed else line("scene-echo")]


def _open_scene(book: Notebook, event: scenes.SceneBegan) -> None:
    book.close()
    scene, found, site = book.content.scenes.get(event.scene), book.found, book.table.state.site
    keys = [event.scene, *flags_wanted(scene.when if scene else "")]
    causes = (each for key in keys for each in book.causes_of(key)[-1:] if each.scene.id != event.scene)
    cause = next(causes, None)
    opening, title = _opening(book, event.scene, cause), line("title-scene", scene=event.name)
    episode = book.begin(Topic.SCENE, _SEQUEL if cause else 0, *opening, title=title)
    episode.subject = event.scene
    if cause:
        episode.needs.append(cause.episode)
        episode.story = PLOT if episode.story == PLOT else cause.episode.story
        if event.scene in cause.scene.sets_going:
            cause.episode.leads_to.append(episode)
    if scene and Moment.INSTALMENT in scene.on:
        is_this_creditors = any(f"flag:{plot_flag(key)}" in keys for key in book.content.plots)
        episode.story = PLOT
        episode.weight += _OF_THE_PLOT if is_this_creditors else _SEQUEL
    if thread := _thread_of(book, event.scene):
        found.threads.setdefault(thread, []).append(episode)
    if site.drawn and episode.where.ground is Ground.DUNGEON and site.id in found.arrivals:
        episode.weight += _AT_THE_CLIMAX if episode.story == PLOT else _OF_A_DRAWN_DUNGEON
        episode.needs.append(found.arrivals[site.id])
