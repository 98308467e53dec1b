"""The title's menu: games to start, resume, delete or watch, and the scores."""

from collections.abc import Iterator
from functools import partial

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.front import new_games
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.endings import in_brief, progress
from greenhack_tui.front.front import Front, attempt, confirm, start, tell_news
from greenhack_tui.front.hints import has_had_hints
from greenhack_tui.front.lobby import Lobby, daily_name
from greenhack_tui.front.rows import Row, bullet, entry, heading, manual, prose, rules
from greenhack_tui.front.settings import settings_menu
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Difficulty, Mode, Outcome
from greenhack_tui.model.values import evolve
from greenhack_tui.store.library import Saved
from greenhack_tui.store.log import Summary

TAGLINE = "Three debtors go underground with too few torches."
CREDIT = "An unofficial client for Greenhack, the tabletop game by Rolland C"
_PLACES, _IN_THE_NEWS = 15, 3
_HOW_IT_GOES = """
# How a delve goes
- **Roll** a party, and spend its last silver on gear.
- **Go down**, and bring up what will sell.
- **Talk, sneak or fight.** Each choice shows its odds.
- **Mind the light.** Every Turn may cost a torch, or bring company.
- **Pay the debt** within three days.
"""
_DIFFICULTIES = {
    Difficulty.EASY: "A creditor who knew your mother. You can leave the worst of the dungeon alone.",
    Difficulty.NORMAL: "Careful play pays it a little less often than not.",
    Difficulty.HARD: "It takes nearly everything down there, or Boasts that you can keep. It scores more.",
}


def _resume(front: Front, saved: Saved) -> Choice:
    run = partial(start, front, partial(front.lobby.open, saved.path))
    if not saved.summary:
        return Choice(saved.path.name, run, refusal=saved.fault.replace(str(saved.path), "It", 1) or None)
    brief, detail = progress(saved.summary)
    return Choice(saved.summary.title, run, brief, detail=detail)


def _delete_menu(front: Front, games: list[Saved]) -> None:
    def delete(saved: Saved) -> None:
        if attempt(front, partial(front.lobby.delete, saved.path)):
            front.open(None)
            front.notice = "It has been deleted."

    choices = []
    for saved in games:
        shown = _resume(front, saved)
        ask = partial(confirm, front, f"{shown.label} will be gone for good.", "Delete it", partial(delete, saved))
        choices.append(Choice(shown.label, ask, shown.cost, detail=shown.refusal or shown.detail))
    front.menu("Delete which?", choices)


def _listing(front: Front, title: str, key: str, games: list[Saved], none: str) -> Choice:
    choices = [*(_resume(front, each) for each in games), Choice("Delete one…", partial(_delete_menu, front, games))]
    return Choice(title, partial(front.menu, title, choices), refusal=None if games else none, key=key)


def _server_scores(lobby: Lobby) -> Iterator[Row]:
    scores = lobby.scores()
    for title, games in (
        ("Today's daily delve", [each for each in scores if each[1].seed.startswith(daily_name())]),
        ("Delves", [each for each in scores if each[1].mode is Mode.DELVE]),
        ("Campaigns", [each for each in scores if each[1].mode is Mode.CAMPAIGN]),
    ):
        yield heading(title)
        if not games:
            yield prose("No one has finished one yet.")
        for place, (name, game) in enumerate(games[:_PLACES], 1):
            yield entry(f"{place}. {game.score}", f"{name}, in {game.title}: {progress(game)[1]}")


def _under_way(lobby: Lobby) -> list[Summary]:
    return [each.summary for each in lobby.saved() if each.summary and not each.summary.outcome]


def _graveyard(games: list[Summary]) -> Iterator[Row]:
    graves = [(grave, game) for game in games if game.scored for grave in game.graves]
    yield heading("The graveyard")
    if not graves:
        yield prose("The grass is unbroken.")
    yield from (entry(grave.name, f"Level {grave.level}, {grave.fate}. {game.title}.") for grave, game in graves)


def _hall_of_fame(lobby: Lobby) -> Iterator[Row]:
    games = lobby.annals()
    paid = [each for each in games if each.outcome is Outcome.PAID]
    lists = {f"Free of debt: {mode}s": [each for each in paid if each.mode is mode] for mode in Mode}
    if adventures := [each for each in games if each.outcome is Outcome.WON]:
        lists["Adventures won"] = adventures
    for title, won in lists.items():
        yield heading(title)
        if not won:
            yield prose("No one yet.")
        for place, game in enumerate(sorted(won, key=lambda each: -each.score)[:_PLACES], 1):
            yield entry(f"{place}. {game.score}", f"{game.title}, day {game.day}: {progress(game)[1]}")
    yield from _graveyard([*_under_way(lobby), *reversed(games)])


def news(lobby: Lobby) -> Iterator[Row]:
    """Yields the latest games, the best scores and the latest dead; or, before any game, how one goes."""
    under_way, ended = _under_way(lobby), lobby.annals()
    if not (under_way or ended):
        yield from manual(_HOW_IT_GOES)
        return
    sections = {
        "Under way": [bullet(game.title, f", {progress(game)[0]}") for game in under_way],
        "Best scores": [
            bullet(str(game.score), f" {game.title}: {in_brief(game)}")
            for game in sorted(ended, key=lambda each: -each.score)
            if game.outcome
        ],
        "Lately buried": [
            bullet(grave.name, f", {grave.fate}") for game in (*under_way, *reversed(ended)) for grave in game.graves
        ],
    }
    for title, rows in sections.items():
        if rows:
            yield heading(title if len(rows) <= _IN_THE_NEWS else f"{title}, {_IN_THE_NEWS} of {len(rows)}")
            yield from rows[:_IN_THE_NEWS]


def _lesson(front: Front) -> Choice:
    detail = "A small debt, a ready party and one thing at a time. About ten minutes."
    return Choice("Learn to play", partial(start, front, front.lobby.lesson), detail=detail, key="p")


def _begin(front: Front, mode: Mode, setup: Setup) -> None:
    start(front, partial(front.lobby.new, mode, setup=setup))


def _adventures_menu(front: Front) -> None:
    choices = new_games.adventure_choices(front, partial(_begin, front, Mode.DELVE))
    front.menu("Adventures", [*choices, _lesson(front)])


def _house_rules_menu(front: Front, cursor: int = 0) -> None:
    lobby, choices = front.lobby, list[Choice]()
    setup = lobby.setup

    def turn(to: Setup, row: int) -> None:
        lobby.setup = to
        _house_rules_menu(front, row)

    for key, rule in installed_content().house_rules.items():
        turned = evolve(setup, rules=tuple(sorted({*setup.rules} ^ {key})))
        choices.append(
            Choice(
                rule.name, partial(turn, turned, len(choices)), "yes" if key in setup.rules else "no", detail=rule.text
            )
        )
    about = "You throw your own dice, and type the faces. Hidden rolls stay the game's. Such a game is not scored."
    run = partial(turn, evolve(setup, real_dice=not setup.real_dice), len(choices))
    choices.append(Choice("Real dice", run, "yes" if setup.real_dice else "no", detail=about))
    front.menu("House rules", choices, "For new games, until you quit. The daily delve takes none.", cursor)


def _difficulty_menu(front: Front) -> None:
    lobby, content = front.lobby, installed_content()

    def choose(difficulty: Difficulty) -> None:
        lobby.setup = evolve(lobby.setup, difficulty=difficulty)
        front.open(None)

    choices = [
        Choice(
            each.capitalize(),
            partial(choose, each),
            f"a delve owes {content.delve.owed(content.delve.debt, each)} s",
            detail=text,
        )
        for each, text in _DIFFICULTIES.items()
    ]
    about = "For new games, until you quit. The daily delve is always normal."
    front.menu("Difficulty", choices, about, list(_DIFFICULTIES).index(lobby.setup.difficulty))


def _spectating_menu(front: Front) -> None:
    choices = []
    for name, summary, begin in front.lobby.live():
        brief, party = progress(summary)
        run = partial(attempt, front, lambda begin=begin: front.spectate(begin()))  # type: ignore[misc]
        choices.append(Choice(name, run, brief, detail=f"{summary.title}: {party}"))
    if choices:
        front.menu("Watch whom?", choices)
    else:
        front.notice = "No one who allows watchers is playing just now."


def _counted_score(saved: Saved) -> int:
    return saved.summary.score if saved.summary and saved.summary.scored else 0


def _tables(front: Front) -> Choice:
    from greenhack_tui.front.tables.lobby import tables_menu

    return Choice("Tables", partial(tables_menu, front), detail="One party, shared with up to three friends.", key="b")


def _server_choices(front: Front) -> list[Choice]:
    return [
        Choice(
            "Server scores",
            lambda: front.read("The server's scores", _server_scores(front.lobby)),
            detail="The best delves and campaigns here, and today's daily.",
            key="v",
        ),
        Choice(
            "Watch a game", partial(_spectating_menu, front), detail="Look over another player's shoulder.", key="w"
        ),
    ]


def _new_game_choices(front: Front, games: list[Saved]) -> list[Choice]:
    lobby = front.lobby
    tried = next((progress(each.summary)[0] for each in games if each.summary and each.path == lobby.daily_save), "")
    return [
        Choice(
            "New game",
            partial(new_games.choose_packs, front, partial(_begin, front, Mode.DELVE)),
            detail="One dungeon, three days, about half an hour.",
            key="n",
        ),
        Choice(
            "New campaign",
            partial(new_games.choose_packs, front, partial(_begin, front, Mode.CAMPAIGN)),
            detail="A coast of towns, dungeons and isles, and a debt in instalments. Four to six hours.",
            key="a",
        ),
        Choice(
            "Daily delve",
            partial(start, front, lobby.daily),
            detail=f"Your try today: {tried}."
            if tried
            else "One dungeon for everyone until midnight UTC, and one try.",
            key="d",
        ),
        Choice("Adventures", partial(_adventures_menu, front), detail="Dungeons that were drawn by hand.", key="e"),
        Choice(
            "Difficulty",
            partial(_difficulty_menu, front),
            lobby.setup.difficulty.value,
            detail="How much you owe.",
            key="i",
        ),
        Choice(
            "House rules",
            partial(_house_rules_menu, front),
            detail="Other ways to carry, to be hurt and to wear out; and real dice.",
            key="u",
        ),
    ]


def title_choices(front: Front) -> list[Choice]:
    lobby = front.lobby
    games = lobby.saved()
    tell_news(front)
    ended = [saved for saved in games if saved.summary and saved.summary.outcome]
    ended.sort(key=_counted_score, reverse=True)
    unfinished = [saved for saved in games if saved not in ended]
    choices = []
    if lobby.settings.hints and not (games or has_had_hints(lobby.home)):
        choices.append(_lesson(front))
    if latest := next((_resume(front, saved) for saved in unfinished if not saved.fault), None):
        choices.append(Choice("Continue", latest.run, detail=f"{latest.label}: {latest.detail}", key="c"))
    choices += _new_game_choices(front, games)
    if lobby.directory:
        choices.insert(-2, _tables(front))
    choices += [
        _listing(front, "Saved games", "s", unfinished, "No game is under way."),
        _listing(front, "Your scores" if lobby.hall else "Scores", "o", ended, "No game has ended yet."),
        Choice(
            "Hall of fame",
            lambda: front.read("Hall of fame", _hall_of_fame(lobby)),
            detail="And the graveyard.",
            key="f",
        ),
    ]
    if lobby.hall:
        choices += _server_choices(front)
    return [
        *choices,
        Choice("Settings", partial(settings_menu, front), detail="Colours, keys, hints and line mode.", key="t"),
        Choice("Rules", lambda: front.read("Rules", rules()), detail="Every rule, and where it comes from.", key="r"),
        Choice("Quit", front.quit, key="q"),
    ]
