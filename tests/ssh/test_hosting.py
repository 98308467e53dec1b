"""Starting and stopping a server, and whom it lets in."""

import asyncio
import os
import signal
import socket
import stat
import subprocess

import pytest
from click.testing import CliRunner

from greenhack_tui.cli import main
from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.ssh import keys, server
from tests.ssh.host import DUNGEON, PROMPT, TITLE, Host, Player, last_words, living, new_key, public, until


@pytest.fixture
def refusal(monkeypatch):
    """Even if a check is broken, nothing listens."""
    monkeypatch.setattr(server, "_serve", lambda *_: pytest.fail("it would have listened"))

    def refused(*options):
        result = CliRunner().invoke(main, ["serve", *map(str, options)])
        assert result.exit_code == 1
        return result.output

    return refused


def test_the_first_run_makes_a_private_host_key_and_says_how_to_connect(host):
    key = host.data / "host_key"
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert subprocess.check_output(["ssh-keygen", "-lf", key], text=True).split()[1] in host.said
    assert "from this machine only" in host.said
    assert f"Connect with: ssh -p {host.port} 127.0.0.1" in host.said


@pytest.mark.parametrize("address", ["0.0.0.0", "::", ""])
def test_beyond_loopback_the_host_must_say_who_may_play(refusal, address):
    assert "--allow FILE of keys, or --open" in refusal("--host", address)


def test_other_faulty_starts_are_refused_in_words(refusal, host, tmp_path):
    assert "not both" in refusal("--open", "--allow", tmp_path / "list")
    assert "list cannot be read" in refusal("--allow", tmp_path / "list")
    assert "Another server is using" in refusal("--data", host.data)


def test_a_damaged_host_key_is_not_replaced(tmp_path):
    (path := tmp_path / "host_key").write_text("half a key")
    with pytest.raises(GreenhackError, match="cannot be used"):
        keys.host_key(path)
    assert path.read_text() == "half a key"


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_server_and_the_next_run_has_its_key_and_games(tmp_path, delve, ending):
    with Host(tmp_path) as first:
        player = first.player().seat_at(delve)
        with player.connect() as terminal, first.player().connect(user="plain") as lines:
            terminal.wait_for(DUNGEON)
            terminal.send("s")
            terminal.wait_for("08:10")
            lines.wait_for(PROMPT)
            own, guests = first.processes()
            assert len(guests) == 2
            first.process.send_signal(ending)
            assert ("shutting down" in last_words(terminal)[0]) is (ending is signal.SIGTERM)
            until(lambda: not living().keys() & {*own, *guests})
    with Host(tmp_path) as second, Player(second, player.key).connect() as terminal:
        assert second.said.splitlines()[1] == first.said.splitlines()[1]
        terminal.wait_for("08:10")


def test_any_free_port_is_one_port_even_for_a_name_with_two_addresses(monkeypatch, tmp_path):
    def both(host, *rest, look_up=socket.getaddrinfo, **named):
        hosts = ("127.0.0.1", "127.0.0.2") if host == "localhost" else (host,)
        return [each for one in hosts for each in look_up(one, *rest, **named)]

    async def port():
        async with await server._listen(idle, "localhost", 0, keys.host_key(tmp_path / "key")) as listener:
            return listener.get_port()

    monkeypatch.setattr(socket, "getaddrinfo", both)
    idle = server.Server(tmp_path, server.Limits(1, 1, 1, 1, 1, 1), None, server.Hosted())
    assert asyncio.run(port()) > 0


def test_a_client_with_no_key_is_told_how_to_make_one(host):
    words = host.player().told("-oPubkeyAuthentication=no")
    assert "ssh-keygen -t ed25519" in words
    assert max(len(line) for line in words.splitlines() if "known hosts" not in line) < 80


def test_an_allow_list_admits_its_keys_alone_and_is_read_again(tmp_path):
    allowed = tmp_path / "friends.txt"
    allowed.write_text(public(new_key(tmp_path / "ada")))
    with Host(tmp_path, "--allow", allowed, "--players", "0", "--signups", "0") as host:
        ada, bob = Player(host, tmp_path / "ada"), host.player()
        with ada.connect() as terminal:
            terminal.wait_for(TITLE)
        assert "send its host your .pub file" in bob.told()
        assert not bob.home.exists()
        allowed.write_text(f"# Only Bob\n{public(bob.key)}")
        assert "Permission denied" in ada.told()
        # A key that is refused is offered first.
        with bob.connect("-i", str(ada.key)) as terminal:
            terminal.wait_for(TITLE)
            assert bob.guests()
        allowed.write_text(f"{public(bob.key)}\noops")
        assert "Permission denied" in bob.told()
        assert "line 2" in host.log.read_text()


@pytest.fixture(scope="module")
def pair(host):
    return host.player(), host.player()


@pytest.mark.parametrize("text", ["{0}\n{1}", "\ufeff{0}\r\n{1}\r\n", "# Zoë\n\n  {0}  \n\t# {0}\n{1}\n{1}\n"])
def test_a_list_is_read_as_people_save_it(tmp_path, pair, text):
    (path := tmp_path / "list").write_bytes(text.format(*(public(each.key) for each in pair)).encode())
    assert keys.invited(path) == {each.id for each in pair}


@pytest.mark.parametrize(
    ("text", "encoding", "fault"),
    [
        ("{public}\n{private}", "utf-8", "line 2: this is a private key"),
        ("restrict {public}", "utf-8", "line 1: .* no options"),
        ("{public:.40}", "utf-8", "line 1: this is not a public key"),
        ("ssh-ed25519 Zoë", "utf-8", "line 1: this is not a public key"),
        ("{public}{public}", "utf-8", "line 1: there are two keys"),
        ("\n---- BEGIN SSH2 PUBLIC KEY ----\n{public}", "utf-8", "line 2: this key has no line that says"),
        ("{public}", "utf-16", "not UTF-8"),
        ("{public:2000001}", "utf-8", "over 2000000 bytes"),
    ],
)
def test_a_faulty_list_is_refused_with_its_cause(tmp_path, pair, text, encoding, fault):
    key = pair[0].key
    (path := tmp_path / "list").write_text(text.format(public=public(key), private=key.read_text()), encoding)
    with pytest.raises(GreenhackError, match=fault):
        keys.invited(path)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_key_as_puttygen_saves_it_is_read_among_others(tmp_path, pair, newline):
    block = subprocess.check_output(["ssh-keygen", "-e", "-f", f"{pair[0].key}.pub"], text=True)
    (path := tmp_path / "list").write_text(f"# Ada\n{block}{public(pair[1].key)}\n{block.strip()}", newline=newline)
    assert keys.invited(path) == {each.id for each in pair}


def test_a_list_that_is_a_device_a_pipe_or_a_folder_is_refused(refusal, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in ("/dev/zero", tmp_path / "pipe"):
        assert "not an ordinary file" in refusal("--allow", path)
    with pytest.raises(GreenhackError, match="not an ordinary file"):
        keys.invited(tmp_path)
