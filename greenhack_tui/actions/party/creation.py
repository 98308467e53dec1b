"""Offers while the party is being made."""

from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers, Param, Takes
from greenhack_tui.events.characters import HeroNamed, LanguageChosen, PartyFormed, SkillsChosen
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.camp import delve_days, lore
from greenhack_tui.rules.party.characters import DEFAULT_PARTY, LARGEST_PARTY, reserve, roll_hero
from greenhack_tui.table.table import Table

LONGEST_NAME = 12


def quick(table: Table) -> Offers:
    label = "Roll and equip a party of three" if len(table.party) < DEFAULT_PARTY else "Equip this party for me"
    yield Offer("quick", label, partial(delve_days.quick_party, table))


def roll(table: Table) -> Offers:
    full = f"A party is at most {LARGEST_PARTY}." if len(table.party) >= LARGEST_PARTY else None
    yield Offer("roll", "Roll a hero", partial(roll_hero, table), refusal=full)


def shop(table: Table) -> Offers:
    def run() -> None:
        table.emit(PartyFormed())
        lore.pedlar_talks(table)

    size = len(table.party)
    warning = ""
    if size < DEFAULT_PARTY:
        warning = f"The dungeon is stocked for {DEFAULT_PARTY}, and will be no kinder to {size}."
    refusal = None if size else "Roll a hero first."
    yield Offer("shop", "Go on to the shop", run, refusal=refusal, warning=warning)


def name(table: Table) -> Offers:
    def rename(who: CreatureId, name: str) -> None:
        if any(hero.name == name and hero.id != who for hero in table.party):
            raise Refusal(f"There is already a {name} in the party.")
        table.emit(HeroNamed(who, name))

    for hero in table.party:
        params = {"name": Param(Takes.TEXT, hero.name, LONGEST_NAME)}
        yield Offer(f"name {hero.id}", f"Rename {hero.name}", partial(rename, hero.id), who=hero.id, params=params)


def skill(table: Table) -> Offers:
    skills = table.content.skills
    for hero in table.party:
        for old in hero.skills:
            for new in (each for each in skills if each not in hero.skills):
                event = SkillsChosen(hero.id, tuple(new if each == old else each for each in hero.skills))
                label = f"{skills[new].name}, in place of {skills[old].name}"
                run = partial(table.emit, event)
                yield Offer(
                    f"skill {hero.id} {old} {new}",
                    label,
                    run,
                    detail=skills[new].text,
                    who=hero.id,
                    content=new,
                    variant=old,
                )


def language(table: Table) -> Offers:
    ways = {
        Fluency.NONE: "unknown",
        Fluency.HALF: "half known",
        Fluency.SPOKEN: "spoken",
        Fluency.WRITTEN: "spoken and written",
    }
    for hero in table.party:
        for key, tongue in table.content.languages.items():
            for fluency in Fluency:
                if fluency is hero.fluency(key) or (tongue.trade and not fluency):
                    continue
                slots = (fluency - hero.fluency(key)) / 2
                short = f"{hero.name} has {reserve(table, hero) / 2:g} in reserve, and that takes {slots:g}."
                yield Offer(
                    f"language {hero.id} {key} {fluency.name.lower()}",
                    f"{tongue.name}, {ways[fluency]}",
                    partial(table.emit, LanguageChosen(hero.id, key, fluency)),
                    cost=Cost(note=f"{'takes' if slots > 0 else 'frees'} {abs(slots):g}"),
                    detail=tongue.text,
                    refusal=short if slots * 2 > reserve(table, hero) else None,
                    who=hero.id,
                    content=key,
                    variant=fluency.name.lower(),
                )
