"""The turn of line mode: tell what happened, list the choices, take one."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import TYPE_CHECKING

from greenhack_tui.actions.real_dice import THROW
from greenhack_tui.events.alarm import PatrolMoved
from greenhack_tui.front import clocks, endings, goals, last_round, questions
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import attempt, begin
from greenhack_tui.front.journal import journal
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.looking import describe
from greenhack_tui.front.records import branching, keepsakes, saga
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.rows import Form, Row, rules
from greenhack_tui.front.settings import settings_menu
from greenhack_tui.front.sheet import sheet_rows, sheet_title
from greenhack_tui.front.sitting import Sitting, Told
from greenhack_tui.front.spectating import POLL_SECONDS, Spectating
from greenhack_tui.front.title import TAGLINE, title_choices
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.plain import fight, scene
from greenhack_tui.plain.offers import Offers
from greenhack_tui.plain.teletype import Outdated, Teletype, as_a_word
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.narration import Message
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.plain.at_table import AtTable

_HOW = "Type a number and Enter. For more about a choice, put a question mark after its number. Or type help."
_HELP = """\
An empty line lists the choices again. In a long list, type a word to find it. 0 goes back.
After a choice come its cost and its odds. Distances are in squares of 5 feet, or hexes of 6 miles.
{aim} Choice 1 is always fair advice.
These words work at any list: {words}.
The game is saved after every action."""
_RETOLD, _LOG, _LONG_PAGE = 40, 300, 60
"""Events told on resuming, and by `log`; and the rows at which a page is read by sections."""
_SHORT_WORDS = {"?": "help", "q": "quit", "exit": "quit", "l": "look", "i": "packs", "y": "yes", "n": "no"}
_Commands = dict[str, tuple[str, Callable[[], object]]]
"""A label and what to run, by the word that is typed."""


class Session:
    """Line mode's `Front`."""

    def __init__(self, lobby: Lobby, teletype: Teletype) -> None:
        self.lobby, self._tty, self.notice = lobby, teletype, ""
        self.quit: Callable[[], object] = self._stop
        self._sitting: Sitting | None = None
        self._at_table: AtTable | None = None
        self._next: list[Callable[[], object]] = []
        """What is to be asked before the game's own choices."""
        self._told: dict[str, str] = {}
        self._heard: dict[object, list[str]] = {}
        """What was last told of the moment, by the turn that it was told in."""
        self._moment_told_at: int | None = None
        """The game's last event when the moment was last told."""
        self._place: object = None
        self._running = True
        self._bugs_told: set[str] = set()

    @property
    def _game(self) -> Game | None:
        return self._sitting.game if self._sitting else None

    def _stop(self) -> None:
        self._running = False

    def _guarded(self) -> AbstractContextManager[None]:
        """Reports a bug in telling, and lets play go on."""
        return guarded(self._report)

    def _report(self, error: Exception) -> str:
        """Logs a bug, and says so the first time."""
        if isinstance(error, EOFError):
            raise error
        sentence = self.lobby.report(error)
        if repr(error) not in self._bugs_told:
            self._bugs_told.add(repr(error))
            self._tty.say(sentence)
        return sentence

    def run(self, game: Game | Replay | None) -> None:
        self._tty.say(f"Greenhack. {TAGLINE}")
        self._tty.say(_HOW)
        try:
            begin(self, game)
            with suppress(EOFError, KeyboardInterrupt):
                while self._running:
                    with suppress(Outdated):
                        self._turn()
        finally:
            if self._game:
                self.lobby.leave(self._game, for_the_title=False)

    def _attend_to_the_table(self, at_table: "AtTable") -> None:
        at_table.table.catch_up()
        at_table.tell_news()
        if why := at_table.table.client.dismissed:
            self.open(None)
            self.notice = why
            return
        if at_table.has_moved_on:
            self._next.clear()
        at_table.note_list()

    def _turn(self) -> None:
        if self._at_table:
            self._attend_to_the_table(self._at_table)
        self._say_notice()
        seq = self._game and self._game.seq
        asking = self._next.pop() if self._next else None
        choice = None if asking else self._choose_first()
        try:
            if asking:
                asking()
            elif choice:
                choice.run()
            else:
                self._stop()
        except (EOFError, Outdated):
            raise
        except Exception as error:
            self._next.clear()
            self.notice = self.lobby.report(error)
        if self._game and self._game.seq != seq:
            self._game.idle()

    def _say_notice(self) -> None:
        if self.notice:
            self._tty.say(self.notice)
        self.notice = ""

    def _say(self, lines: Iterable[object]) -> None:
        for line in lines:
            self._tty.say(line)

    def _tell(self, game: Game, messages: list[Message]) -> None:
        """Says what has happened, but for a question's text, which is said just before its answers."""
        with self._guarded():
            messages = questions.without_the_question(game, messages)
        self._say(messages)

    def _tell_action(self, told: Told, before: View) -> None:
        assert self._game
        self._tell(self._game, told.messages)
        with self._guarded():
            self._note_the_patrol(self._game, told)
        if not told.is_own:
            self._tell_changes(self._game, at_each_step=False)

    def _note_the_patrol(self, game: Game, told: Told) -> None:
        """Counts the patrol's room as told, if an action's messages have just named it."""
        rooms = [each.event.room for each in told.records if isinstance(each.event, PatrolMoved)]
        alarm = game.view.instruments.alarm if rooms else None
        if alarm and alarm.patrol_room == game.content.rooms[rooms[-1]].name:
            self._told["patrol"] = clocks.patrol(game.view)

    def _wait_for_the_move(self, at_table: "AtTable") -> Choice:
        game = at_table.table.game
        self._tell_changes(game, at_each_step=False)
        if game.view.situation is not Situation.FIGHT and game.seq != self._moment_told_at:
            with self._guarded():
                self._tell_moment(game, in_brief=bool(game.view.round))
        at_table.announce()
        return at_table.wait(self._word)

    def _choose_first(self) -> Choice | None:
        if self._at_table and self._at_table.is_waiting:
            return self._wait_for_the_move(self._at_table)
        self._tty.say("")
        if not (sitting := self._sitting):
            return self._tty.choose(title_choices(self), self._word, back=False)
        game = sitting.game
        if throw := game.view.throw:
            self._say([*throw.told, f"{throw.asked} Type the faces, or nothing to have them thrown for you."])
            faces = self._tty.line()
            given = {"faces": faces} if faces else {}
            return self._word(faces) or Choice("", partial(sitting.do, THROW, given))
        self._tell_changes(game)
        with self._guarded():
            self._tell_moment(game)
        with self._guarded():
            if sitting.hints and (hint := sitting.hints.said()):
                self._tty.say(f"Hint: {hint.plain}")
        if self._at_table:
            self._at_table.announce()
        return self._tty.choose(self._first_choices(sitting), self._word, back=False)

    def _tell_moment(self, game: Game, *, in_brief: bool = False) -> None:
        """Tells what the next choice is about. Within one hero's turn, only the last line and what has changed.

        In brief, it is the last line alone.
        """
        view, lines = game.view, list(scene.moment(game))
        if in_brief:
            lines = lines[-1:]
        turn = (view.round.number, view.round.actor) if view.round and not view.question else None
        heard = self._heard.get(turn, []) if turn else []
        self._say([*(line for line in lines[:-1] if line not in heard), *lines[-1:]])
        self._heard, self._moment_told_at = {turn: lines}, game.seq

    def _first_choices(self, sitting: Sitting) -> list[Choice]:
        """Returns the game's first list of choices. After a bug in grouping the offers, they are listed ungrouped."""
        game = sitting.game
        menu = Choice("Look, packs and menu…", lambda: self.menu("Menu", list(self._commands().values())))
        with self._guarded():
            again = [endings.again(self, game.view), saga(self, game)] if game.view.ending else []
            first = Offers(self, sitting).first()
            return [*(self._at_table.with_the_rear_rank(first) if self._at_table else first), *again, menu]
        ungrouped = [
            Choice(offer.label, partial(sitting.choose, offer), str(offer.cost), offer.chance, offer.detail)
            for offer in game.legal()
        ]
        return [*ungrouped, menu]

    def _tell_changes(self, game: Game, *, at_each_step: bool = True) -> None:
        with self._guarded():
            self._tell_place_and_standing(game, at_each_step=at_each_step)

    def _tell_place_and_standing(self, game: Game, *, at_each_step: bool) -> None:
        view = game.view
        on_map = view.on_map and view.party and not view.ending
        place: object = view.phase, view.where, on_map and view.surroundings.place, view.coast and view.coast.at
        has_stepped = on_map and not view.round and self._told.get("at") != str(view.mover.at)
        if view.round and self._at_table and self._at_table.is_waiting:
            # Bearings are from the hero who is moving, so they are kept for the player's own turn.
            place = self._place
        if place != self._place or (has_stepped and at_each_step):
            self._say(scene.place(view))
        now = scene.standing(view)
        if view.phase in (Situation.CREATION, Situation.OUTFITTING):
            now |= scene.people(game)
        if changed := [text for topic, text in now.items() if self._told.get(topic) != text]:
            self._tty.say(" ".join(changed))
        self._place, self._told = place, {**now, "at": str(on_map and view.mover.at)}

    def _undo(self, sitting: Sitting) -> None:
        # Menus hold offers that may no longer stand.
        self._next.clear()
        sitting.do("undo")

    def _game_commands(self, sitting: Sitting) -> _Commands:
        game, say = sitting.game, self._say
        commands: _Commands = {}
        if game.view.names:
            commands["look"] = "Look around", partial(self._look, game)
            commands["party"] = "The party, supplies and time", lambda: say(scene.standing(game.view).values())
            commands["packs"] = "Packs", lambda: say(scene.packs(game.view))
            commands["tops"] = "Hands and the top of every pack", lambda: say(fight.pack_tops(game.view))
            commands["worth"] = "What everything would sell for", lambda: say(scene.prices(game.view))
            commands["people"] = "Who each hero is", lambda: say(scene.people(game).values())
            commands["sheets"] = "Character sheets", partial(self._sheets, game)
        if game.view.instruments.underground:
            commands["clocks"] = "The light, its odds, company and rest", lambda: say(clocks.in_full(game.view))
        if game.view.round:
            commands["order"] = "Who has acted, and who is still to", lambda: say(fight.order(game.view))
        if game.view.coast:
            commands["journal"] = "Journal", lambda: self.read("Journal", journal(game.view))
            commands["hall"] = "The hall: jobs, people and Boasts; and your own", Offers(self, sitting).hall
        note = Offers(self, sitting).choice(game.offers("note")[0])
        commands["log"] = "What happened lately", lambda: say(game.tell(game.recent(_LOG)))
        commands["round"] = last_round.TITLE, lambda: say(last_round.last_round_rows(game))
        commands["undo"] = "Undo", partial(self._undo, sitting)
        commands["note"] = note.label, note.run
        for word, choice in zip(("story", "replay"), keepsakes(self, game), strict=False):
            commands[word] = choice.label, choice.run
        telling = saga(self, game)
        commands["saga"] = telling.label, telling.run
        return commands

    def _commands(self) -> dict[str, Choice]:
        """Returns what can be typed at any list, by its word."""
        commands = self._game_commands(self._sitting) if self._sitting else {}
        commands |= self._at_table.commands() if self._at_table else {}
        commands |= {
            "rules": ("Rules", lambda: self.read("Rules", rules())),
            "settings": ("Settings", partial(settings_menu, self)),
            "title": ("Title menu", partial(self.open, None)),
            "quit": ("Quit", self._stop),
        }
        view = self._game.view if self._game else None
        aim = goals.with_place_rules(goals.aim(view), view)
        commands["help"] = (
            "Help",
            lambda: self._say([_HOW, *_HELP.format(aim=aim, words=", ".join(commands)).splitlines()]),
        )
        return {word: Choice(label, run, word) for word, (label, run) in commands.items()}

    def _word(self, line: str) -> Choice | None:
        typed = as_a_word(line)
        command = self._commands().get(_SHORT_WORDS.get(typed, typed))
        return command or (self._at_table.saying(line) if self._at_table else None)

    def _look(self, game: Game) -> None:
        view = game.view
        self._say(scene.place(view, fully=True))
        for foe in view.foes:
            self._say([text for text, _ in describe(game, foe.at)][:-1])
        self._say(each.text for each in view.features)

    def _sheets(self, game: Game) -> None:
        for hero in game.view.heroes:
            self._say([sheet_title(game, hero), *sheet_rows(game, hero)])

    def menu(self, title: str, choices: Sequence[Choice], text: str = "", cursor: int = 0) -> None:
        def asking() -> None:
            self._say(filter(None, (title, text)))
            if self._at_table:
                self._at_table.is_in_a_menu = True
            if choice := self._tty.choose(choices, self._word, back=True):
                if choice not in choices:
                    self._next.append(asking)
                choice.run()

        self._next.append(asking)

    def ask(
        self, title: str, longest: int, accept: Callable[[str], bool], after: Callable[[], object], present: str = ""
    ) -> None:
        def asking() -> None:
            stop = "" if title.endswith("?") else "."
            stands = f" It is {present}." if present else ""
            self._tty.say(f"{title.rstrip('.')}{stop}{stands} An empty line goes back.")
            while (text := self._tty.line()) and not accept(text):
                self._say_notice()
            after()

        self._next.append(asking)

    def read(self, title: str, rows: Iterable[Row]) -> None:
        kept = [row for row in rows if str(row)]
        if len(kept) <= _LONG_PAGE:
            self._say([title, *kept])
            return
        sections: list[list[Row]] = [[]]
        for row in kept:
            if row.form is Form.HEADING and sections[-1]:
                sections.append([])
            sections[-1].append(row)
        choices = [
            Choice(str(each[0]) if each[0].form is Form.HEADING else "Foreword", partial(self._say, each))
            for each in sections
        ]
        self.menu(title, choices)

    def open(self, game: Game | None) -> None:
        self._next.clear()
        if self._game:
            self.lobby.leave(self._game, for_the_title=True)
        self._sitting, self._told, self._heard, self._place = None, {}, {}, None
        self._at_table = self._tty.meanwhile = self._moment_told_at = None
        if not game:
            return
        if self.lobby.table:
            from greenhack_tui.plain.at_table import AtTable

            self._at_table = AtTable(self, self._tty, self._tell_action, self._report)
            self._tty.meanwhile = self._at_table.meanwhile
        self._sitting = (
            self._at_table.table if self._at_table else Sitting(self, game, self._tell_action, on_bug=self._report)
        )
        self._sitting.refresh_settings()
        self._tell(game, self._sitting.retell(_RETOLD).messages)
        if self._at_table:
            self._at_table.greet()

    def _replay(self, replay: Replay) -> None:
        def control(choice: Choice) -> None:
            before = replay.game.seq
            if attempt(self, choice.run):
                records = replay.poll() if not replay.live else []
                stepped = records and replay.game.seq - before <= _RETOLD
                self._say(replay.game.tell(records if stepped else replay.game.recent(_RETOLD)))
            while replay.live and not self._tty.has_input(POLL_SECONDS):
                self._say(replay.game.tell(replay.poll()))
            if replay.live:
                self._tty.line("")
                replay.live = False
            self._replay(replay)

        self._tell_changes(replay.game)
        controls = [Choice(each.label, partial(control, each)) for each in replay.controls()]
        self.menu(f"Replay. {replay.caption}. While it plays, Enter pauses it.", [*controls, branching(self, replay)])

    def spectate(self, shown: Spectating | Replay) -> None:
        shown.game.on_bug = self._report
        if isinstance(shown, Replay):
            self.open(None)
            self._say(shown.game.tell(shown.game.recent(_RETOLD)))
            self._replay(shown)
        else:
            self._follow(shown)

    def _follow(self, spectating: Spectating) -> None:
        """Tells another player's game as it is played, until Enter is pressed or they stop showing it."""
        game = spectating.game
        self._tty.say(f"{spectating.caption} Enter stops.")
        self._told, self._place = {}, None
        self._tell_changes(game)
        while spectating.live and not self._tty.has_input(POLL_SECONDS):
            if records := spectating.poll():
                self._say(game.tell(records))
                self._tell_changes(game)
                with self._guarded():
                    if game.view.ending:
                        self._say(scene.moment(game))
        if spectating.live:
            self._tty.line("")
        else:
            self._tty.say(spectating.caption)

    def restyle(self) -> None:
        """Applies the settings that change a running line mode: hints, and at a table the name and watchers."""
        if self._sitting:
            self._sitting.refresh_settings()
