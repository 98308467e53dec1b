"""Writes the sample games in saves/ again: `python -m tests.store.make_samples`."""

from pathlib import Path

from greenhack_tui.model.terms import Situation
from tests.playing import played_until

FOLDER = Path(__file__).parents[2] / "saves"
SAMPLES = {
    "outfitting": lambda view: view.situation is Situation.OUTFITTING,
    "question-in-a-fight": lambda view: view.question and view.round,
    "paid": lambda view: view.ending and view.ending.won,
}

if __name__ == "__main__":
    for name, reached in SAMPLES.items():
        path = FOLDER / f"{name}.greenhack"
        path.unlink(missing_ok=True)
        played_until(reached, "sample", path).close()
        Path(f"{path}.lock").unlink(missing_ok=True)
