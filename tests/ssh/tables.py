"""Tables that are laid in a server's folder before it starts, and players at them through the OpenSSH client."""

import secrets
import shutil
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from greenhack_tui.game import Game
from greenhack_tui.model.values import evolve
from greenhack_tui.seating import members
from greenhack_tui.seating.seats import Seats
from greenhack_tui.store.hall import PLAYING, Showing, post_card
from greenhack_tui.store.read_only import Follower
from greenhack_tui.store.reading import reading
from greenhack_tui.store.table_card import SAVE, Member, read_table_card, write_table_card
from tests.ssh.host import Player, new_key

NAMES = ("Ann", "Bob", "Cy", "Di")
SEATED = r"#\stable|The table.s code is|(leads|You lead|move: .*)\. "


def friends(folder, count=3, group=""):
    """Players with names, whose `host` is to be set once a server runs on `folder`."""
    place, players = SimpleNamespace(folder=folder, data=folder / "data"), []
    for name in NAMES[:count]:
        players.append(player := Player(place, new_key(folder / f"key-{group}{name}")))
        player.name = name
        player.home.mkdir(parents=True, exist_ok=True)
        (player.home / "settings.toml").write_text(f'name = "{name}"\nhints = false\n')
    return players


class LaidTable:
    def __init__(self, players, save):
        self.players, self.id = players, secrets.token_hex(8)
        self.folder = players[0].host.data / "tables" / self.id
        self.folder.mkdir(parents=True)
        self.save = shutil.copy(save, self.folder / SAVE)
        seats = tuple(Member(each.id, each.name) for each in players)
        write_table_card(self.folder, evolve(members.new_card(players[0].id), members=seats))

    @property
    def seq(self):
        with reading(self.save) as reader:
            return reader.last_seq()

    @property
    def card(self):
        return read_table_card(self.folder)

    @property
    def game(self):
        return Game(Follower(self.save))

    @property
    def mover(self):
        """The number of the player whose move it is, with everyone present."""
        return self.card.players.index(Seats(self.card, self.card.players).mover(self.game.view))

    @contextmanager
    def seated(self, *options):
        """Connects every player, as if their lines had dropped at this table. `options` are for each terminal."""
        with ExitStack() as stack:
            terminals = []
            for number, player in enumerate(self.players):
                post_card(player.home / PLAYING, Showing(player.name, "", self.id))
                terminals.append(stack.enter_context(player.connect(**(options[number] if options else {}))))
                terminals[-1].child.ptyproc.delayafterclose = 0.01
            for terminal in terminals:
                terminal.wait_for(SEATED)
            # An ssh client whose output is not read stops sending keys.
            for terminal in terminals:
                terminal.drain(0.03, 0.03)
            yield terminals
