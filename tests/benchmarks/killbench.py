"""Kill games at random moments, and fill their disk, alone and at a shared table.

    python -m tests.benchmarks.killbench greenhack [KILLS [SEED]]

Of 200 kills, or as many as are given, one in five is at a table. Of the others, one in five is of the screens and the
rest of the pipe. After each, all that was shown must be in the save, which must verify and resume. The disk is a small
tmpfs in the temporary folder, and mounting it needs root. Exits 1 if anything was lost.
"""

import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer
from time import monotonic
from unittest.mock import patch

from greenhack_tui.game import Game
from greenhack_tui.store.codec import exported
from greenhack_tui.store.read_only import Follower
from greenhack_tui.store.reading import reading, verify
from greenhack_tui.views.data import as_data
from tests.benchmarks import table_kills
from tests.benchmarks.small_disk import NoDisk, filled, mounted
from tests.terminal.full_disk import FRONT_ENDS, notes, play_through
from tests.terminal.piped import Piped
from tests.tui.real import ENTER, Real, saved

KILLS_A_GAME = 5
AT_A_TABLE = 5
"""One kill in so many."""
LONGEST_PLAY, LONGEST_CLOSE = 0.6, 0.05
"""Seconds before a kill."""
_ENDING = ("retire", "home")


def kill_the_pipe(command, save, options, moment, chance, start):
    """Returns the replies that were read, and whether the kill came in time."""
    replies = []
    with Piped("--save", save, *options, command=command) as pipe:
        # Most of a start is imports. The save is made or recovered toward its end.
        delay = start * chance.uniform(0.6, 1) if moment == "starting" else chance.uniform(0, LONGEST_PLAY)
        timer, closing, moves = Timer(delay, pipe.child.kill), chance.uniform(0, LONGEST_CLOSE), Random(chance.random())
        if moment == "starting":
            timer.start()
        reply = pipe.read()
        assert reply or moment == "starting", "the pipe did not start"
        if moment == "playing":
            timer.start()
        with suppress(BrokenPipeError):
            while reply:
                replies.append(reply)
                assert "hit a bug" not in (reply["error"] or ""), reply["error"]
                if moment == "closing" and len(replies) > 10:
                    pipe.child.stdin.close()
                    (timer := Timer(closing, pipe.child.kill)).start()
                    break
                kinds = sorted({each["kind"] for each in reply["actions"]} - set(_ENDING))
                kind = moves.choice(kinds + ["explore"] * len(kinds) * ("explore" in kinds) or ["note"])
                reply = pipe.do(
                    moves.choice([each["id"] for each in reply["actions"] if each["kind"] == kind] or [kind])
                )
        timer.join()
        # Only a game that is closing may get away first.
        assert pipe.child.wait() in (-signal.SIGKILL, *[0] * (moment == "closing")), "the pipe died by itself"
        return replies, pipe.child.returncode != 0


def check_replies(save, replies):
    if not replies:
        return
    with reading(save) as reader:
        stored = {record.seq: json.loads(json.dumps(exported(record))) for record in reader.records()}
    lost = [event for reply in replies for event in reply["events"] if stored.get(event["seq"]) != event]
    assert not lost and replies[-1]["seq"] in stored, f"shown up to event {replies[-1]['seq']}, and lost {lost[:1]}"
    view = as_data(Game(Follower(save, replies[-1]["seq"])).view)
    assert json.loads(json.dumps(view)) == replies[-1]["view"], "the save does not lead to the view that was shown"


def kill_the_screens(command, save, options, number, chance):
    """Space takes the advice, and a numbered note follows each. Returns the notes that were painted."""
    shown = set()

    def look(seconds):
        came = terminal.drain(seconds, 0.002)[1]
        # A note that is half painted over another has no full stop, or is one that was shown before.
        shown.update(re.findall(rf"Note: (k{number}n\d+\.)", terminal.text()))
        return came

    with Real("play", "--save", save, *options, command=command) as terminal:
        # Any first frame will do: a hint or a question may lie over the list of keys.
        terminal.wait_for("[a-z]{4}")
        timer = Timer(chance.uniform(0.2, 0.2 + LONGEST_PLAY), os.kill, (terminal.child.pid, signal.SIGKILL))
        timer.start()
        with suppress(OSError):
            for note in count():
                if timer.finished.is_set():
                    break
                for keys in (" ", f":k{number}n{note}.{ENTER}"):
                    terminal.send(keys)
                    look(0.1)
        timer.join()
        while look(0.1):
            pass
        terminal.child.wait()
        assert terminal.child.signalstatus == signal.SIGKILL, "the screens died by themselves"
    return shown


def check_resuming(command, save):
    head = verify(save)
    reply = json.loads(subprocess.check_output([*command, "pipe", "--save", save], stdin=subprocess.DEVNULL))
    assert head.seq == reply["seq"] and not reply["error"] and (reply["actions"] or reply["over"])
    return bool(reply["over"])


def kills(command, folder, total, seed):
    tally, faults, save, began = Counter(), [], None, monotonic()
    subprocess.run(
        [*command, "pipe", "--quick", "--save", folder / "timed"], input=b"", capture_output=True, check=True
    )
    start = monotonic() - began
    for number in count():
        if sum(tally[each] for each in ("starting", "playing", "closing", "screens")) + len(faults) >= total:
            break
        chance = Random(f"{seed}/{number}")
        if not save or number % KILLS_A_GAME == 0:
            save = folder / f"{number}.greenhack"
            options = ["--quick", "--seed", f"{seed}-{number}", "--mode", chance.choice(["delve", "campaign"])]
        moment = "screens" if number % 5 == 2 else chance.choice(["starting", "closing", *["playing"] * 4])
        try:
            if moment == "screens":
                shown, killed = kill_the_screens(command, save, options, number, chance), True
                assert shown <= set(notes(save)), f"lost {shown - set(notes(save))}"
            else:
                shown, killed = kill_the_pipe(command, save, options, moment, chance, start)
                check_replies(save, shown)
            # A clean resumption would tidy the save, and the next kill should find it as this one left it.
            if save.exists() and check_resuming(command, _copied(save, folder / "copy.greenhack")):
                save = None
            tally[moment if killed else "closed_before_the_kill"] += 1
            tally["notes_shown" if moment == "screens" else "replies_shown"] += len(shown)
        except Exception as error:
            faults.append(f"kill {number}, {moment}: {error!r}")
            save = None
    return {**tally, "faults": faults}


def _copied(save, copy):
    for side in ("", "-wal", "-shm"):
        Path(f"{copy}{side}").unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            Path(f"{copy}{side}").write_bytes(Path(f"{save}{side}").read_bytes())
    return copy


def _outcome(play, *arguments):
    try:
        play(*arguments)
    except NoDisk as error:
        return f"not run: {error}"
    except Exception as error:
        return f"FAILED: {error!r}"
    return "refused, lost nothing and went on"


def full_disk(front_end, disk):
    with mounted(disk), patch.dict(os.environ, GREENHACK_HOME=str(disk / "home")):
        play_through(front_end, saved(disk / "saves"), lambda _: filled(disk, disk / "saves"))


def main(program, total="200", seed="kill"):
    command, at_tables = [program], int(total) // AT_A_TABLE
    with TemporaryDirectory() as scratch:
        os.environ["GREENHACK_HOME"], folder = scratch, Path(scratch)
        with ProcessPoolExecutor(1) as pool:
            at_a_table = pool.submit(table_kills.kills, command, folder / "tables", at_tables, seed)
            alone, shared = kills(command, folder, int(total) - at_tables, seed), at_a_table.result()
        if (bugs := folder / "bugs.log").exists():
            alone["faults"].append(bugs.read_text())
        disks = {front_end: _outcome(full_disk, front_end, folder / front_end) for front_end in FRONT_ENDS}
        disks["table"] = _outcome(table_kills.full_disk, command, folder / "full-table")
    print(json.dumps({"kills": alone, "kills_at_a_table": shared, "full_disk": disks}, indent=1))
    return bool(alone["faults"] or shared["faults"]) or "FAILED" in str(disks)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
