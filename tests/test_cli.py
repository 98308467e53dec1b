import json

import pytest
from click.testing import CliRunner

from greenhack_tui.cli import main


def run(*arguments, text=""):
    return CliRunner().invoke(main, list(map(str, arguments)), input=text, catch_exceptions=False)


def pipe(*lines, options=("--quick", "--seed", "1")):
    result = run(
        "pipe",
        *options,
        text=b"".join(each if isinstance(each, bytes) else f"{json.dumps(each)}\n".encode() for each in lines),
    )
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_pipe_writes_a_line_at_the_start_and_one_for_each_read():
    start, after = pipe({"do": "step east"})
    assert {"seq", "events", "view", "over", "error", "actions"} <= start.keys()
    assert (start["over"], start["error"], after["error"]) == (None, None, None)
    assert [(event["seq"], event["type"]) for event in after["events"]] == [(start["seq"] + 1, "PartyMoved")]
    assert "@" in "".join(start["view"]["map"])


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b""])
def test_the_pipe_takes_a_line_of_the_longest_length_and_no_longer(ending):
    longest, over = (pipe(b'{"do": "step east"}'.ljust(size) + ending)[1]["error"] for size in (4096, 4097))
    assert longest is None and "at most 4096 bytes" in over


def test_the_pipe_tells_nothing_that_the_party_has_not_seen():
    (start,) = pipe()
    assert "LevelDug" not in [event["type"] for event in start["events"]]
    assert start["view"]["foes"] == []
    assert ">" not in "".join(start["view"]["map"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"explore\n", "not JSON"),
        (b"\n", "not JSON"),
        (b"\xff\xfe\xfd\n", "not JSON"),
        (b"[" * 4000 + b"\n", "not JSON"),
        (b"x" * 100_000 + b"\n", "at most 4096 bytes"),
        (["explore"], "must be a JSON object"),
        ({"do": 3}, "must be a JSON object"),
        ({"do": "explore", "wiht": {}}, "must be a JSON object"),
        ({"do": "dance"}, "no action 'dance'"),
        ({"do": "attack"}, "cannot be done while exploring"),
        ({"do": "step up"}, "not on offer"),
        ({"do": "down"}, "not found the stairs"),
        ({"do": "travel", "with": {"to": [1.5, 2]}}, "must be a square"),
        ({"do": "travel", "with": {"to": [999, -4]}}, "not on the map"),
        ({"do": "travel", "with": {"where": [1, 2]}}, "takes no 'where'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refused_line_names_its_cause_and_changes_nothing(line, cause):
    start, refused = pipe(line)
    assert cause in refused["error"]
    assert refused["events"] == []
    assert [refused[part] for part in ("seq", "view", "actions")] == [
        start[part] for part in ("seq", "view", "actions")
    ]


def test_a_line_saved_on_windows_reads_as_a_clean_one():
    assert pipe(b'\xef\xbb\xbf{"do": "step east"}\r\n') == pipe({"do": "step east"}) == pipe(b'{"do": "step east"}')


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("[/b]Åsa 龍", None),
        ("a\x1b[2J", "control characters"),
        ("\ud800", "control characters"),
        (" ", "1 to 12"),
        ("x" * 13, "1 to 12"),
    ],
    ids=ascii,
)
def test_a_name_is_kept_as_typed_or_refused(name, cause):
    options = ("--seed", "1")
    who = pipe({"do": "roll"}, options=options)[1]["view"]["party"][0]["id"]
    reply = pipe({"do": "roll"}, {"do": f"name {who}", "with": {"name": name}}, options=options)[2]
    assert cause in reply["error"] if cause else reply["view"]["party"][0]["name"] == name


def test_sim_saves_games_that_verify_export_and_are_over(tmp_path):
    report = json.loads(run("sim", "--games", 2, "--bot", "careful", "--saves", tmp_path, "--json").stdout)
    assert (report["games"], report["won"] + report["lost"], report["stuck"], report["crashed"]) == (2, 2, 0, 0)
    assert {"actions", "games_with_a_death", "seconds"} <= report.keys()
    assert "compass" in report["never_came_up"]["goods"] and "torch" not in report["never_came_up"]["goods"]
    assert "wager" in report["never_came_up"]["actions"] and "explore" not in report["never_came_up"]["actions"]
    save, _ = sorted(tmp_path.glob("*.greenhack"))
    events = [json.loads(line) for line in run("export", save, "--format", "jsonl").stdout.splitlines()]
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    attack = next(event for event in events if event["type"] == "Rolled" and event["why"] == "attack")
    assert attack["dice"] == "d20" and attack["total"] - attack["bonus"] in attack["faces"] and 0 < attack["chance"] < 1
    assert f"sound: {len(events)} events" in run("verify", save).stdout
    (end,) = pipe(options=("--save", save))
    assert end["over"] in ("won", "lost") and end["actions"] == []


@pytest.mark.parametrize("bot", ["random", "careful", "reckless", "talker", "curious"])
def test_bots_finish_their_games(bot):
    result = run("sim", "--games", 3, "--bot", bot)
    assert (result.exit_code, result.stderr) == (0, "")
    assert "0 stuck, 0 crashed" in result.stdout


def test_content_list():
    ids = json.loads(run("content", "list", "--json").stdout)
    assert (len(ids["goods"]), len(ids["weapons"])) == (61, 22)
    assert "grave-robber" in ids["monsters"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["verify", "nowhere.greenhack"], "does not exist"),
        (["export", "."], "is a folder"),
        (["pipe", "--save", "."], "is a folder"),
        (["pipe", "--save", "no/such/folder/game"], "does not exist"),
        (["pipe", "--seed", "x" * 101], "1 to 100 characters"),
        (["sim", "--bot", "wise"], "no bot called 'wise'"),
        (["sim", "--games", "0"], "--games"),
        (["play"], "needs a terminal"),
    ],
)
def test_a_mistake_gets_its_cause_on_standard_error(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert (result.stdout, list(tmp_path.iterdir())) == ("", [])
