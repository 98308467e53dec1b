"""One player's games and settings; and on a server, the scores and live games of the others."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from os.path import relpath
from pathlib import Path
from typing import TYPE_CHECKING

from greenhack_tui.content_packs.loading import content_with, load_shipped, teaching_adventure
from greenhack_tui.front.hints import Hints
from greenhack_tui.front.hosted import Hosted
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.spectating import Spectating
from greenhack_tui.game import Game, check_start, fresh_seed, summary
from greenhack_tui.model.errors import GreenhackError, Refusal, SaveError
from greenhack_tui.model.seeds import is_daily, with_given_seed
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import evolve
from greenhack_tui.store import save_file
from greenhack_tui.store.bugs import log_bug
from greenhack_tui.store.cards import Cards
from greenhack_tui.store.hall import LEGACY, PLAYING, RECENT, SCORES, SHOWING, Hall, Legacy, Recent, Scores, Showing
from greenhack_tui.store.library import Saved, files_of, is_there, new_save_path, saved_games, set_aside
from greenhack_tui.store.log import Summary
from greenhack_tui.store.reading import reading
from greenhack_tui.store.schema import SUFFIX
from greenhack_tui.store.settings import Settings, read_settings, write_setting

if TYPE_CHECKING:
    from greenhack_tui.seating.client import Client, Directory, Wire

_KEPT_SCORES = 10
"""How many best scores of each mode are kept for each player."""
_KEPT_GAMES, _KEPT_REMAINS = 50, 3
_KEPT_SEEDS = 40
_NEW_GAME_BYTES = 500_000


def daily_name() -> str:
    """Returns the name of today's daily delve. Off a server, it is the seed too."""
    return f"daily-{datetime.now(UTC):%Y-%m-%d}"


class Lobby:
    def __init__(
        self,
        home: Path,
        overrides: Mapping[str, object] | None = None,
        hall: Hall | None = None,
        directory: "Directory | None" = None,
        hosted: Hosted = Hosted(),  # noqa: B008
    ) -> None:
        """Reads the settings in `home`, and lays `overrides` over them for this run alone."""
        self.home, self.saves, self.hall = home, home / "saves", hall
        self.directory, self.hosted = directory, hosted
        self.table: Client | None = None
        """The shared table that the open game is at."""
        self.settings_file = home / "settings.toml"
        self._news: list[str] = []
        self._reported: dict[str, str] = {}
        self.cards = Cards(home, self._news.append)
        self.settings = self._stored_settings().changed(overrides or {})
        self.playing: Path | None = None
        self.setup = Setup()
        """The setup for the next new game."""

    def _stored_settings(self) -> Settings:
        """Reads the settings. On a server a faulty file is set aside, since its player cannot reach it to mend it."""
        try:
            return read_settings(self.settings_file)
        except GreenhackError:
            with suppress(OSError):
                if self.hall:
                    kept = set_aside(self.settings_file)
                    self._news.append(f"Your settings could not be read, and have been set aside as {kept.name}.")
                    return Settings()
            raise

    def take_news(self) -> str:
        """Returns, once, what the player has yet to be told about their files."""
        news = " ".join(self._news)
        self._news.clear()
        return news

    def change(self, name: str, value: object) -> None:
        settings = self.settings.changed({name: value})
        write_setting(self.settings_file, name, getattr(settings, name))
        self.settings = settings
        self.post_playing()
        self.post_scores()

    def hints(self, game: Game | None, kept: Hints | None = None) -> Hints | None:
        """Returns the game's hints, reusing `kept`, or None while hints are turned off."""
        return (kept or Hints(self.home, game)) if game and self.settings.hints else None

    def saved(self) -> list[Saved]:
        return saved_games(self.saves)

    def _room(self, save: Path | None = None) -> int | None:
        """Returns the bytes of a server's quota that the other saves leave, or None off a server."""
        if not self.hall:
            return None
        others = [each for path in self.saves.glob(f"*{SUFFIX}") if path != save for each in files_of(path)]
        return self.hall.quota - sum(each.stat().st_size for each in others)

    def _check_room(self) -> None:
        if (room := self._room()) is not None and room < _NEW_GAME_BYTES:
            raise SaveError(save_file.NO_ROOM)

    def open(
        self,
        path: Path,
        seed: str | None = None,
        *,
        quick: bool = False,
        mode: Mode = Mode.DELVE,
        setup: Setup | None = None,
    ) -> Game:
        """Resumes or starts the game at `path`. A new one on a random seed may hold the remains of a lost party."""
        setup, legacy = with_given_seed(setup or self.setup, seed), self.cards.read(LEGACY, Legacy) or Legacy()
        # An adventure is drawn by hand and has no place for them, so they wait for the game after.
        unchosen = seed is None and not is_there(path)
        has_remains = unchosen and legacy.waiting and not content_with(setup.brought).adventure
        setup = evolve(setup, remains=legacy.waiting[0]) if has_remains else setup
        is_new_dungeon = mode is Mode.DELVE and not is_there(path) and not content_with(setup.brought).adventure
        played = (self.cards.read(RECENT, Recent) or Recent()).seeds if is_new_dungeon else ()
        if seed is None and is_new_dungeon:
            seed = fresh_seed(setup, played)
        game = self._enter(Game.open(path, seed, quick=quick, mode=mode, setup=setup, room=self._room(path)), path)
        if is_new_dungeon:
            self.cards.post(RECENT, Recent((*played, game.view.seed)[-_KEPT_SEEDS:]))
        if has_remains:
            self.cards.post(LEGACY, evolve(legacy, waiting=legacy.waiting[1:]))
        return game

    def _enter(self, game: Game, path: Path) -> Game:
        self.playing, game.on_bug = path, self.report
        self.post_playing()
        return game

    def new(self, mode: Mode, seed: str | None = None, *, quick: bool = False, setup: Setup | None = None) -> Game:
        check_start(seed, mode, setup or self.setup)
        self._check_room()
        return self.open(new_save_path(self.saves, mode), seed, quick=quick, mode=mode, setup=setup)

    def open_table(self, mode: Mode, setup: Setup, after: str = "") -> Game:
        assert self.directory
        if setup.real_dice:
            raise Refusal("Real dice are for one player. Turn them off under House rules, to open a table.")
        return self._sit_down(*self.directory.open(mode, evolve(setup, rolls_in_turn=True), after))

    def join_table(self, code: str) -> Game:
        assert self.directory
        return self._sit_down(*self.directory.join(code))

    def sit_at(self, table: str) -> Game:
        assert self.directory
        return self._sit_down(*self.directory.sit(table))

    def _sit_down(self, table: str, wire: "Wire") -> Game:
        from greenhack_tui.seating.client import Client
        from greenhack_tui.seating.messages import Introduce
        from greenhack_tui.store.table_card import SAVE

        assert self.directory and self.hall
        hello = Introduce(self.settings.name, self.settings.watchers)
        self.table = Client(self.directory.folder / table, wire, self.hall.me, hello)
        return self._enter(self.table.game, self.table.folder / SAVE)

    def lesson(self) -> Game:
        """Starts the teaching adventure, with no house rules, since its hints would not fit them."""
        return self.new(Mode.DELVE, setup=Setup(load_shipped(teaching_adventure())))

    def branch(self, replay: Replay) -> Game:
        if replay.why_no_branch:
            raise Refusal(replay.why_no_branch)
        self._check_room()
        path = new_save_path(self.saves, replay.game.view.mode)
        save_file.branch(replay.path, path, *replay.game.branch_mark())
        return self.open(path)

    @property
    def daily_save(self) -> Path:
        return self.saves / f"{daily_name()}{SUFFIX}"

    def daily(self) -> Game:
        """Starts or resumes today's daily delve. There is one try a day."""
        path = self.daily_save
        if is_there(path):
            return self.open(path)
        if any(game.seed.startswith(path.stem) for game in self.annals()):
            raise Refusal("You have had today's try. There is a new daily delve at midnight UTC.")
        self._check_room()
        with suppress(OSError):
            self.saves.mkdir(parents=True)
        seed = self.hall.daily_seed(path.stem) if self.hall else path.stem
        return self._enter(Game.open(path, seed, room=self._room(path)), path)

    def delete(self, path: Path) -> None:
        if path == self.daily_save:
            raise Refusal("Today's daily game can be deleted tomorrow. There is one try a day.")
        # It may have ended in the pipe, or just before a kill, and so never have been posted.
        self.post_scores()
        save_file.delete(path)

    def interrupted(self) -> Game | None:
        """Reopens the game that was open when the connection dropped, if any."""
        playing = self.cards.read(PLAYING, Showing) if self.hall else None
        if playing and playing.table:
            try:
                return self.sit_at(playing.table) if self.directory else None
            except GreenhackError as error:
                self._news.append(str(error))
                self.cards.post(PLAYING, None)
                return None
        with suppress(SaveError):
            return self.open(self.home / playing.save) if playing and (self.home / playing.save).exists() else None
        return None

    def leave(self, game: Game, *, for_the_title: bool) -> None:
        try:
            if self.playing:
                self._keep_remains(game)
        finally:
            game.close()
            if self.table:
                self.table.wire.close()
        shared = (
            [evolve(summary(game.view), marks=(*game.view.marks, "shared"))] if self.table and game.view.ending else []
        )
        # A server that is killed may stop the writer a moment before this process.
        was_cut_off = bool(self.table and self.table.is_interrupted)
        played, self.playing, self.table = self.playing, None, None
        if self.hall:
            self.cards.post(SHOWING, None)
            if for_the_title and not was_cut_off:
                self.cards.post(PLAYING, None)
        if played:
            self.post_scores(*shared)

    def post_playing(self) -> None:
        """Records on a server which game is open, for reconnecting and for spectators."""
        if not (self.hall and self.playing):
            return
        table = self.table
        showing = Showing(self.settings.name, relpath(self.playing, self.home), table.folder.name if table else "")
        allowed = [each.watchers for each in table.status.seats.card.members] if table else []
        self.cards.post(PLAYING, showing)
        self.cards.post(SHOWING, showing if self.settings.watchers and all(allowed) else None)

    def _keep_remains(self, game: Game) -> None:
        view = game.view
        if view.ending and view.scored:
            legacy = self.cards.read(LEGACY, Legacy) or Legacy()
            if view.seed not in legacy.buried and (remains := game.remains()):
                waiting = (*legacy.waiting, remains)[-_KEPT_REMAINS:]
                self.cards.post(LEGACY, Legacy(waiting, (*legacy.buried, view.seed)))

    def annals(self, *shared: Summary) -> list[Summary]:
        """Returns the finished, scored games, oldest first. The latest and the best outlast their saves.

        `shared` are games that have ended at tables, which are not among the player's saves.
        """
        posted = self.cards.read(SCORES, Scores)
        ended = [saved.summary for saved in reversed(self.saved()) if saved.summary and saved.summary.outcome]
        games: dict[object, Summary] = {}
        for game in (each for each in (*(posted.games if posted else ()), *ended, *shared) if each.scored):
            key = game.seed, game.mode, game.marks, game.party[:1]
            first = games.get(key, game)
            games[key] = first if is_daily(game.seed) else max(first, game, key=lambda each: each.score)
        ranked = sorted(games.values(), key=lambda each: -each.score)
        best = [game for mode in Mode for game in [each for each in ranked if each.mode is mode][:_KEPT_SCORES]]
        return [
            game for number, game in enumerate(games.values()) if game in best or len(games) - number <= _KEPT_GAMES
        ]

    def post_scores(self, *shared: Summary) -> None:
        scores = Scores(self.settings.name, tuple(self.annals(*shared)))
        if scores.games and scores != self.cards.read(SCORES, Scores):
            self.cards.post(SCORES, scores)

    def scores(self) -> list[tuple[str, Summary]]:
        """Returns every player's scored games on this server, best first."""
        found = self.hall.everyone(SCORES, Scores) if self.hall else ()
        games = [
            (Hall.known_as(player, scores.name), game)
            for player, scores in found
            for game in scores.games
            if game.scored
        ]
        return sorted(games, key=lambda each: -each[1].score)

    def live(self) -> Iterator[tuple[str, Summary, partial[Spectating]]]:
        """Yields each game that is open to spectators: whose it is, its summary, and how to start spectating."""
        if not (hall := self.hall):
            return
        for player, showing in hall.everyone(SHOWING, Showing):
            with suppress(SaveError), reading(hall.players / player / showing.save) as reader:
                if player != hall.me and (shown := reader.summary()):
                    yield hall.known_as(player, showing.name), shown, partial(Spectating, hall, player, showing)

    def report(self, error: BaseException) -> str:
        """Logs a bug. Returns what to tell the player."""
        # A broken view is hit at every frame, and would push all else out of the log.
        if repr(error) not in self._reported:
            self._reported[repr(error)] = log_bug(self.home, self.playing, error)
        where = self._reported[repr(error)]
        return (
            f"That hit a bug. The game is safe as it was last shown. {'The host has a report.' if self.hall else where}"
        )
