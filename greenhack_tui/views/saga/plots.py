"""Gathers scenes and acts, and joins each scene to the earlier one that it follows from."""

from greenhack_tui.events import plots, scenes
from greenhack_tui.events.dungeon import ApproachTried
from greenhack_tui.events.play import Event, GameEnded
from greenhack_tui.model.content.scenes import Moment
from greenhack_tui.model.content.threads import Topic as ThreadTopic
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.views.deeds import deed_in
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Episode, Ground, Line, Topic, line, quoted
from greenhack_tui.views.saga.notebook import Notebook
from greenhack_tui.views.saga.scenes import Scene, flags_wanted

_SEQUEL, _OF_THE_PLOT, _OF_A_THREAD = 14, 22, 10
"""What a scene weighs for being one."""
_WARNING_WORDS = 25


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
        case scenes.RegardChanged():
            book.found.regard[event.person] += event.amount
        case scenes.FateMet(why="slain"):
            book.found.unbeaten.pop(event.person, None)
            book.found.regard.pop(event.person, None)


def _begin_scene(book: Notebook, event: scenes.SceneBegan) -> None:
    state = book.table.state
    twist = book.content.twists.get(state.site.twist) if on_map(book.table) else None
    if twist and event.scene == twist.opening and (arrival := book.found.arrivals.get(state.site.id)):
        known, text = f"twist-{state.site.twist}", book.content.scenes[twist.opening].text
        warning = Line("twist", quote=twist.text if "{" in text else naming.opening_of(text, _WARNING_WORDS))
        arrival.briefing.append(line(known) if known in book.content.saga else warning)
        book.close()
        return
    if book.fight and book.open:
        book.end_scene()
        book.open.add(0, *book.fight.so_far(book.final))
    elif book.open and (state.meeting or book.open.topic is Topic.DEBT):
        book.end_scene()
    else:
        _open_scene(book, event)
    yielder = next((each.person for each in book.table.foes if each.person), "") if book.fight else ""
    book.scene = Scene(event.scene, event.name, naming.person(book.table, yielder) if yielder else None)


def _approach(book: Notebook, event: ApproachTried) -> None:
    """Notes a feature that was dealt with. It has no weight, and is told only if something comes of it."""
    feature = book.content.features[event.feature]
    label, name = feature.approaches[event.approach].label, the(uncapitalized(feature.name))
    deed = "" if "{" in label else deed_in(book.final, label)
    told = line("approached" if deed else "dealt-with", who=book.name(event.who), feature=name, deed=deed)
    book.begin(Topic.SCENE, 0, told, quoted(event.text), title=line("title-scene", scene=name))


def _begin_act(book: Notebook, event: plots.ActBegan) -> None:
    bond = book.found.bond
    # A plot that begins with the sale of the bond is told where that happens.
    if event.act == 1 and (not bond or bond.creditor == book.table.state.debt.creditor):
        book.found.first_act = event.title, event.text
        return
    title = line("title-scene", scene=event.title)
    book.begin(Topic.ACT, 0, Line("act", quote=event.text), title=title).essential = True
    book.close()


def _thread_of(book: Notebook, scene: str) -> str:
    begun = (key for key in book.table.state.story.threads if key in book.content.threads)
    stages = ((key, stage) for key in begun for stage in book.content.threads[key].stages)
    return next((key for key, stage in stages if scene in (*stage.scenes, stage.sooner)), "")


def _open_scene(book: Notebook, event: scenes.SceneBegan) -> Episode:
    book.close()
    scene, found = book.content.scenes.get(event.scene), book.found
    keys = [event.scene, *flags_wanted(scene.when if scene else "")]
    causes = [each for key in keys for each in book.causes_of(key)[-1:] if each.scene.id != event.scene]
    deed = causes[0].scene.deed(book.final) if causes else ""
    if any(event.scene == each.heart for each in book.content.plots.values()):
        opening = line("scene-heart")
    elif not causes:
        opening = line("scene")
    elif causes[0].episode is found.episodes[-1]:
        opening = line("scene-sequel")
    else:
        opening = line("scene-caused", deed=deed) if deed else line("scene-echo")
    episode = book.begin(Topic.SCENE, _SEQUEL if causes else 0, opening, title=line("title-scene", scene=event.name))
    episode.subject = event.scene
    episode.needs += [each.episode for each in causes[:1]]
    if scene and Moment.INSTALMENT in scene.on:
        episode.weight += _OF_THE_PLOT
    if thread := _thread_of(book, event.scene):
        episode.weight += _OF_A_THREAD
        episode.needs.append(found.threads.setdefault(thread, episode))
        if book.content.threads[thread].topic is ThreadTopic.WANT:
            # It is told for the sake of the trait that it leads to, and never by itself.
            episode.topic, episode.subject, episode.weight, found.threads[thread] = Topic.WANT, "", 0, episode
    site = book.table.state.site
    if site.drawn and episode.where.ground is Ground.DUNGEON and site.id in found.arrivals:
        episode.weight += _OF_A_THREAD
        episode.needs.append(found.arrivals[site.id])
    return episode
