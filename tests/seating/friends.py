"""A shared table in one process: a real writer, save and lobbies, joined by wires that deliver at once."""

import json
import shutil
from collections import deque
from hashlib import sha256

from greenhack_tui.front.lobby import Lobby
from greenhack_tui.game import Game
from greenhack_tui.model.deaths import Demise
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from greenhack_tui.rules import harm
from greenhack_tui.seating import members
from greenhack_tui.seating.messages import Introduce, decode
from greenhack_tui.seating.writer import Writer
from greenhack_tui.store import codec
from greenhack_tui.store.hall import Hall
from greenhack_tui.store.settings import Colours
from greenhack_tui.store.table_card import SAVE, read_table_card, write_table_card
from greenhack_tui.tui.screens.flow import Flow
from tests.tui.player import Player

TABLE = "0123456789abcdef"


def id_of(name):
    return sha256(name.encode()).hexdigest()[:32]


class Inbox:
    """The writer's end of a wire."""

    def __init__(self):
        self.lines, self.is_closed = deque(), False

    def write(self, data):
        self.lines.append(data.rstrip(b"\n"))

    def close(self):
        self.is_closed = True


class Wire:
    def __init__(self, writer, player, code):
        self._writer, self._player, self._code, self.inbox, self._is_new = writer, player, code, Inbox(), True

    def write(self, data):
        if self.inbox.is_closed:
            raise EOFError
        if self._is_new:
            self._is_new = False
            self._writer.connect(self._player, self._code, decode(data), self.inbox)
        else:
            self._writer.receive(self._player, self.inbox, decode(data))

    def read_line(self, seconds):
        if not self.inbox.lines and self.inbox.is_closed:
            raise EOFError
        return self.inbox.lines.popleft() if self.inbox.lines else None

    def close(self):
        self._writer.disconnect(self._player, self.inbox)


class Directory:
    def __init__(self, table, player):
        self._table, self._player, self.folder = table, player, table.folder.parent

    def mine(self):
        return [TABLE] if self._player in self._table.card.players else []

    def join(self, code):
        return TABLE, Wire(self._table.writer, self._player, code)

    def sit(self, table):
        return self.join("")


class Friend(Player):
    """One player's screens."""

    def __init__(self, table, name, size):
        self.id, self.name, self.size, self._table = id_of(name), name, size, table
        self.flow = Flow(table.lobby(name), Colours.TRUE, lambda: None)

    @property
    def sitting(self):
        return self.flow.table

    @property
    def game(self):
        return self.flow.game

    def sit(self, code=""):
        self.flow.open(self.flow.lobby.join_table(code))
        self._table.settle()
        return self

    def drop(self):
        self.flow.close()
        self._table.settle()

    def press(self, *keys):
        for key in keys:
            super().press(key)
            self._table.settle()
        return self

    def offer(self, action):
        """The offer with this id, or else the first legal one whose id begins so."""
        offers = self.game.offers(action.split()[0])
        exact = [each for each in offers if each.id == action]
        return (exact or [each for each in offers if each.id.startswith(action) and not each.refusal])[0]

    def take(self, action, **given):
        """Takes or proposes an offer, and returns the notice."""
        self.flow.notice = ""
        self.sitting.take(self.offer(action) if isinstance(action, str) else action, given)
        return self._settled()

    def request(self, request):
        self.flow.notice = ""
        self.sitting.request(request)
        return self._settled()

    def _settled(self):
        notice = self.flow.notice
        self._table.settle()
        return notice


class Table:
    """Ann's table. `now` is the time, for the writer and the players alike. Each `settle` lets two seconds pass."""

    def __init__(self, root, seed="1", mode=Mode.DELVE, setup=Setup(), save=None):  # noqa: B008
        self.root, self.folder, self.now, self.friends = root, root / "tables" / TABLE, 0.0, []
        self.folder.mkdir(parents=True)
        if save:
            shutil.copy(save, self.folder / SAVE)
        else:
            Game.open(self.folder / SAVE, seed, mode=mode, setup=setup).close()
        write_table_card(self.folder, members.new_card(id_of("Ann")))
        self.start()

    def start(self, room=None):
        self.game = Game.open(self.folder / SAVE, room=room)
        self.writer = Writer(self.folder, read_table_card(self.folder), self.game, now=lambda: self.now)

    def restart(self):
        """Stops the writer without a word to anyone, and starts another from the disk."""
        self.game.close()
        self.friends = []
        self.start()

    @property
    def card(self):
        return self.writer.shared.seats.card

    @property
    def seats(self):
        return self.writer.shared.seats

    def lobby(self, name):
        home = self.root / "players" / id_of(name)
        home.mkdir(parents=True, exist_ok=True)
        hall = Hall(home.parent, home.name, 10**8)
        return Lobby(home, {"name": name, "hints": False}, hall, Directory(self, home.name))

    def friend(self, name, size=(80, 24)):
        self.friends.append(friend := Friend(self, name, size))
        return friend.sit(self.card.code)

    def seat(self, *names):
        return [self.friend(name) for name in names]

    def wire(self, name, code=""):
        """A bare wire, on which the player has introduced themselves."""
        wire = Wire(self.writer, id_of(name), code)
        wire.write(f"Introduce {codec.dumps(Introduce(name, False))}".encode())
        return wire

    def deliver(self):
        for friend in (each for each in self.friends if each.flow.game):
            friend.flow.follow()
            friend.flow.skip()
            friend.paint()

    def settle(self):
        self.deliver()
        self.now += 2

    def wait(self, seconds):
        self.now += seconds
        self.writer.tick()
        self.settle()

    @property
    def mover(self):
        return next(each for each in self.friends if each.id == self.seats.mover(self.game.view))

    def by_id(self, player):
        return next(each for each in self.friends if each.id == player)

    def act(self, action, given=None):
        """Has the mover choose an offer, and everyone who is asked agree."""
        seq = self.game.seq
        notice = self.mover.take(self.mover.offer(action), **json.loads(json.dumps(given or {})))
        for friend in self.friends:
            if friend.sitting and friend.sitting.proposal and self.game.seq == seq:
                notice = friend.take(friend.offer(action), **json.loads(friend.sitting.proposal.given))
        assert self.game.seq > seq, (action, notice)

    def play_until(self, situation):
        while self.game.view.situation is not situation:
            self.act(next(self.game.suggestions()).id)

    def hero_of(self, friend):
        return self.card.member(friend.id).heroes[0]

    def others(self, friend):
        return [each for each in self.friends if each is not friend]

    def bugs(self):
        return "".join(path.read_text() for path in self.root.rglob("bugs.log"))

    def bereave(self, *friends):
        """Kills these players' heroes while the table is stopped, and returns everyone, seated again."""
        names = [each.name for each in self.friends]
        for hero in map(self.hero_of, friends):
            self.game._play(lambda table, who=hero: harm.die(table, who, next(iter(Demise))))
        self.restart()
        return self.seat(*names)
