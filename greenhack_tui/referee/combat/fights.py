"""Runs a fight from its first Round until it is settled, and the chase that may start another."""

from functools import partial

from greenhack_tui.events.combat import FightBegan, HelpArrived
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import BandAlerted, BandLeft, MoodSet, TollPaid
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import FEET
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.steps import Chase, EndTurn, Expire, NavalRoundPasses, OpeningThrow, RunWild, Spring
from greenhack_tui.model.terms import NAVAL_ROUND_SECONDS, ROUND_SECONDS, Attribute, BandId, Mood, Side
from greenhack_tui.referee.combat import aftermath, approach, hireling_turns, monster_flight, monster_turns
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import factions, meetings
from greenhack_tui.rules.combat import doorways, movement, telegraphs, turns
from greenhack_tui.rules.conditions import ASLEEP, HAYWIRE, UNAWARE, afflict, is_helpless
from greenhack_tui.rules.dungeon import alarm, light, time
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.rules.sight import flames, survey
from greenhack_tui.table.checks import passes, test, worst
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

STALEMATE_ROUNDS = 8
ROUNDS_TO_A_NAVAL_ROUND = NAVAL_ROUND_SECONDS // ROUND_SECONDS
_SCATTERED_SILVER = 10
_HELP_DISTANCE, _ON_THEIR_HEELS = 6, 3


def open_fight(table: Table, *, ambush: bool = False, provoked: bool = True) -> None:
    """Starts the fight with the band that has been met. Everyone stands where they stood.

    One that the party has `provoked` costs it standing, unless the band was hostile.
    """
    meeting, band = meetings.current(table), meetings.band_met(table)
    asleep, sprung = meetings.is_asleep(table), meetings.is_sprung(table)
    placing.make_room(table)
    if provoked and band.mood is not Mood.HOSTILE:
        factions.offend(table, band)
    alarm.change(table, table.content.alarm.fight, "fight")
    begin(table, band.id, meeting.surprised)
    if ambush or sprung:
        for each in table.foes if ambush else table.party:
            afflict(table, each.id, ASLEEP if asleep else UNAWARE, 1)
    if Side.PARTY not in meeting.surprised:
        table.push(*(OpeningThrow(hero.id) for hero in table.heroes))


def begin(table: Table, band: BandId, surprised: tuple[Side, ...] = ()) -> None:
    # A fight that comes before the party has had a chance to rest is not pushing on; walking off to one is.
    if table.state.march.quarters:
        time.push_on(table)
    if table.level.bands[band].mood is not Mood.HOSTILE:
        table.emit(MoodSet(band, Mood.HOSTILE), seen=False)
    table.emit(BandAlerted(band), seen=False)
    table.emit(
        FightBegan(
            band,
            tuple(each.id for each in table.level.members(band) if each.up),
            surprised,
            table.level.bands[band].stronghold,
        )
    )
    if any(item.guttering for _, item, _ in flames(table)):
        table.emit(Noted("guttering"))
    survey(table)


def run(table: Table) -> bool:
    """Moves the fight on by one turn or Round. False when it waits on the player."""
    fight = table.fight
    if _settled(table):
        return True
    if fight.turn:
        # A spent turn still waits for its end: one that sometimes ended itself would pass the key on to the next hero.
        if table.character(fight.turn.who).up and not is_helpless(table, fight.turn.who):
            return False
        turns.end_turn(table)
        return True
    waiting = [each.id for each in (*table.standing, *table.foes) if each.id not in fight.acted]
    if fight.round == 0 or not waiting:
        _new_round(table)
        return True
    who = (
        fight.named
        if fight.named in waiting
        else (turns.yet_to_act(table, Side.PARTY) or turns.yet_to_act(table, Side.FOES))[0]
    )
    assert who
    who = telegraphs.in_place_of(table, who)
    idle = table.is_hero(who) and approach.is_under_way(table)
    if turns.begin_turn(table, who):
        if idle:
            _stand_ready(table)
        elif not table.is_hero(who):
            (hireling_turns.take_turn if table.is_character(who) else monster_turns.take_turn)(table, who)
        if table.creature(who).condition(HAYWIRE):
            table.push(RunWild(who))
    return True


def _stand_ready(table: Table) -> None:
    """Passes a hero's turn while the foes approach, and says so once a Round."""
    if not any(map(table.is_hero, table.fight.acted)):
        table.emit(Noted("approach"))
    turns.end_turn(table)


def _new_round(table: Table) -> None:
    fight = table.fight
    if fight.round >= light.GUTTERING_ROUNDS:
        light.burn_out(table)
    if fight.help_coming and fight.help_coming[0] <= fight.round + 1:
        helpers = placing.at_large(table, fight.help_coming[1])
        if placing.bring_on(table, helpers, _HELP_DISTANCE):
            table.emit(HelpArrived(tuple(helpers)))
    turns.begin_round(table)
    table.push(Expire())
    if table.state.in_battle and fight.round and fight.round % ROUNDS_TO_A_NAVAL_ROUND == 0:
        table.push(NavalRoundPasses())


def end_turn(table: Table, step: EndTurn) -> None:
    """Ends the turn of a monster or a hireling."""
    if not table.is_character(step.who):
        monster_turns.slip_away(table, step.who)
    turns.end_turn(table)


def _settled(table: Table) -> bool:
    fight, foes = table.fight, table.foes
    if foes and not (table.heroes and table.standing):
        if any(hero.standing is Standing.AWAY for hero in table.heroes):
            aftermath.run_off(table)
        else:
            aftermath.defeat(table)
    elif not foes:
        aftermath.regroup(table, "won")
    elif monster_flight.settle(table):
        return True
    elif doorways.is_shut_out(table):
        aftermath.shut_out(table)
    elif fight.round - fight.last_blow > STALEMATE_ROUNDS:
        _end_stalemate(table)
    else:
        return False
    return True


def _end_stalemate(table: Table) -> None:
    """Sends the foes away, unless they have a lair that the party could have come into."""
    band = table.level.bands[table.fight.band]
    if band.lair is not None and not table.level.ground and doorways.can_walk_to_foes(table):
        aftermath.shut_out(table)
    else:
        table.emit(BandLeft(band.id, satisfied=False), seen=False)
        aftermath.regroup(table, "stalemate")


def chase(table: Table, question: Chase) -> Prompt:
    band = question.band
    pursuers = placing.at_large(table, band)
    species, options = table.species(pursuers[0]), []

    def lose_them() -> None:
        table.emit(Noted("shaken-off"))
        aftermath.shake_off(table, band)

    def drop_food() -> None:
        supplies.throw_food(table, 1)
        lose_them()

    def scatter(silver: int) -> None:
        money.hand_over(table, silver * COPPER_A_SILVER)
        table.emit(TollPaid(band, silver))
        lose_them()

    def stand(*, caught: bool = False) -> None:
        placing.gather(table, table.leader.at)
        squares = _ON_THEIR_HEELS if caught else table.roll(D6, "distance") * 10 // FEET
        if placing.bring_on(table, pursuers, squares):
            begin(table, band, (Side.PARTY,) if caught else ())
        else:
            lose_them()

    food, silver = supplies.stock(table, supplies.FOOD), min(_SCATTERED_SILVER, money.funds_in_silver(table))
    if food and not species.mindless and species.nature is not Nature.PERSON:
        options.append(Option("food", "Drop some food behind you", drop_food))
    if silver and species.nature is Nature.PERSON:
        options.append(Option("coins", f"Scatter {silver} s behind you", partial(scatter, silver)))
    dc = 10 + max(map(table.hit_dice, pursuers)) + species.speed - movement.SPEED
    race = worst(test(table, each.id, Attribute.AGILITY, dc, "outrun") for each in table.heroes)
    detail = f"The slowest rolls, {race}. Fail, and they catch up and strike first."

    def keep_running() -> None:
        if passes(table, race):
            lose_them()
        else:
            stand(caught=True)

    options.append(Option("outrun", "Keep running", keep_running, race.chance, detail))
    options.append(Option("stand", "Turn and fight", stand))
    return Prompt(f"You hear {species.plural if len(pursuers) > 1 else species.one} close behind.", tuple(options))


def spring(table: Table, step: Spring) -> None:
    if meetings.is_sprung(table):
        table.emit(Noted("sprung"))
        open_fight(table, provoked=False)
