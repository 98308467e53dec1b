"""docs/architecture.md names files that exist, and quotes code that is there."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_every_path_exists():
    paths = re.findall(r"`([\w.]+/[\w./-]*)`", PAGE)
    assert len(paths) > 50
    assert [each for each in paths if not ((ROOT / each).exists() or (ROOT / "greenhack_tui" / each).exists())] == []


def squeezed(code):
    """Returns code without what the formatter may add or take away."""
    return re.sub(r"[\s,()]", "", code)


def test_the_worked_action_is_the_games_own_code():
    section = PAGE.partition("## Adding an action")[2].partition("\n## ")[0]
    source = squeezed("".join(path.read_text("utf-8") for path in ROOT.glob("greenhack_tui/actions/**/*.py")))
    blocks = re.findall(r"```python(.*?)```", section, re.DOTALL)
    assert blocks and [block for block in blocks if squeezed(block) not in source] == []
