"""The `greenhack` command. Each front end is imported only when it is asked for."""

import gc
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.model.terms import Mode

Command = Callable[..., None]
_PATH = click.Path(path_type=Path)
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


def _game_options(command: Command) -> Command:
    for option in (
        click.option("--quick", is_flag=True, help="Skip creation: start with a rolled, equipped party."),
        _mode,
        click.option("--seed", metavar="TEXT", help="For a new game. One seed is one world."),
        click.option("--save", type=_PATH, metavar="FILE", help="Resume this game, or start one there."),
    ):
        command = option(command)
    return command


def _play(
    save: Path | None, seed: str | None, *, quick: bool, title: bool, mode: Mode = Mode.DELVE, ascii_only: bool = False
) -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise GreenhackError("The game needs a terminal. Programs can play through `greenhack pipe`.")
    # Start-up makes many objects and frees almost none, so collecting during it is wasted time.
    gc.disable()
    from greenhack_tui.game import Game
    from greenhack_tui.store.library import saves_folder
    from greenhack_tui.tui.app import GreenhackApp

    folder = saves_folder()
    game = (
        None
        if title
        else Game.open(save, seed, quick=quick, mode=mode)
        if save
        else Game.new(folder, seed, quick=quick, mode=mode)
    )
    app = GreenhackApp(folder, game, ascii_only=ascii_only)
    gc.freeze()
    gc.enable()
    sys.exit(app.play())


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="greenhack-tui")
@click.pass_context
def main(context: click.Context) -> None:
    """Greenhack: three debtors go underground with too few torches. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        _play(None, None, quick=False, title=True)


@main.command()
@_game_options
@click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII alone.")
def play(save: Path | None, seed: str | None, mode: Mode, quick: bool, ascii_only: bool) -> None:
    """Go straight into a game."""
    _play(save, seed, quick=quick, title=False, mode=mode, ascii_only=ascii_only)


@main.command()
@_game_options
def pipe(save: Path | None, seed: str | None, mode: Mode, quick: bool) -> None:
    """Play as JSON lines. The game is saved only with --save."""
    from greenhack_tui.game import Game
    from greenhack_tui.pipe import run

    with Game.open(save, seed, quick=quick, mode=mode) as game:
        run(game, sys.stdin.buffer, sys.stdout)


@main.command()
@click.argument("save", type=_PATH)
@click.option("--format", type=click.Choice(["jsonl"]), default="jsonl", expose_value=False, help="One event a line.")
def export(save: Path) -> None:
    """Write every event of a saved game to standard output."""
    from greenhack_tui.store.codec import exported
    from greenhack_tui.store.reading import reading

    with reading(save) as reader:
        reader.check_log()
        for record in reader.records():
            print(json.dumps(exported(record)))


@main.command()
@click.argument("save", type=_PATH)
def verify(save: Path) -> None:
    """Fold a saved game's whole log, and check it against the snapshots."""
    from greenhack_tui.store import reading

    head = reading.verify(save)
    click.echo(f"{click.format_filename(save)} is sound: {head.seq} events in {head.action} actions.")


@main.command()
@click.option("--games", type=click.IntRange(1, 1_000_000), default=10, show_default=True)
@click.option(
    "--bot", default="careful", show_default=True, metavar="NAME", help="careful, reckless, talker or random."
)
@_mode
@click.option("--seed", default="sim", show_default=True, metavar="TEXT", help="Game N is played on the seed TEXT-N.")
@click.option("--saves", type=_PATH, metavar="DIR", help="Keep each game in this folder.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def sim(games: int, bot: str, mode: Mode, seed: str, saves: Path | None, as_json: bool) -> None:
    """Have a bot play. Exits 1 if any game crashed or stuck."""
    from greenhack_tui.bots.sim import simulate

    report = simulate(bot, games, seed, saves, mode)
    for fault in report.faults:
        click.echo(fault, err=True)
    click.echo(json.dumps(report.as_data()) if as_json else report)
    sys.exit(bool(report.faults))


@main.group()
def content() -> None:
    """Look at the game's content."""


@content.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def list_content(as_json: bool) -> None:
    """List ids by kind."""
    from greenhack_tui.packs.loading import installed_content

    ids = installed_content().ids()
    click.echo(
        json.dumps(ids)
        if as_json
        else "\n".join(f"{kind} ({len(each)}): {' '.join(each)}" for kind, each in ids.items())
    )
