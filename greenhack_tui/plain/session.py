"""Line mode's prompts: the lists of choices, the menus and the words that can be typed at them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import TYPE_CHECKING

from greenhack_tui.actions.real_dice import THROW
from greenhack_tui.front import clocks, endings, goals, last_round
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import begin
from greenhack_tui.front.journal import journal
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.looking import describe
from greenhack_tui.front.records import keepsakes, saga
from greenhack_tui.front.rows import Form, Row, rules
from greenhack_tui.front.settings import settings_menu
from greenhack_tui.front.sheet import sheet_rows, sheet_title
from greenhack_tui.front.sitting import Sitting, Told
from greenhack_tui.front.title import TAGLINE, title_choices
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.plain import fight, scene
from greenhack_tui.plain.offers import Offers
from greenhack_tui.plain.teletype import Outdated, Teletype, as_a_word
from greenhack_tui.plain.telling import RETOLD, Teller
from greenhack_tui.views.guarding import guarded
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.front.replay import Replay
    from greenhack_tui.front.spectating import Spectating
    from greenhack_tui.plain.at_table import AtTable

_HOW = "Type a number and Enter. For more about a choice, put a question mark after its number. Or type help."
_HELP = """\
An empty line lists the choices again. In a long list, type a word to find it. 0 goes back.
After a choice come its cost and its odds. Distances are in squares of 5 feet, or hexes of 6 miles.
{aim} Choice 1 is always fair advice.
These words work at any list: {words}.
The game is saved after every action."""
_LOG, _LONG_PAGE = 300, 60
"""The events that `log` tells, and the rows at which a page is read by sections."""
_SHORT_WORDS = {"?": "help", "q": "quit", "exit": "quit", "l": "look", "i": "packs", "y": "yes", "n": "no"}
_Commands = dict[str, tuple[str, Callable[[], object]]]
"""A label and what to run, by the word that is typed."""


class Session:
    """Line mode's `Front`."""

    def __init__(self, lobby: Lobby, teletype: Teletype) -> None:
        self.lobby, self._tty, self.notice = lobby, teletype, ""
        self.quit: Callable[[], object] = self._stop
        self._sitting: Sitting | None = None
        self._teller: Teller
        """Of the open game."""
        self._at_table: AtTable | None = None
        self._next: list[Callable[[], object]] = []
        """What is to be asked before the game's own choices."""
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

    def run(self, game: "Game | Replay | None") -> None:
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
        at_table.catch_up()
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

    def _tell_action(self, told: Told, before: View) -> None:
        self._teller.tell_messages(told)
        self._teller.note_the_patrol(told.records)
        if not told.is_own:
            self._tell_changes_at_a_table()

    def _tell_changes_at_a_table(self) -> None:
        assert self._at_table
        # Bearings are from the hero who is moving, so they are kept for the player's own turn.
        is_anothers_turn = self._at_table.table.game.view.round and self._at_table.is_waiting
        self._teller.tell_changes(at_each_step=False, with_the_place=not is_anothers_turn)

    def _wait_for_the_move(self, at_table: "AtTable") -> Choice:
        view = at_table.table.game.view
        self._tell_changes_at_a_table()
        if view.situation is not Situation.FIGHT and not self._teller.has_told_the_moment:
            self._teller.tell_moment(in_brief=bool(view.round))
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
            self._tty.say_each([*throw.told, f"{throw.asked} Type the faces, or nothing to have them thrown for you."])
            faces = self._tty.line()
            given = {"faces": faces} if faces else {}
            return self._word(faces) or Choice("", partial(sitting.do, THROW, given))
        self._teller.tell_changes()
        self._teller.tell_moment()
        with self._guarded():
            if sitting.hints and (hint := sitting.hints.said()):
                self._tty.say(f"Hint: {hint.plain}")
        if self._at_table:
            self._at_table.announce()
        return self._tty.choose(self._first_choices(sitting), self._word, back=False)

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

    def _undo(self, sitting: Sitting) -> None:
        # Menus hold offers that may no longer stand.
        self._next.clear()
        sitting.do("undo")

    def _game_commands(self, sitting: Sitting) -> _Commands:
        game, say = sitting.game, self._tty.say_each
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
            lambda: self._tty.say_each([_HOW, *_HELP.format(aim=aim, words=", ".join(commands)).splitlines()]),
        )
        return {word: Choice(label, run, word) for word, (label, run) in commands.items()}

    def _word(self, line: str) -> Choice | None:
        typed = as_a_word(line)
        command = self._commands().get(_SHORT_WORDS.get(typed, typed))
        return command or (self._at_table.saying(line) if self._at_table else None)

    def _look(self, game: Game) -> None:
        view = game.view
        self._tty.say_each(scene.place(view, fully=True))
        for foe in view.foes:
            self._tty.say_each([text for text, _ in describe(game, foe.at)][:-1])
        self._tty.say_each(each.text for each in view.features)

    def _sheets(self, game: Game) -> None:
        for hero in game.view.heroes:
            self._tty.say_each([sheet_title(game, hero), *sheet_rows(game, hero)])

    def menu(self, title: str, choices: Sequence[Choice], text: str = "", cursor: int = 0) -> None:
        def asking() -> None:
            self._tty.say_each(filter(None, (title, text)))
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
            self._tty.say_each([title, *kept])
            return
        sections: list[list[Row]] = [[]]
        for row in kept:
            if row.form is Form.HEADING and sections[-1]:
                sections.append([])
            sections[-1].append(row)
        choices = [
            Choice(str(each[0]) if each[0].form is Form.HEADING else "Foreword", partial(self._tty.say_each, each))
            for each in sections
        ]
        self.menu(title, choices)

    def open(self, game: Game | None) -> None:
        self._next.clear()
        if self._game:
            self.lobby.leave(self._game, for_the_title=True)
        self._sitting = self._at_table = self._tty.meanwhile = None
        if not game:
            return
        self._teller = Teller(game, self._tty, self._report)
        if self.lobby.table:
            from greenhack_tui.plain.at_table import AtTable

            self._at_table = AtTable(self, self._tty, self._tell_action, self._report)
            self._tty.meanwhile = self._at_table.meanwhile
        self._sitting = (
            self._at_table.table if self._at_table else Sitting(self, game, self._tell_action, on_bug=self._report)
        )
        self._sitting.refresh_settings()
        self._teller.tell_messages(self._sitting.retell(RETOLD))
        if self._at_table:
            self._at_table.teller.greet()

    def spectate(self, shown: "Spectating | Replay") -> None:
        from greenhack_tui.plain.spectating import spectate

        spectate(self, self._tty, shown, self._report)

    def restyle(self) -> None:
        """Applies the settings that change a running line mode: hints, and at a table the name and watchers."""
        if self._sitting:
            self._sitting.refresh_settings()
