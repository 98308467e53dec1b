"""Ends a fight: pursuit either way, captives, and what the winners do with a beaten party."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.events.camp import RansomAdded
from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.doors import BandRecovered
from greenhack_tui.events.dungeon import Noted, TimeLost
from greenhack_tui.events.encounters import BandLeft, BandPlaced, CompanyDrawn, HoardTaken, MonsterLeft, MoodSet
from greenhack_tui.events.inventory import ItemStolen, ItemUsedUp
from greenhack_tui.model.content.bestiary import Manner, Mercy, Nature
from greenhack_tui.model.creatures import Fluency, Monster, Standing
from greenhack_tui.model.deaths import Demise
from greenhack_tui.model.items import COINS, COPPER_A_SILVER
from greenhack_tui.model.steps import Captives, Chase, Overrun, Pursuit, Surface
from greenhack_tui.model.terms import HOUR_SECONDS, Attribute, BandId, Mood, Outcome
from greenhack_tui.model.wayfinding import Topic
from greenhack_tui.model.words import capitalized, the
from greenhack_tui.referee.boasts.deeds import CAPTIVE
from greenhack_tui.referee.combat.monster_flight import haul
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import factions, meetings
from greenhack_tui.referee.ending import end_game
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.combat import conviction, doorways, flight, movement
from greenhack_tui.rules.dungeon import directions, time
from greenhack_tui.rules.encounters import pilfering
from greenhack_tui.rules.harm import bring_round, culprit, die, drop_spoils
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.party.characters import best_fluency
from greenhack_tui.rules.sight import flames
from greenhack_tui.table.checks import best, passes, test
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

RANSOM_A_HERO = 50
_WORTH_A_CHASE = 15 * COPPER_A_SILVER


def wake_the_fallen(table: Table) -> None:
    for each in table.party:
        if each.standing is Standing.DOWN:
            bring_round(table, each.id)


def regroup(table: Table, why: str) -> None:
    fight = table.fight
    foes = [table.monster(who) for who in fight.foes]
    table.emit(FightEnded(why, table.fight.band))
    if not table.heroes:
        return
    if fight.help_coming:
        table.emit(MoodSet(fight.help_coming[1], Mood.HOSTILE), seen=False)
        table.emit(CompanyDrawn(), seen=False)
    rally = next((each.at for each in table.standing), table.leader.at)
    wake_the_fallen(table)
    placing.gather(table, rally)
    rearming.recover_dropped(table)
    rearming.rearm(table)
    if prisoners := _prisoners(table, fight.band):
        if len(_terms(table, fight.band)) > 1:
            table.push(Captives(table.leader.id, fight.band))
        else:
            _let_go(table, prisoners)
    runners = [foe for foe in foes if foe.standing is Standing.ROUTED and haul(table, foe) >= _WORTH_A_CHASE]
    if runners and why == "won" and fight.chase_until is None and not table.state.in_battle:
        table.push(Pursuit(table.leader.id, max(runners, key=partial(haul, table)).id))


def pursuit(table: Table, question: Pursuit) -> Prompt:
    quarry, species = table.monster(question.quarry), table.species(question.quarry)
    dc = 10 + species.hd + species.speed - movement.SPEED
    race = best(test(table, each.id, Attribute.AGILITY, dc, "pursue", against=quarry.id) for each in table.heroes)

    def chase() -> None:
        if passes(table, race):
            table.emit(BandPlaced(((quarry.id, table.leader.at),)), seen=False)
            drop_spoils(table, quarry.id)
            table.emit(MonsterLeft(quarry.id), seen=False)
        time.pass_turn(table, "chase")

    detail = f"{table.name(race.who)}, AGI {race}. It takes a Turn, unrested."
    text = f"{quarry.title} is getting away with {haul(table, quarry) // COPPER_A_SILVER} s worth."
    return Prompt(
        text, (Option("chase", "Run it down", chase, race.chance, detail), Option("stay", "Let it go", lambda: None))
    )


def _prisoners(table: Table, band: BandId) -> list[Monster]:
    """The band's downed members, the most valuable first."""
    held = [monster for monster in table.level.members(band) if monster.standing is Standing.DOWN]
    return sorted(held, key=lambda monster: -table.hit_dice(monster.id))


def _let_go(table: Table, prisoners: list[Monster]) -> None:
    for each in prisoners:
        table.emit(MonsterLeft(each.id), seen=False)


def head_price(table: Table, monster: Monster) -> int:
    return 10 + 15 * table.hit_dice(monster.id) ** 2


def _terms(table: Table, band_id: BandId) -> list[Option]:
    band, prisoners = table.level.bands[band_id], _prisoners(table, band_id)
    chief, species, options = prisoners[0], table.species(prisoners[0].id), []
    price, understood = (
        head_price(table, chief),
        species.language and best_fluency(table, species.language) >= Fluency.HALF,
    )
    haggle = best(
        test(table, each.id, Attribute.SOUL, species.stat(species.presence), "ransom") for each in table.heroes
    )
    all_of_them = sum(head_price(table, each) for each in prisoners) // 2

    def bind(bond: supplies.Carried) -> None:
        table.emit(ItemUsedUp(*bond, "bound"))
        hands_and_pack.gain(table, hands_and_pack.make(table, CAPTIVE, value=price), "captured")
        factions.offend(table, band)

    def ransom() -> None:
        if passes(table, haggle):
            money.receive(table, all_of_them)
        time.pass_turn(table, "rest")
        time.pass_turn(table, "wait")

    def settled(then: Callable[[], object]) -> Callable[[], None]:
        def choose() -> None:
            then()
            _let_go(table, prisoners)

        return choose

    for bond in supplies.stock(table, f"binds-{species.nature}")[:1]:
        label = f"Bind {chief.title} with {the(table.kind(bond[1]).name.lower())}, {price} s"
        options.append(Option("bind", label, settled(partial(bind, bond)), detail="It takes a slot until it is sold."))
    if understood and band.faction and not table.state.in_battle:
        detail = f"{table.name(haggle.who)}, SOUL {haggle}. Two Turns' wait, of which one is a rest."
        options.append(
            Option("ransom", f"Ransom to their kin, {all_of_them} s", settled(ransom), haggle.chance, detail)
        )
    if understood and (topics := directions.topics(table)[:2]):
        draw = partial(_draw_a_map, table, topics)
        detail = f"It shows: {', '.join(topics)}."
        options.append(Option("question", "Make them draw a map", settled(draw), detail=detail))
    detail = f"{table.content.factions[band.faction].name} will remember it kindly." if band.faction else ""
    options.append(
        Option(
            "release",
            "Let them go",
            settled(partial(factions.please, table, band)),
            detail=capitalized(detail),
        )
    )
    return options


def _draw_a_map(table: Table, topics: list[Topic]) -> None:
    for topic in topics:
        directions.tell(table, topic)


def captives(table: Table, question: Captives) -> Prompt:
    prisoners = _prisoners(table, question.band)
    text = f"{prisoners[0].title} is" if len(prisoners) == 1 else f"{len(prisoners)} of them are"
    return Prompt(f"{text} at your mercy.", tuple(_terms(table, question.band)))


def _clear_out(table: Table, band: BandId) -> None:
    """Frees the band's prisoners, and moves the party outside the band's lair if it has one."""
    _let_go(table, _prisoners(table, band))
    if room := table.level.room(table.level.bands[band].lair):
        placing.withdraw_from(table, room, table.leader.at)
    else:
        placing.gather(table, table.leader.at)


def shake_off(table: Table, band: BandId) -> None:
    if room := table.level.room(table.level.bands[band].lair):
        placing.place_in(table, placing.at_large(table, band), room, room.middle)
    else:
        table.emit(BandLeft(band, satisfied=False), seen=False)
    rearming.rearm(table)


def _is_behind_spikes(table: Table) -> bool:
    """Whether a spiked door stands between every foe and all who have run."""
    spiked = frozenset(door.at for door in table.level.layout.doors if door.spikes)
    runners = [each.at for each in table.party if each.standing is Standing.AWAY]
    return bool(spiked) and not any(
        at in doorways.steps_from(table, foe.at, spiked) for foe in table.foes for at in runners
    )


def run_off(table: Table) -> None:
    """Ends a fight from which everyone standing has fled. The fallen who were not carried are lost."""
    band, species = table.fight.band, meetings.speaker(table)
    rooted = species.manner is Manner.GUARD or species.speed < movement.SPEED // 2 + 1
    gives_up = (
        rooted or _is_behind_spikes(table) or table.state.in_battle or conviction.loses_heart(table, table.foes[0].id)
    )
    for each in flight.left_behind(table):
        die(table, each.id, Demise.LEFT, species.plural)
    pilfering.pilfer(table, table.foes[0].id)
    table.emit(FightEnded("ran", table.fight.band))
    if not table.heroes:
        return
    wake_the_fallen(table)
    _clear_out(table, band)
    if gives_up:
        table.emit(Noted("shaken-off"))
        shake_off(table, band)
    else:
        table.push(Chase(table.leader.id, band))


def shut_out(table: Table) -> None:
    """Ends a fight in which the sides keep apart. The foes recover, and keep their room and any fallen in it."""
    band, species, theirs = table.fight.band, meetings.speaker(table), doorways.foes_side(table)
    if theirs.isdisjoint(each.at for each in table.standing):
        for each in flight.left_behind(table):
            if each.at in theirs:
                die(table, each.id, Demise.LEFT, species.plural)
    table.emit(FightEnded("shut-out", band))
    if not table.heroes:
        return
    table.emit(BandRecovered(band), seen=False)
    wake_the_fallen(table)
    _clear_out(table, band)
    shake_off(table, band)


def defeat(table: Table) -> None:
    """Ends a fight in which no one is left standing: the victors kill, eat, rob or ransom the party."""
    band, victor, species = table.fight.band, table.foes[0].id, meetings.speaker(table)
    mercy = species.victory
    if mercy is Mercy.KILL or not table.heroes:
        for each in table.party:
            # Only a hireling can still be standing, with no one left to pay them.
            if each.up:
                hirelings.run_off(table, each.id)
            else:
                die(table, each.id, Demise.FINISHED_OFF, culprit(table, victor))
        end_game(table, Outcome.FALLEN)
        return
    table.emit(FightEnded(f"beaten-{mercy}", table.fight.band))
    if mercy is Mercy.EAT:
        die(table, table.pick([each.id for each in table.party], "eaten"), Demise.EATEN, culprit(table, victor))
    else:
        _rob(table, victor, weapons=mercy is Mercy.ROB and species.nature is Nature.PERSON)
    if not table.heroes:
        return
    for who, item, _ in list(flames(table)):
        supplies.put_out(table, who, item, seen=False)
    table.emit(TimeLost(HOUR_SECONDS, "senseless"))
    wake_the_fallen(table)
    _clear_out(table, band)
    shake_off(table, band)
    if mercy is Mercy.RANSOM:
        if table.content.has_debt:
            table.emit(RansomAdded(RANSOM_A_HERO * len(table.heroes)))
        if not table.state.in_battle:
            table.push(Surface())
    if table.state.in_battle:
        table.push(Overrun(mercy is Mercy.RANSOM))


def _rob(table: Table, robber: str, *, weapons: bool) -> None:
    """Gives the victor the party's treasure and coins, and with `weapons`, those in hand that cannot be hidden."""
    for each in table.party:
        arms = [item for item in each.pack.hands if weapons and hands_and_pack.is_arm(table, item)]
        treasure = [item for item in (*each.pack.hands, *hands_and_pack.stealable(table, each)) if item.value]
        for item in (*treasure, *(item for item in arms if "concealable" not in table.kind(item).tags)):
            if not table.kind(item).is_quest_item:
                table.emit(ItemStolen(each.id, item, robber, "robbed"))
        if each.pack.coins.count:
            money.spill(table, each.id)
            pile = next(lying.item for lying in reversed(table.level.floor) if lying.item.kind == COINS)
            table.emit(HoardTaken(robber, (pile,)), seen=False)
