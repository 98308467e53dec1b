"""A campaign that was saved before there were plots plays on to a plot's ending."""

import shutil
from pathlib import Path

from greenhack_tui.bots.report import Report
from greenhack_tui.bots.sim import BOTS, play_out
from greenhack_tui.events.plots import ActBegan
from greenhack_tui.game import Game
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import Mode
from greenhack_tui.rules.inventory import money
from tests.playing import moves, state_of
from tests.store import record


def test_it_gets_a_creditor_three_acts_an_ending_and_epilogues(tmp_path):
    with Game.open(Path(shutil.copy(record.SAVES / "format-1" / "at-sea.greenhack", tmp_path))) as game:
        assert not state_of(game).story.flags
        next(offer for offer in moves(game, "on", BOTS["tactician"]) if game.view.coast.town)
        # A windfall stands in for the eighty days that it would take to earn.
        table = game._fresh_table()
        money.trade(table, (game.view.payoff + 3000) * COPPER_A_SILVER)
        game._store(table)

        assert play_out(game, BOTS["tactician"]("on"), Report("tactician", 1, Mode.CAMPAIGN)) is None

        ending, records = game.view.ending, game.recent(game.seq)
        assert [each.event.act for each in records if isinstance(each.event, ActBegan)] == [1, 2, 3]
        assert ending.won and ending.name in {each.name for each in game.content.endings.values()}
        assert [name for name, _ in ending.epilogues] == [hero.name for hero in game.view.heroes]
