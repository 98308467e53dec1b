"""A connection that is of no use to a player is not kept."""

import asyncio
import signal
import socket
import subprocess
import sys
from time import sleep

import asyncssh

from greenhack_tui.ssh import limits
from tests.ssh.host import DUNGEON, PROMPT, TITLE, Host, last_words, until

PATIENCE = 30


def greenhack_with(**values):
    """The command, with other values for limits that have no option."""
    change = f"from greenhack_tui.ssh import limits; vars(limits).update({values})"
    return [sys.executable, "-c", f"{change}; from greenhack_tui.cli import main; main()"]


def still_plays(terminal):
    """From the lobby of line mode."""
    terminal.send("quit\r")
    return last_words(terminal)[1] == 0


def test_those_who_never_log_in_or_never_ask_for_a_game_are_dropped_and_a_player_is_not(tmp_path):
    command = greenhack_with(LOGIN_SECONDS=3, ASKING_SECONDS=3)
    with Host(tmp_path, command=command) as host, host.player().connect(user="plain") as seated:
        seated.wait_for(PROMPT)
        address = host.name, int(host.port)
        with (
            socket.create_connection(address, PATIENCE) as mute,
            socket.create_connection(address, PATIENCE) as stalled,
            host.player().connect("-N", "-oLogLevel=VERBOSE") as standing,
        ):
            stalled.sendall(b"SSH-2.0-stalled\r\n")
            for line in (mute, stalled):
                with line.makefile("rb") as received:
                    assert received.read().startswith(b"SSH-2.0-")  # Read to the end: the server has hung up.
            words = last_words(standing)[0]
        assert "Authenticated to" in words
        assert "closed by remote host" in words
        assert still_plays(seated)
    assert "Traceback" not in host.log.read_text()


def test_a_silent_line_is_dropped_with_its_process_and_a_quiet_player_is_not(tmp_path, delve):
    with Host(tmp_path, command=greenhack_with(SILENT_SECONDS=3)) as host, host.player().connect(user="plain") as quiet:
        quiet.wait_for(PROMPT)
        player = host.player().seat_at(delve)
        with player.connect() as silent:
            silent.wait_for(DUNGEON)
            silent.send("s")
            silent.wait_for("08:10")
            assert player.guests()
            # Its socket stays open and takes what is sent, so only the unanswered keepalives give it away.
            silent.child.kill(signal.SIGSTOP)
            try:
                until(lambda: not player.guests())
            finally:
                silent.child.kill(signal.SIGCONT)
            assert last_words(silent)[1] == 255
        assert still_plays(quiet)
        with player.connect() as again:
            again.wait_for("08:10")
    assert "Traceback" not in host.log.read_text()


def test_a_crowded_server_says_that_it_is_too_busy_until_there_is_room(tmp_path):
    most = 24  # Four for the one seat, and the spare ones.

    async def crowd(host):
        key, player = host.player().key, host.player()
        alone = {"config": None, "agent_path": None, "known_hosts": None, "gss_host": None, "x509_trusted_certs": None}
        held = []
        try:
            for _ in range(most):
                held.append(await asyncssh.connect(host.name, int(host.port), username="a", client_keys=[key], **alone))
            assert "too busy" in await asyncio.to_thread(player.told)
            assert not player.home.exists()
            assert not any(each.is_closed() for each in held)
            held[0].close()
            await held[0].wait_closed()
            with player.connect() as terminal:
                terminal.wait_for(TITLE)
        finally:
            for each in held:
                each.close()
                await each.wait_closed()

    with Host(tmp_path, "--connections", "1", command=greenhack_with(ASKING_SECONDS=600)) as host:
        asyncio.run(crowd(host))
    assert "Traceback" not in host.log.read_text()


def test_a_passphrase_may_take_as_long_as_openssh_allows(tmp_path):
    assert limits.LOGIN_SECONDS == 120
    with Host(tmp_path, command=greenhack_with(ASKING_SECONDS=1)) as host:
        player = host.player()
        subprocess.run(["ssh-keygen", "-q", "-p", "-a", "1", "-P", "", "-N", "slowly", "-f", player.key], check=True)
        with player.connect("-oBatchMode=no", env={"SSH_ASKPASS_REQUIRE": "never"}) as terminal:
            terminal.wait_for("Enter passphrase")
            sleep(1.5)
            terminal.send("slowly\r")
            terminal.wait_for(TITLE)
