"""What a spell or a brew is worth in a fight, read from its workings; and the odds and cost of casting."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.tactician.appraisal import DOWN, HERO_DAMAGE, SPELL_SPENT, Appraisal
from greenhack_tui.model.content.hooks import ConditionKind
from greenhack_tui.model.content.magic import Does, Spell, Targets, Working
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import Hero

_D6 = 3.5
_BOON = 1.5
"""What a good condition is worth to one of the party, each Round."""


def _on_foe(worth: Appraisal, spell: Spell, foe: Foe) -> float:
    if any(working.does is Does.SWAP for working in spell.works):
        # It would leave the caster alone among the rest.
        return 0
    parts = []
    for working in spell.works:
        if working.nature not in ("", foe.nature):
            continue
        if working.does is Does.HARM and working.dice:
            parts.append(worth.damage(foe, working.dice.mean * (0.8 if working.save else 1), working.deals))
        elif working.does is Does.AFFLICT:
            parts.append(worth.condition(foe, working.condition, working.turns))
        elif working.does is Does.ROUT:
            parts.append(worth.removal(foe))
        elif working.does is Does.DISARM and any(each.wielded for each in worth.species(foe).attacks):
            parts.append(0.6 * worth.threat(foe) * worth.rounds)
        else:
            parts.append(_by_the_situation(worth, working, foe))
    return worth.together(foe, parts)


def _by_the_situation(worth: Appraisal, working: Working, foe: Foe) -> float:
    """Returns the worth of a working that depends on what the foe is, or on what it is doing."""
    species, mean = worth.species(foe), working.dice.mean if working.dice else 0
    match working.does:
        case Does.INTERRUPT if foe.telegraph:
            return worth.pending(foe) + worth.threat(foe)
        case Does.BANE if species.banes:
            return worth.together(foe, [worth.damage(foe, mean), worth.threat(foe) + worth.pending(foe)])
        case Does.QUARREL if others := [each for each in worth.foes.values() if each.id != foe.id]:
            friend = min(others, key=lambda each: distance(each.at, foe.at))
            return worth.damage(friend, _D6 * foe.hd) + worth.damage(foe, _D6 * friend.hd)
        case Does.SIPHON:
            owed = max(each.max_hp - each.hp for each in worth.party.values())
            return worth.damage(foe, mean) + min(mean, owed)
        case Does.HALVE:
            return worth.damage(foe, worth.hp(foe) / 2)
        case Does.DISHEARTEN if not species.mindless and worth.hp(foe) < _D6 * foe.hd:
            return worth.removal(foe)
        case Does.KINDLE:
            return worth.fire([foe.at])
        case Does.PUSH:
            return worth.pending(foe)
    return 0


def _condition_on_friend(worth: Appraisal, kind: ConditionKind, hero: Hero) -> float:
    if not kind.good:
        return -2 * HERO_DAMAGE
    fights_better = kind.modifiers or kind.tricks or (kind.perks and not kind.lasting)
    return _BOON * worth.rounds * (0.5 if hero.trade else 1) if fights_better else 0


def _on_friend(worth: Appraisal, working: Working, hero: Hero) -> float:
    if working.does is Does.HARM and working.dice:
        return -worth.hurt(hero, working.dice.mean)
    if working.does is Does.HEAL and working.dice:
        return min(working.dice.mean, hero.max_hp - hero.hp) * (2 if hero.hp <= 4 else 0.7)
    if working.does is Does.KINDLE:
        return worth.fire([hero.at])
    if working.does is Does.GATHER and hero.id != worth.actor.id:
        marks = (foe.telegraph.squares for foe in worth.foes.values() if foe.telegraph)
        return 2 * HERO_DAMAGE if any(hero.at in squares for squares in marks) else 0
    if working.does is Does.SUMMON:
        return 2.5 * HERO_DAMAGE * worth.rounds
    if working.does is Does.AFFLICT:
        return _condition_on_friend(worth, worth.content.conditions[working.condition], hero)
    return 0


def _on(worth: Appraisal, spell: Spell, foes: list[Foe], friends: list[Hero]) -> float:
    helped = sum(_on_friend(worth, working, each) for working in spell.works for each in friends)
    return helped + sum(_on_foe(worth, spell, foe) for foe in foes)


def _around(worth: Appraisal, spell: Spell, centre: Square) -> float:
    foes = [foe for foe in worth.foes.values() if distance(foe.at, centre) <= spell.radius]
    friends = [each for each in worth.party.values() if distance(each.at, centre) <= spell.radius]
    return _on(worth, spell, foes, friends)


def _unaimed(worth: Appraisal, spell: Spell) -> float:
    if spell.targets is Targets.FOES:
        near = [worth.foes[each] for each in sorted(worth.view.in_line)]
        return _on(worth, spell, [foe for foe in near if distance(foe.at, worth.actor.at) <= spell.radius], [])
    if spell.targets is Targets.NEARBY:
        return _around(worth, spell, worth.actor.at)
    return _on(worth, spell, [], list(worth.party.values()) if spell.targets is Targets.ALLIES else [worth.actor])


def worth_of(worth: Appraisal, spell: Spell, offer: Offer) -> float:
    """Returns its worth if it takes hold, aimed as the offer is."""
    if spell.targets is Targets.AREA:
        centre = offer.params["to"].default
        assert isinstance(centre, tuple)
        return _around(worth, spell, centre)
    if spell.targets in (Targets.FOE, Targets.ALLY):
        foes = [foe for foe in worth.view.foes if foe.id == offer.target]
        return _on(worth, spell, foes, [each for each in worth.view.party if each.id == offer.target])
    return _unaimed(worth, spell)


def worth_on(worth: Appraisal, spell: Spell, foe: Foe) -> float:
    """Returns its worth if it takes hold, cast at a foe."""
    if spell.targets is Targets.FOES:
        return _on(worth, spell, list(worth.foes.values()), [])
    return _around(worth, spell, foe.at) if spell.targets is Targets.AREA else _on_foe(worth, spell, foe)


def best_worth(worth: Appraisal, spell: Spell) -> float:
    """Returns its worth if it takes hold on the best target."""
    if Situation.FIGHT not in spell.when:
        return 0
    in_line = [worth.foes[each] for each in sorted(worth.view.in_line)]
    if spell.targets is Targets.AREA:
        return max((_around(worth, spell, foe.at) for foe in in_line), default=0)
    if spell.targets is Targets.FOE:
        return max((_on_foe(worth, spell, foe) for foe in in_line), default=0)
    if spell.targets is Targets.ALLY:
        return max(_on(worth, spell, [], [each]) for each in worth.party.values())
    return _unaimed(worth, spell)


def cost(worth: Appraisal, caster: Hero) -> float:
    """Returns what a casting costs: its harm to the caster and the spell spent, less the shelter that it gives."""
    return worth.hurt(caster, 2) + SPELL_SPENT - worth.mantle(caster) + (DOWN if caster.hp <= 3 else 0)


def odds(worth: Appraisal) -> float:
    """Estimates the chance that the acting hero casts a spell, where there is no offer yet to give it."""
    foes, mind = worth.foes.values(), worth.view.sheet(worth.actor.id).attributes[Attribute.MIND]
    crowded = any(distance(foe.at, worth.actor.at) <= 1 for foe in foes)
    off_guard = any(foe.telegraph or "opening" in foe.conditions for foe in foes)
    plain = min(0.95, 0.45 + 0.05 * mind + (0.2 if off_guard else 0))
    if crowded == off_guard:
        return plain
    return plain**2 if crowded else 1 - (1 - plain) ** 2
