"""Listens, lets players in, and keeps each to one seat."""

import asyncio
import logging
import os
import signal
import socket
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from ipaddress import ip_address
from pathlib import Path
from weakref import WeakValueDictionary

import asyncssh
from filelock import FileLock, Timeout

from greenhack_tui.front.hosted import Hosted
from greenhack_tui.model.errors import GreenhackError, Refusal
from greenhack_tui.model.words import plural
from greenhack_tui.seating.limits import Allowance
from greenhack_tui.ssh import forks, keys
from greenhack_tui.ssh.directory import TABLES
from greenhack_tui.ssh.environment import ACCEPTED
from greenhack_tui.ssh.limits import ASKING_SECONDS, LOGIN_SECONDS, SILENT_SECONDS, Limits
from greenhack_tui.ssh.session import Session, log
from greenhack_tui.ssh.tables import Tables
from greenhack_tui.store.hall import SHOWING

_WELCOME = (
    "Greenhack knows you by your SSH key.\r\n"
    "If you have none, run `ssh-keygen -t ed25519` and connect again.\r\n"
    "For lines of text in place of a map, log in as the user `plain`.\r\n"
)
_BY_INVITATION = "This server is by invitation. If you are refused, send its host your .pub file.\r\n"
_GOODBYE_SECONDS = 1
_SPARE = 20
"""Extra connections, so that even a small server has room to say that it is full."""


class Server:
    def __init__(self, folder: Path, limits: Limits, allow: Path | None, hosted: Hosted) -> None:
        self.players, self.limits, self.allow = folder / "players", limits, allow
        self.hosted, self.tables = hosted, Tables(folder / TABLES, limits)
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self._seats: dict[str, Session] = {}
        self._seat_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._signups = Allowance(limits.signups, limits.signups / 3600)
        self._tasks: set[asyncio.Task[None]] = set()
        self._invited: tuple[object, set[str]] = None, set()
        self._closing = False

    def admits(self, player: str) -> bool:
        """Whether a player may log in. The list is read again when it changes, and admits no one while it is faulty."""
        if not self.allow:
            return True
        try:
            stat = self.allow.stat()
            if (version := (stat.st_ino, stat.st_ctime_ns, stat.st_size)) != self._invited[0]:
                # So that a faulty list is not read again for every key that is offered.
                self._invited = version, set()
                self._invited = version, keys.invited(self.allow)
        except (OSError, GreenhackError) as error:
            log.error("%s", error)
            return False
        return player in self._invited[1]

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _sign_up(self, player: str) -> None:
        players = [each for each in self.players.iterdir() if keys.is_player_id(each.name)]
        if not self.allow and len(players) >= self.limits.players:
            raise Refusal(f"This server has its {plural(self.limits.players, 'player')}, and takes no more.")
        if not self.allow and not self._signups.spend(1):
            raise Refusal(f"This server takes {plural(self.limits.signups, 'new player')} an hour. Try again later.")
        (self.players / player).mkdir(mode=0o700)

    @asynccontextmanager
    async def seated(self, session: Session) -> AsyncIterator[None]:
        """Holds a player's seat. A newer connection takes over, once the older one's process has gone."""
        player = session.player
        if self._closing:
            raise Refusal("The server is shutting down.")
        if player not in self._seats and len(self._seats) >= self.limits.connections:
            seats = "The one seat is" if self.limits.connections == 1 else f"All {self.limits.connections} seats are"
            raise Refusal(f"{seats} taken. Try again soon.")
        if not (self.players / player).exists():
            self._sign_up(player)
        if stale := self._seats.get(player):
            stale.dismiss("You have connected from somewhere else, and your game goes on there.")
        self._seats[player] = session
        log.info("%s sat down", player)
        async with self._seat_locks.setdefault(player, asyncio.Lock()):
            try:
                yield
            finally:
                if self._seats.get(player) is session:
                    del self._seats[player]
                (self.players / player / SHOWING).unlink(missing_ok=True)

    async def close(self) -> None:
        self._closing = True
        for session in self._seats.values():
            session.dismiss("The server is shutting down. Your game is saved.")
        await asyncio.gather(*self._tasks)
        self.tables.close()
        if closing := [asyncio.create_task(each.wait_closed()) for each in self.connections]:
            await asyncio.wait(closing, timeout=_GOODBYE_SECONDS)
        for each in list(self.connections):
            each.abort()


class _Connection(asyncssh.SSHServer):
    """One connection, which may have one session. Forwarding of every kind is refused by the base class."""

    def __init__(self, server: Server) -> None:
        self._server, self._offered, self._player, self._greeted = server, "", "", False
        self._hang_up: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._server.connections.add(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self._connection)

    def begin_auth(self, username: str) -> bool:
        if not self._greeted:
            self._connection.send_auth_banner(_WELCOME + _BY_INVITATION if self._server.allow else _WELCOME)
        self._greeted = True
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Nothing is awaited between this, the check of its signature and `auth_completed`, so the last key is proven.
        self._offered = keys.player_id(key)
        return self._server.admits(self._offered)

    def auth_completed(self) -> None:
        self._player, server = self._offered, self._server
        if len(server.connections) > 4 * server.limits.connections + _SPARE:
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, "The server is too busy. Try again soon.")
        self._hang_up_soon()

    def _hang_up_soon(self) -> None:
        self._hang_up = asyncio.get_running_loop().call_later(ASKING_SECONDS, self._connection.abort)

    def session_requested(self) -> Session | bool:
        player, self._player = self._player, ""
        return Session(self._server, player, self._on_playing) if player else False

    def _on_playing(self, is_playing: bool) -> None:
        """Cancels the hang-up when a game starts, and schedules it when the game ends."""
        if self._hang_up:
            self._hang_up.cancel()
        if not is_playing:
            self._hang_up_soon()


def _addresses(host: str, port: int) -> list[str]:
    try:
        return [str(each[4][0]) for each in socket.getaddrinfo(host or None, port, flags=socket.AI_PASSIVE)]
    except (OSError, UnicodeError) as error:
        raise GreenhackError(f"There is no address {host!r} to listen on.") from error


def is_loopback(host: str) -> bool:
    return all(ip_address(each).is_loopback for each in _addresses(host, 0))


async def _listen(server: Server, host: str, port: int, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    try:
        listener = await asyncssh.listen(
            # Each address would be given a different free port.
            host if port else _addresses(host, port)[0],
            port,
            server_factory=lambda: _Connection(server),
            server_host_keys=[key],
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            accept_env=ACCEPTED,
            login_timeout=LOGIN_SECONDS,
            keepalive_interval=SILENT_SECONDS / 3,
            keepalive_count_max=2,
            max_startups=2 * server.limits.connections + _SPARE // 2,
            compression_algs=None,
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise GreenhackError(f"Port {port} of {host} cannot be listened on: {cause}.") from error
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        for each in listener.sockets:
            # asyncssh would buffer without end for a client that takes no more but keeps typing.
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, SILENT_SECONDS * 1000)
    return listener


async def _serve(folder: Path, host: str, port: int, server: Server, say: Callable[[str], object]) -> None:
    stop, key = asyncio.Event(), keys.host_key(folder / "host_key")
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(each, stop.set)
    forks.prepare()
    server.tables.load()
    listener = await _listen(server, host, port, key)
    name = socket.gethostname() if all(ip_address(each).is_unspecified for each in _addresses(host, port)) else host
    who = f"the keys in {server.allow}" if server.allow else "anyone with an SSH key"
    if is_loopback(host):
        who += ", from this machine only"
    say(f"Greenhack is open to {who}. Players are kept in {folder}")
    say(f"Host key: {key.get_fingerprint()}")
    say(f"Connect with: ssh -p {listener.get_port()} {name}")
    await stop.wait()
    listener.close()
    await server.close()


def serve(
    folder: Path, host: str, port: int, limits: Limits, allow: Path | None, hosted: Hosted, say: Callable[[str], object]
) -> None:
    """Runs the server until a signal stops it."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    if allow:
        keys.invited(allow)
    server, lock = Server(folder.resolve(), limits, allow, hosted), FileLock(folder / "server.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        server.players.mkdir(mode=0o700, exist_ok=True)
        lock.acquire()
        for left in server.players.glob(f"*/{SHOWING}"):
            left.unlink()
    except Timeout as error:
        raise GreenhackError(f"Another server is using {folder}.") from error
    except OSError as error:
        raise GreenhackError(f"{folder} cannot be used: {error.strerror}.") from error
    asyncio.run(_serve(folder, host, port, server, say))
