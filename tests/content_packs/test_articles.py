"""A name that has its own article is given no other."""

import re

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.words import one, the
from tests.content_packs.brought import adventure, dungeon
from tests.tui.player import Player

TWO_ARTICLES = re.compile(r"\b(the|an?) (the|an?) ", re.IGNORECASE)


@pytest.mark.parametrize(
    ("name", "definite", "indefinite"),
    [
        ("The Tithe Barn", "the Tithe Barn", "the Tithe Barn"),
        ("An Inn", "an Inn", "an Inn"),
        ("Theatre", "the Theatre", "a Theatre"),
        ("ant", "the ant", "an ant"),
    ],
)
def test_articles(name, definite, indefinite):
    assert (the(name), one(name)) == (definite, indefinite)


def test_the_camp_is_above_the_title(tmp_path, home):
    brought = adventure(tmp_path, {**dungeon(), "adventure": {"title": "The Tithe Barn"}})
    game = Game.open(None, "1", setup=Setup(brought))
    game.do("quick")
    assert "in the Tithe Barn." in " ".join(map(str, game.tell(game.recent(game.seq))))
    assert "above the Tithe Barn" in Player(home, game).text


def test_no_line_or_offer_doubles_an_article(tmp_path):
    tables = {
        **dungeon(first={"items": ["comb"]}, second={"foes": ["lodger"], "mood": "hostile", "name": "The Den"}),
        "monsters": {"lodger": {"name": "The Lodger", "hd": 1}},
        "treasures": {"comb": {"name": "The Comb", "price": 40}},
    }
    game, said = Game.open(None, "1", quick=True, setup=Setup(adventure(tmp_path, tables))), []
    for _ in range(60):
        if not game.view.ending:
            said += [f"{offer.label} | {offer.detail}" for offer in game.legal()]
            said += map(str, game.tell(game.do(next(game.suggestions()).id)))
    text = " | ".join([*said, game.chronicle()])
    assert "the Lodger" in text
    assert "the Comb" in text
    assert not [each for each in text.split(" | ") if TWO_ARTICLES.search(each)]
