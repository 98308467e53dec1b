"""A visitor reaches the game and nothing else."""

import os
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from greenhack_tui.ssh.environment import checked_environment
from tests.ssh.host import DUNGEON, PROMPT, TITLE, Host, last_words, number_of, until

BUGS = """
from pathlib import Path
from greenhack_tui.front.lobby import Lobby

def break_on_demand(name, sound):
    def method(*given):
        if Path(f"break-{name}").exists():
            raise RuntimeError(f"a bug in {Path.cwd()}")
        return sound(*given)
    setattr(Lobby, name, method)

for name in ("post_scores", "interrupted", "scores"):
    break_on_demand(name, getattr(Lobby, name))
"""


def refused(argv):
    done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=20)
    assert done.returncode
    return done.stdout + done.stderr


def names_nothing(text, host):
    return not any(each in text for each in (host.folder.name, "Traceback", ".py", "RuntimeError"))


def listening(pid):
    """The Unix sockets that this process listens on."""
    held = set()
    for each in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(OSError):
            held.add(str(each.readlink()))
    rows = [line.split() for line in Path(f"/proc/{pid}/net/unix").read_text().splitlines()[1:]]
    return {row[-1] for row in rows if row[3] == "00010000" and f"socket:[{row[6]}]" in held}


@pytest.fixture
def sockets():
    """A folder for them, since `tmp_path` can be too long for a socket's name."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def agent(sockets):
    """The socket of an agent that holds no keys."""
    path = sockets / "agent"
    with subprocess.Popen(["ssh-agent", "-D", "-a", path], stdout=subprocess.DEVNULL) as process:
        try:
            until(lambda: str(path) in listening(process.pid))
            yield path
        finally:
            process.terminate()


def test_commands_and_sessions_with_no_terminal_are_refused_in_words(host, tmp_path):
    player = host.player()
    for terminal in ("-T", "-tt"):
        assert "no commands" in refused([*player.ssh(terminal), "touch", tmp_path / "ran"])
    assert "ssh -t" in refused(player.ssh("-T"))
    assert not (tmp_path / "ran").exists()
    assert not player.home.exists()


def test_no_file_is_copied_either_way(host, tmp_path):
    options = host.player().options()
    (tmp_path / "here").write_text("text")
    assert "subsystem request failed" in refused(["sftp", *options, host.name])
    for protocol in ([], ["-O"]):
        refused(["scp", *protocol, *options, f"{host.name}:{tmp_path}/here", tmp_path / "there"])
        refused(["scp", *protocol, *options, tmp_path / "here", f"{host.name}:{tmp_path}/there"])
    assert not (tmp_path / "there").exists()


def test_nothing_is_forwarded(host, tmp_path):
    player = host.player()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        ours = f"127.0.0.1:{listener.getsockname()[1]}"
        assert "open failed" in refused(player.ssh("-W", ours))
        for there in ("127.0.0.1:0", tmp_path / "s"):
            assert "forwarding failed" in refused(player.ssh("-NR", f"{there}:{ours}", "-oExitOnForwardFailure=yes"))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_an_agent_is_not_forwarded_and_the_game_is_played_without(host, agent, tmp_path):
    log, before = tmp_path / "log", listening(host.process.pid)
    with host.player().connect("-A", f"-oIdentityAgent={agent}", "-vE", str(log)) as terminal:
        terminal.wait_for(TITLE)
        assert "Requesting authentication agent forwarding" in log.read_text()
        # The client asks for no answer. A server that agreed would now listen on a socket that leads to the agent.
        assert listening(host.process.pid) == before


def test_a_display_is_not_forwarded_and_the_game_is_played_without(host, sockets, tmp_path):
    log, display = tmp_path / "log", f"{sockets}/display:0"
    # With no xauth to run, the client makes up a cookie.
    options = "-Y", f"-oXAuthLocation={tmp_path}/none", "-E", str(log)
    with socket.create_server(display, family=socket.AF_UNIX) as listener:
        with host.player().connect(*options, env={"DISPLAY": display}) as terminal:
            terminal.wait_for(TITLE)
        assert "X11 forwarding request failed" in log.read_text()
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(("sent", "coloured"), [("", True), ("NO_COLOR=1", False)])
def test_only_the_clients_colour_and_locale_reach_the_game(host, tmp_path, sent, coloured):
    variables = f"{sent} LANG=C COLUMNS=20 TEXTUAL_LOG={tmp_path}/log GREENHACK_HOME={tmp_path}/home"
    with host.player().connect(f"-oSetEnv={variables}") as terminal:
        terminal.wait_for(f"(?s){TITLE}.*Arrows choose")
        assert terminal.text().isascii()
        assert any(cell.fg != "default" for row in terminal.screen.buffer.values() for cell in row.values()) is coloured
        terminal.send("q")
        assert last_words(terminal)[1] == 0
    assert not list(tmp_path.iterdir())
    assert not (host.folder / "textual.log").exists()


def test_even_accepted_variables_are_not_passed_on_as_they_came():
    sent = {b"COLORTERM": b"24bit", b"NO_COLOR": b"\xff", b"LANG": b"C", b"LC_ALL": b"sv_SE.UTF-8", b"PATH": b"."}
    assert checked_environment("../xterm", sent) == ({"TERM": "dumb", "COLORTERM": "truecolor", "NO_COLOR": "1"}, {})


def test_a_damaged_save_is_kept_and_names_no_folder_of_the_hosts(host, delve):
    player = host.player().seat_at(delve)
    player.save.write_bytes(damaged := delve.read_bytes()[:5000])
    with player.connect(user="plain") as terminal:
        terminal.wait_for(PROMPT)
        terminal.send(f"{number_of(terminal, 'Saved games')}\rquit\r")
        words = last_words(terminal)[0]
    assert "is damaged" in words
    assert names_nothing(words, host)
    assert player.save.read_bytes() == damaged


def test_a_player_is_told_if_their_process_is_killed(host, delve):
    player = host.player().seat_at(delve)
    with player.connect() as terminal:
        terminal.wait_for(DUNGEON)
        os.kill(*player.guests(), signal.SIGKILL)
        assert "The game was stopped" in last_words(terminal)[0]


def test_a_crash_goes_to_the_hosts_log_and_not_to_the_player(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(BUGS)
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", str(Path.cwd()))])
    with Host(tmp_path, env={"PYTHONPATH": path}) as host:
        for name in ("post_scores", "interrupted", "scores"):
            player = host.player()
            player.home.mkdir()
            (player.home / f"break-{name}").touch()
            with player.connect(columns=120) as terminal:
                if name == "scores":
                    terminal.wait_for(TITLE)
                    terminal.send("v")
                terminal.wait_for("The host has a report")
                assert names_nothing(terminal.text(), host)
            assert "RuntimeError: a bug" in (player.home / "bugs.log").read_text()
