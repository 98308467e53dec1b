"""What must hold after every action of any game."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from greenhack_tui.events import camp, encounters, inventory
from greenhack_tui.events.boasts import BoastKept, BoastLost
from greenhack_tui.events.characters import HeroJoined
from greenhack_tui.events.dungeon import LevelDug
from greenhack_tui.events.magic import DebtForgiven
from greenhack_tui.events.play import Rolled
from greenhack_tui.events.scenes import DebtChanged, ItemLaid
from greenhack_tui.events.towns import ChargedToDebt
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import COINS
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.store import codec
from greenhack_tui.store.log import MemoryLog, standing
from greenhack_tui.views.data import as_data
from tests.playing import moves, state_of

DELVES = [f"property-{number}" for number in range(6)]
SEEDS = [*DELVES, "campaign-0", "campaign-1"]
_LONGEST = 700
"""Actions."""


@cache
def history(seed):
    """The state after each action, and every record."""
    game = Game.open(None, seed, mode=Mode.DELVE if seed in DELVES else Mode.CAMPAIGN)
    states = [state_of(game) for _ in islice(moves(game, seed), _LONGEST)]
    return states, standing(game._log.records())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_stored_log_folds_to_the_live_state(seed):
    states, records = history(seed)
    state = State()
    for record in records:
        state = codec.load_event(type(record.event).__name__, codec.dumps(record.event)).apply(state)
    assert state == states[-1]
    assert codec.loads(codec.dumps(state), State) == state


@pytest.mark.parametrize("seed", SEEDS)
def test_every_offer_is_accepted_and_every_refused_one_changes_nothing(seed):
    states, random = history(seed)[0][:-1], Random(seed)
    by_situation = [[state for state in states if state.situation is each] for each in Situation]
    for state in (each for group in by_situation for each in random.sample(group, min(6, len(group)))):
        shown = Game(MemoryLog(state))
        offers = [offer for kind in shown.kinds for offer in shown.offers(kind)]
        assert shown.legal()
        assert len({offer.id for offer in offers}) == len(offers)
        for kind in shown.kinds:
            for offer in random.sample(shown.offers(kind), min(5, len(shown.offers(kind)))):
                game = Game(MemoryLog(state))
                if offer.refusal:
                    with pytest.raises(Refusal):
                        game.do(offer.id)
                    assert (game.seq, state_of(game)) == (0, state)
                else:
                    game.tell(game.do(offer.id))
                    as_data(game.view)


def holdings(state):
    """Every item by id, and the worth of every coin."""
    levels = state.levels.values()
    items = [item for hero in state.characters.values() for item in hero.pack]
    items += [lying.item for level in levels for lying in level.floor]
    items += [item for level in levels for feature in level.features for item in feature.holds]
    items += [item for level in levels for monster in level.monsters.values() for item in monster.carries]
    coins = sum(item.coins.worth for item in items) + sum(hero.pack.coins.worth for hero in state.characters.values())
    return Counter(item.id for item in items if item.kind != COINS), coins


@pytest.mark.parametrize("seed", DELVES)
def test_no_item_or_coin_comes_or_goes_without_its_event(seed):
    state = State()
    items, coins = holdings(state)
    for record in history(seed)[1]:
        event = record.event
        state = event.apply(state)
        if isinstance(event, Rolled):
            continue
        now = holdings(state)
        if isinstance(event, LevelDug | encounters.RoomRestocked | encounters.BandArrived):
            assert now[0] >= items
            items, coins = now
        elif isinstance(event, HeroJoined) and event.hero.background:
            items[f"{event.hero.id}-keepsake"] += 1
        elif isinstance(event, inventory.ItemBought | ItemLaid):
            items[event.item.id] += 1
        elif isinstance(event, inventory.ItemSold | inventory.ItemUsedUp):
            items -= Counter([event.item.id])
        elif isinstance(event, inventory.CoinsSettled):
            coins += event.gain
        assert now == (items, coins), event
        assert set(items.values()) <= {1}


@pytest.mark.parametrize("seed", SEEDS[len(DELVES) :])
def test_no_two_things_on_a_coast_share_an_id(seed):
    for state in history(seed)[0][::10]:
        levels = [*state.levels.values(), *(level for site in state.shelf.values() for level in site.levels.values())]
        items = holdings(evolve(state, levels=dict(enumerate(levels))))[0]
        items.update(item.id for item in state.coast.stored(*state.coast.stores))
        assert set(items.values()) <= {1}
        assert set(Counter(who for level in levels for who in level.monsters).values()) <= {1}


@pytest.mark.parametrize("seed", SEEDS)
def test_packs_and_squares_are_never_overfilled(seed):
    for state in history(seed)[0]:
        for hero in state.party:
            assert hero.pack.free_hands >= 0
            assert hero.pack.free_slots >= -hero.pack.coin_slots * (state.phase is not Situation.EXPLORING)
            assert not any(item.lit for item in hero.pack.stowed)
            assert 0 <= hero.hp <= hero.max_hp
        if state.fight:
            squares = [each.at for each in (*state.party, *state.level.monsters.values()) if each.up]
            assert len(set(squares)) == len(squares)
            assert set(squares) <= state.level.layout.clear


def test_the_odds_shown_are_how_often_rolls_succeed():
    rolls = [r.event for seed in SEEDS for r in history(seed)[1] if isinstance(r.event, Rolled) and r.event.chance]
    surplus = sum(roll.success - roll.chance for roll in rolls)
    assert len(rolls) > 1000
    assert abs(surplus) < 4 * sum(roll.chance * (1 - roll.chance) for roll in rolls) ** 0.5


def test_the_debt_moves_only_by_interest_ransom_recruits_wagers_magic_scenes_and_payment():
    for seed in DELVES:
        states, records = history(seed)
        events = [record.event for record in records]
        added = sum(
            event.silver
            for event in events
            if isinstance(event, camp.InterestAdded | camp.RansomAdded | BoastLost | ChargedToDebt)
        )
        added -= sum(event.silver for event in events if isinstance(event, BoastKept | DebtForgiven))
        changes = [event for event in events if isinstance(event, DebtChanged)]
        added += sum(event.silver if event.why == "more" else -event.silver for event in changes)
        assert states[-1].debt.owed + states[-1].debt.paid == 1200 + added


@pytest.mark.parametrize("mode", Mode)
def test_a_game_reloaded_after_every_action_is_the_same_game(tmp_path, mode):
    path, unbroken = tmp_path / "game.greenhack", Game.open(None, "reload", mode=mode)
    for offer in islice(moves(unbroken, "reload"), 150):
        with Game.open(path, "reload", mode=mode) as game:
            game.do(offer.id)
            assert state_of(game) == state_of(unbroken)


def test_a_rule_that_fails_leaves_the_game_as_it_was():
    game = Game.open(None, "1", quick=True)
    before = game.seq, state_of(game)

    def dropped_dice(seed, number, why):
        raise RuntimeError("off the table")

    game._dice = dropped_dice
    with pytest.raises(RuntimeError):
        game.do("rest")
    assert (game.seq, state_of(game)) == before
