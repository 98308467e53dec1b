"""Each limit refuses in words."""

from greenhack_tui.seating.limits import Allowance
from greenhack_tui.ssh import limits
from tests.ssh.host import DUNGEON, PROMPT, TITLE, Host, cpu_seconds, last_words, number_of, until


def test_seats_sign_ups_players_and_disk(tmp_path):
    with Host(tmp_path, "--connections", "1", "--signups", "1", "--players", "2", "--disk-mb", "0.1") as host:
        ada, bob = host.player(), host.player()
        with ada.connect() as first:
            first.wait_for(TITLE)
            assert "The one seat is taken" in bob.told()
            with ada.connect() as second:
                second.wait_for(TITLE)
                second.send("n")
                second.wait_for("no room left")
                second.send("q")
                last_words(second)
        assert "1 new player an hour" in bob.told()
        (host.data / "players" / ".DS_Store").touch()
        (host.data / "players" / "lost+found").mkdir()
        assert "1 new player an hour" in bob.told()
        (host.data / "players" / ("0" * 32)).mkdir()
        assert "takes no more" in bob.told()
        assert not bob.home.exists()
        with ada.connect() as terminal:
            terminal.wait_for(TITLE)


def test_an_idle_player_is_sent_away(tmp_path):
    with Host(tmp_path, "--idle-minutes", "0.01") as host:
        player = host.player()
        assert "No key came for 0.01 minutes" in player.told()
        assert not player.guests()


def test_a_flood_of_input_ends_the_connection_and_not_the_game(host, delve):
    player = host.player().seat_at(delve)
    with player.connect() as terminal:
        terminal.wait_for(DUNGEON)
        terminal.send("\x1b[200~" + "x" * 2 * limits.BURST)
        assert "Input came faster" in last_words(terminal)[0]
    with player.connect() as terminal:
        terminal.wait_for(DUNGEON)


def test_an_allowance_refills_up_to_its_most():
    times = iter([0, 0, 0, 1, 100, 100])
    allowance = Allowance(10, 2, lambda: next(times))
    assert [allowance.spend(each) for each in (10, 1, 2, 11, 10)] == [True, False, True, False, True]


def test_a_stopped_reader_holds_up_its_own_game_alone(host, delve):
    player, used = host.player(), []
    with player.connect(user="plain") as stopped, host.player().seat_at(delve).connect() as other:
        stopped.wait_for(PROMPT)
        (guest,) = player.guests()
        # These pages come to more than every buffer on the way holds.
        stopped.send(f"{number_of(stopped, 'Rules')}\r5\r" * 900 + "quit\r")

        def waiting():
            used.append(cpu_seconds(guest))
            return used[-20:] == used[-1:] * 20 and used[-1] > used[0]

        until(waiting, 60)
        other.wait_for(DUNGEON)
        other.send("s")
        other.wait_for("08:10")
        assert player.guests() == [guest]
        stopped.child.maxread = 1 << 16
        assert last_words(stopped)[1] == 0
