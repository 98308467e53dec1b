"""Writes the sample games in saves/ again: `python -m tests.store.make_samples`."""

from pathlib import Path

from greenhack_tui.model.terms import Mode, Situation
from tests.playing import played_until

FOLDER = Path(__file__).parents[2] / "saves"
SAMPLES = {
    "outfitting": lambda view: view.situation is Situation.OUTFITTING,
    "question-in-a-fight": lambda view: view.question and view.round,
    "paid": lambda view: view.ending and view.ending.won,
    "at-sea": lambda view: view.coast.at_sea and view.situation is Situation.SIGHTING,
}

if __name__ == "__main__":
    for name, reached in SAMPLES.items():
        path = FOLDER / f"{name}.greenhack"
        path.unlink(missing_ok=True)
        played_until(reached, "sample", path, Mode.CAMPAIGN if name == "at-sea" else Mode.DELVE).close()
        Path(f"{path}.lock").unlink(missing_ok=True)
