"""Reads from the text of the map screen how many foes it lists or counts."""

import re


def foes_told(lines, view):
    """Returns the foes that the list beside the map names or counts. It should be `len(view.foes)`."""
    kinds = "|".join(map(re.escape, sorted({foe.kind_name for foe in view.foes}, key=len, reverse=True)))
    glyphs = "|".join(re.escape(foe.glyph) for foe in view.foes)
    told = 0
    for row in (line.rpartition("│")[2] for line in lines if "│" in line):
        if view.foes and (named := re.match(rf".(?:{glyphs}) (?:{kinds})(?: ×(\d+))?", row)):
            told += int(named[1] or 1)
        elif counted := re.match(r" +(?:and )?(\d+) (?:more )?foes?\b", row):
            told += int(counted[1])
    return told
