"""The `greenhack` command. Each front end is imported only when it is asked for."""

import gc
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from greenhack_tui.bots.habits import Habit
from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.model.terms import Difficulty, Mode

if TYPE_CHECKING:
    from greenhack_tui.front.lobby import Lobby
    from greenhack_tui.front.replay import Replay
    from greenhack_tui.game import Game
    from greenhack_tui.model.setup import Setup

Command = Callable[..., None]
_PATH = click.Path(path_type=Path, readable=False)
_mode = click.option(
    "--mode",
    type=click.Choice([mode.value for mode in Mode]),
    default=Mode.DELVE.value,
    callback=lambda context, option, value: Mode(value),
    help="A delve takes half an hour, and a campaign four to six hours.",
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GreenhackError as error:
            raise click.ClickException(str(error)) from error


def _setup_options(command: Command) -> Command:
    for option in (
        click.option(
            "--difficulty", type=click.Choice([*map(str, Difficulty)]), default="normal", help="The size of the debt."
        ),
        click.option("--rule", "rules", metavar="NAME", multiple=True, help="A house rule. May be repeated."),
        click.option(
            "--adventure", type=_PATH, metavar="FILE", help="Play this dungeon: TOML, or a One Page Dungeon's JSON."
        ),
        click.option(
            "--content", "packs", type=_PATH, metavar="DIR", multiple=True, help="Add this pack. May be repeated."
        ),
    ):
        command = option(command)
    return command


def _setup(
    packs: Sequence[Path], adventure: Path | None, rules: Sequence[str], difficulty: str, real_dice: bool = False
) -> "Setup":
    from greenhack_tui.content_packs.loading import installed_content
    from greenhack_tui.model.setup import Setup

    names = sorted({name.strip().lower() for each in rules for name in each.split(",")})
    known = installed_content().house_rules if names else {}
    if unknown := [name for name in names if name not in known]:
        raise GreenhackError(f"There is no house rule {unknown[0][:40]!r}. Choose from {', '.join(known)}.")
    brought = ""
    if packs or adventure:
        from greenhack_tui.content_packs.checking import check_and_load

        brought = check_and_load(packs, adventure)
    return Setup(brought, real_dice, rules=tuple(names), difficulty=Difficulty(difficulty))


def _game_options(command: Command) -> Command:
    for option in (
        click.option("--quick", is_flag=True, help="Skip creation: start with a rolled, equipped party."),
        click.option("--real-dice", is_flag=True, help="Throw your own dice. The game is not scored."),
        _setup_options,
        _mode,
        click.option("--seed", metavar="TEXT", help="For a new game. One seed is one world."),
        click.option("--save", type=_PATH, metavar="FILE", help="Resume this game, or start one there."),
    ):
        command = option(command)
    return command


def _look_options(command: Command) -> Command:
    """Adds the options that override a setting for one run."""
    for option in (
        click.option("--plain", is_flag=True, help="Lines of text and numbered choices, for screen readers."),
        click.option("--ascii", is_flag=True, help="Draw with ASCII alone."),
        click.option("--theme", metavar="NAME", help="dark, light or colour-blind."),
    ):
        command = option(command)
    return command


def _launch(look: Mapping[str, object], opener: "Callable[[Lobby], Game | Replay | None]") -> None:
    # Start-up makes many objects and frees almost none, so collecting during it is wasted time.
    gc.disable()
    from greenhack_tui.front.lobby import Lobby
    from greenhack_tui.launch import launch
    from greenhack_tui.store.library import home_folder

    given = {
        name: value
        for each in (click.get_current_context().find_root().params, look)
        for name, value in each.items()
        if value
    }
    lobby = Lobby(home_folder(), given)
    try:
        launch(lobby, lambda: opener(lobby))
    finally:
        if news := lobby.take_news():
            click.echo(news, err=True)


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="greenhack-tui")
@_look_options
@click.pass_context
def main(context: click.Context, /, **look: object) -> None:
    """Greenhack: three debtors go underground with too few torches. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        _launch(look, lambda lobby: None)


@main.command()
@_game_options
@_look_options
def play(save: Path | None, seed: str | None, mode: Mode, quick: bool, **rest: Any) -> None:
    """Go straight into a game."""
    look = {name: rest.pop(name) for name in ("plain", "ascii", "theme")}

    def opener(lobby: "Lobby") -> "Game":
        from greenhack_tui.store.library import is_there

        if not (save and is_there(save)):
            lobby.setup = _setup(**rest)
        return lobby.open(save, seed, quick=quick, mode=mode) if save else lobby.new(mode, seed, quick=quick)

    _launch(look, opener)


@main.command()
@click.argument("save", type=_PATH)
@_look_options
def replay(save: Path, **look: object) -> None:
    """Watch a saved game, forward and back."""

    def opener(lobby: "Lobby") -> "Replay":
        from greenhack_tui.front.replay import Replay

        return Replay(save)

    _launch(look, opener)


def _limit(name: str, default: float, about: str) -> Callable[[Command], Command]:
    kind = click.IntRange(0, 10**6) if isinstance(default, int) else click.FloatRange(0, 10**6, min_open=True)
    return click.option(name, type=kind, default=default, show_default=True, metavar="N", help=about)


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Beyond loopback, it needs --allow or --open.")
@click.option("--port", type=click.IntRange(0, 65535), default=2222, show_default=True, help="0 takes any free one.")
@click.option("--allow", type=_PATH, metavar="FILE", help="Admit only these public keys, one a line.")
@click.option("--open", "open_to_all", is_flag=True, help="Admit anyone who has a key.")
@click.option(
    "--data", type=_PATH, metavar="DIR", help="For the host key and the players. Default: server/, by your saves."
)
@_limit("--connections", 64, "Players at once.")
@_limit("--players", 1000, "Players in all, under open sign-up.")
@_limit("--signups", 60, "New players an hour, under open sign-up.")
@_limit("--idle-minutes", 30.0, "Without a key, before a player is sent away.")
@_limit("--disk-mb", 100.0, "Of saves, for each player and for each table.")
@_limit("--tables", 10, "Shared tables at which one player may have a seat. 0 turns tables off.")
@click.option("--content", "packs", type=_PATH, metavar="DIR", multiple=True, help="Offer this pack. May be repeated.")
@click.option(
    "--adventure", "adventures", type=_PATH, metavar="FILE", multiple=True, help="Offer this dungeon. May be repeated."
)
def serve(
    host: str,
    port: int,
    allow: Path | None,
    open_to_all: bool,
    data: Path | None,
    packs: Sequence[Path],
    adventures: Sequence[Path],
    **limits: Any,
) -> None:
    """Let people play with an ssh client."""
    if sys.platform == "win32":
        raise GreenhackError("The server needs pseudo-terminals, which Windows lacks.")
    from greenhack_tui.front.hosted import load_hosted
    from greenhack_tui.ssh import server
    from greenhack_tui.ssh.limits import Limits
    from greenhack_tui.store.library import home_folder

    if allow and open_to_all:
        raise GreenhackError("Give --allow or --open, not both.")
    if not (allow or open_to_all or server.is_loopback(host)):
        raise GreenhackError(f"Other machines can reach {host!r}. Say who may play: --allow FILE of keys, or --open.")
    hosted = load_hosted(packs, adventures)
    server.serve(data or home_folder() / "server", host, port, Limits(**limits), allow, hosted, click.echo)


@main.command()
@_game_options
def pipe(save: Path | None, seed: str | None, mode: Mode, quick: bool, **setup: Any) -> None:
    """Play as JSON lines. The game is saved only with --save."""
    from greenhack_tui.game import Game
    from greenhack_tui.model.seeds import with_given_seed
    from greenhack_tui.pipe import run
    from greenhack_tui.store.library import is_there

    begun = _setup((), None, (), Difficulty.NORMAL) if save and is_there(save) else _setup(**setup)
    with Game.open(save, seed, quick=quick, mode=mode, setup=with_given_seed(begun, seed)) as game:
        run(game, sys.stdin.buffer, sys.stdout)


@main.command()
@click.argument("save", type=_PATH)
@click.option(
    "--format",
    "form",
    type=click.Choice(["jsonl", "markdown", "saga"]),
    default="jsonl",
    help="Every event, one a line; the chronicle; or the short telling.",
)
def export(save: Path, form: str) -> None:
    """Write a saved game to standard output."""
    from greenhack_tui.store.codec import exported
    from greenhack_tui.store.reading import reading

    with reading(save) as reader:
        reader.check_log()
        # All are read before any is printed, since a reader keeps a player's actions in the journal.
        records = list(reader.records()) if form == "jsonl" else []
    if form != "jsonl":
        click.echo(_told(save, form).encode(), nl=False)
    for record in records:
        print(json.dumps(exported(record)))


def _told(save: Path, form: str) -> str:
    """Returns a save's chronicle or saga as Markdown. A bug in one part is reported, and the rest is still written."""
    from greenhack_tui.game import Game
    from greenhack_tui.store.bugs import log_bug
    from greenhack_tui.store.library import home_folder
    from greenhack_tui.store.read_only import Follower
    from greenhack_tui.views.saga.outline import in_markdown

    reports: dict[str, str] = {}

    def report(error: Exception) -> str:
        if repr(error) not in reports:
            reports[repr(error)] = log_bug(home_folder(), save, error)
        return f"Part of this hit a bug, and is left out. {reports[repr(error)]}"

    game = Game(Follower(save))
    game.on_bug = report
    return in_markdown(game.saga()) if form == "saga" else game.chronicle()


def _extent(events: int, actions: int) -> str:
    from greenhack_tui.model.words import plural

    return f"{plural(events, 'event')} in {plural(actions, 'action')}"


@main.command()
@click.argument("save", type=_PATH)
def verify(save: Path) -> None:
    """Fold a saved game's whole log, and check it against the snapshots."""
    from greenhack_tui.store import reading

    head = reading.verify(save)
    click.echo(f"{click.format_filename(save)} is sound: {_extent(head.seq, head.action)}.")


@main.command()
@click.argument("save", type=_PATH)
@click.argument("new", type=_PATH)
def recover(save: Path, new: Path) -> None:
    """Write a new save, up to the last sound action of a damaged one."""
    from greenhack_tui.game import Game, summary
    from greenhack_tui.store import recovery

    head = recovery.recover(save, new, lambda log: summary(Game(log).view))
    click.echo(f"{click.format_filename(new)} holds what was sound: {_extent(head.seq, head.action)}.")


@main.command()
@click.option("--games", type=click.IntRange(1, 1_000_000), default=10, show_default=True)
@click.option(
    "--bot",
    default="careful",
    show_default=True,
    metavar="NAME",
    help="careful, tactician, obedient, reckless, talker, curious or random.",
)
@_mode
@click.option("--seed", default="sim", show_default=True, metavar="TEXT", help="Game N is played on the seed TEXT-N.")
@click.option("--saves", type=_PATH, metavar="DIR", help="Keep each game in this folder.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--without", type=click.Choice([*map(str, Habit)]), multiple=True, help="A habit for the bot to drop.")
@click.option("--unused", is_flag=True, help="List the content that never came up.")
@_setup_options
def sim(
    games: int,
    bot: str,
    mode: Mode,
    seed: str,
    saves: Path | None,
    as_json: bool,
    without: Sequence[str],
    unused: bool,
    **setup: Any,
) -> None:
    """Have a bot play. Exits 1 if any game crashed or stuck."""
    from greenhack_tui.bots.sim import simulate

    begun, habits = _setup(**setup), [*map(Habit, without)]
    with click.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        report = simulate(bot, games, seed, saves, mode, begun, habits, lambda: bar.update(1))
    for fault in report.faults:
        click.echo(fault, err=True)
    click.echo(json.dumps(report.as_data()) if as_json else report.text(unused=unused))
    sys.exit(bool(report.faults))


@main.group()
def content() -> None:
    """Look at the game's content, and check or import your own."""


@content.command("check")
@click.argument("path", type=_PATH, metavar="DIR")
@click.option("--content", "packs", type=_PATH, metavar="DIR", multiple=True, help="A pack that it builds on.")
def check_content(path: Path, packs: Sequence[Path]) -> None:
    """List every fault in a pack, or in an adventure's file. Exits 1 if there are any."""
    from greenhack_tui.content_packs.checking import check_and_load
    from greenhack_tui.content_packs.showing import contents

    brought = check_and_load(packs, path) if path.is_file() else check_and_load([*packs, path], None)
    click.echo(f"{click.format_filename(path)} is sound: {contents(brought)}.")


@content.command("import")
@click.argument("files", type=_PATH, metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--ac",
    type=click.Choice(["ascending", "descending"], case_sensitive=False),
    help="The kind of an Armor Class that is one figure. Default: ascending from 10 up, descending below.",
)
def import_content(files: Sequence[Path], ac: str | None) -> None:
    """Turn old-school stat blocks into a pack's monsters.

    Each FILE is an Obsidian note or pasted text; - is standard input. The TOML goes to standard output, and what
    could not be converted to standard error. Exits 1 if any file or block gave no monster.
    """
    from greenhack_tui.content_packs.stat_blocks.importing import import_files

    result = import_files(files, ac)
    click.echo(result.toml.encode(), nl=False)
    summary = f"Monsters written: {len(result.entries)}. Files or blocks not converted: {result.failures}."
    click.echo("\n".join([*result.report, summary]), err=True)
    sys.exit(1 if result.failures else 0)


@content.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@_setup_options
def list_content(as_json: bool, **setup: Any) -> None:
    """List ids by kind."""
    from greenhack_tui.content_packs.loading import content_with

    ids = content_with(_setup(**setup).brought).ids()
    click.echo(
        json.dumps(ids)
        if as_json
        else "\n".join(f"{kind} ({len(each)}): {' '.join(each)}" for kind, each in ids.items())
    )


@content.command("show")
@click.argument("kind")
@click.argument("key", metavar="ID", default="")
def show_content(kind: str, key: str) -> None:
    """Print one of the game's own entries, to copy into a pack."""
    from greenhack_tui.content_packs.showing import as_toml

    click.echo(as_toml(kind, key).encode(), nl=False)
