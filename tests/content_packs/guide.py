"""The examples in docs/content.md."""

import re

from tests.content_packs.brought import ROOT

GUIDE = (ROOT / "docs" / "content.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^#{2,3} ([A-Z][^\n]+)\n(.*?)(?=^#{2,3} [A-Z]|\Z)", GUIDE, re.DOTALL | re.MULTILINE))


def examples_in(text):
    return re.findall(r"```toml\n(.*?)```", text, re.DOTALL)


(CELLAR,) = examples_in(SECTIONS["An adventure"])
(CROWN,) = examples_in(SECTIONS["A whole adventure"])
