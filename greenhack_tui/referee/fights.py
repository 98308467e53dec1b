"""Runs a fight from its first Round to what is done afterwards."""

from functools import partial

from greenhack_tui.events.combat import FightBegan, FightEnded
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import BandLeft, MoodSet, TollPaid
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.model.content import Manner, Nature
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import FEET, Square, distance
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.steps import Chase, EndTurn
from greenhack_tui.model.terms import Attribute, BandId, CreatureId, Mood, Outcome, Side
from greenhack_tui.referee import chores, meetings, placing, tactics
from greenhack_tui.referee.ending import end_delve
from greenhack_tui.rules import money, supplies
from greenhack_tui.rules.combat import conviction, movement, turns
from greenhack_tui.rules.conditions import FLEEING
from greenhack_tui.rules.dungeon import light, time
from greenhack_tui.rules.harm import bring_round, die
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.checks import passes, test
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

STALEMATE_ROUNDS = 8
_SCATTERED_SILVER = 10


def open_fight(table: Table) -> None:
    """From a meeting. A party that is not surprised comes out of file and through the door."""
    meeting = meetings.current(table)
    if Side.PARTY not in meeting.surprised:
        here, foes = table.leader.at, table.foes
        room = table.level.plan.room_at.get(here)

        def fit(square: Square) -> bool:
            clear_of_foes = all(distance(square, foe.at) > 1 for foe in foes)
            return square == here or (
                clear_of_foes and distance(square, here) <= 1 and (not room or square in room.squares)
            )

        placing.gather(table, here, fit)
    _begin(table, meeting.band, meeting.surprised)


def _begin(table: Table, band: BandId, surprised: tuple[Side, ...] = ()) -> None:
    # A fight that comes before the party has had a chance to rest is not pushing on; walking off to one is.
    if table.state.march.quarters:
        time.push_on(table)
    if table.level.bands[band].mood is not Mood.HOSTILE:
        table.emit(MoodSet(band, Mood.HOSTILE), seen=False)
    table.emit(FightBegan(band, tuple(each.id for each in table.level.members(band) if each.up), surprised))
    survey(table)


def run(table: Table) -> bool:
    """Moves the fight on by one turn or Round. False when it waits on the player."""
    fight = table.fight
    if _settled(table):
        return True
    if fight.turn:
        # A spent turn still waits for its end: one that sometimes ended itself would pass the key on to the next hero.
        if table.character(fight.turn.who).up:
            return False
        turns.end_turn(table)
        return True
    waiting = turns.yet_to_act(table, Side.PARTY) + turns.yet_to_act(table, Side.FOES)
    if fight.round == 0 or not waiting:
        if fight.round >= light.GUTTERING_ROUNDS:
            light.burn_out(table)
        turns.begin_round(table)
        return True
    who = fight.named if fight.named in waiting else waiting[0]
    assert who
    if turns.begin_turn(table, who) and not table.is_character(who):
        tactics.take_turn(table, who)
    return True


def end_foe_turn(table: Table, step: EndTurn) -> None:
    tactics.slip_away(table, step.who)
    turns.end_turn(table)


def _settled(table: Table) -> bool:
    fight, foes = table.fight, table.foes
    if foes and not any(hero.up for hero in table.party):
        if any(hero.standing is Standing.AWAY for hero in table.party):
            _run_off(table)
        else:
            end_delve(table, Outcome.FALLEN)
    elif all(foe.condition(FLEEING) and not tactics.has_stolen(table, foe.id) for foe in foes):
        for foe in foes:
            conviction.rout(table, foe.id, surrenders=bool(table.in_reach(foe.id)))
        _regroup(table, "won")
    elif fight.round - fight.last_blow > STALEMATE_ROUNDS:
        table.emit(BandLeft(fight.band, satisfied=False), seen=False)
        _regroup(table, "stalemate")
    else:
        return False
    return True


def _regroup(table: Table, why: str) -> None:
    table.emit(FightEnded(why))
    if not table.party:
        return
    rally = next((hero.at for hero in table.party if hero.up), table.leader.at)
    wake_the_fallen(table)
    placing.gather(table, rally)
    chores.recover_dropped(table)
    chores.rearm(table)


def wake_the_fallen(table: Table) -> None:
    for hero in table.party:
        if hero.standing is Standing.DOWN:
            bring_round(table, hero.id)


def _run_off(table: Table) -> None:
    band, species, leader = table.level.bands[table.fight.band], meetings.speaker(table), table.foes[0].id
    gives_up = species.manner is Manner.GUARD or conviction.loses_heart(table, leader)
    for hero in table.party:
        if hero.standing is Standing.DOWN:
            die(table, hero.id, f"left to {species.plural}")
    table.emit(FightEnded("ran"))
    room = meetings.lair_of(table, band)
    if room:
        placing.withdraw_from(table, room, table.leader.at)
    else:
        placing.gather(table, table.leader.at)
    if gives_up:
        _shake_off(table, band.id)
    else:
        table.push(Chase(table.leader.id, band.id))


def _shake_off(table: Table, band: BandId) -> None:
    table.emit(Noted("shaken-off"))
    if room := meetings.lair_of(table, table.level.bands[band]):
        placing.send_home(table, band, room)
    else:
        table.emit(BandLeft(band, satisfied=False), seen=False)
    chores.rearm(table)


def chase(table: Table, question: Chase) -> Prompt:
    band = question.band
    pursuers = [monster for monster in table.level.members(band) if monster.up]
    species, options = table.species(pursuers[0].id), []

    def drop_food(who: CreatureId) -> None:
        table.emit(ItemUsedUp(who, next(item for _, item in supplies.stock(table, supplies.FOOD)), "thrown-food"))
        _shake_off(table, band)

    def scatter(silver: int) -> None:
        money.hand_over(table, silver * COPPER_A_SILVER)
        table.emit(TollPaid(band, silver))
        _shake_off(table, band)

    def stand() -> None:
        placing.bring_on(table, band, table.roll(D6, "distance") * 10 // FEET)
        _begin(table, band)

    def outrun() -> None:
        if passes(table, race):
            _shake_off(table, band)
        else:
            stand()

    food, silver = supplies.stock(table, supplies.FOOD), min(_SCATTERED_SILVER, money.funds(table) // COPPER_A_SILVER)
    if food and not species.mindless and species.nature is not Nature.PERSON:
        options.append(Option("food", "Drop a ration behind you", partial(drop_food, food[0][0])))
    if silver and species.nature is Nature.PERSON:
        options.append(Option("coins", f"Scatter {silver} s behind you", partial(scatter, silver)))
    dc = 10 + max(table.hit_dice(each.id) for each in pursuers) + species.speed - movement.SPEED
    race = min(
        (test(table, hero.id, Attribute.AGILITY, dc, "outrun") for hero in table.party), key=lambda check: check.chance
    )
    options.append(
        Option("outrun", "Keep running", outrun, race.chance, f"The slowest rolls, {race}. Fail, and they catch up.")
    )
    options.append(Option("stand", "Turn and fight", stand))
    return Prompt(f"You hear {species.plural if len(pursuers) > 1 else species.one} close behind.", tuple(options))
