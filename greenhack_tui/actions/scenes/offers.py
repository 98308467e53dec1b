"""Offers to make a scene's choices, to take a feature's approaches, and to begin a scene that is at hand."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.actions.scenes import stakes
from greenhack_tui.model.content.scenes import LEAVE, START, Choice, Effects
from greenhack_tui.model.grid import Square
from greenhack_tui.model.needs import Need, needs_in
from greenhack_tui.model.places import Feature
from greenhack_tui.model.steps import SceneChoice
from greenhack_tui.model.story import Playing
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import the
from greenhack_tui.referee import advance
from greenhack_tui.referee.scenes import effects, playing, roles
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.dungeon import features
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.scenes import choices, favours, needs
from greenhack_tui.rules.sight import in_darkness
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.options import Option
from greenhack_tui.table.table import Table


def _is_tried(table: Table, at: Playing, index: int) -> bool:
    feature = effects.feature_of(table, at)
    tried_as_an_approach = feature is not None and at.step == START and index in feature.tried
    return tried_as_an_approach or playing.choice_key(at, index) in table.state.story.tries


def _has_room(table: Table, choice: Choice) -> bool:
    """Whether what it gives could be kept. On a map it can lie on the floor."""
    size = max((table.content.items[kind].size for kind in choice.then.give), default=0)
    if not size or on_map(table) or any(each.pack.free_slots >= size for each in table.party):
        return True
    return bool(table.state.campaign and stores.roomy(table, size))


def _why_unmet(table: Table, at: Playing, index: int, choice: Choice, unmet: list[Need]) -> str:
    flags = {each.name for each in unmet if each.sort == needs.FLAG}
    if _is_tried(table, at, index) and not flags.isdisjoint(choice.otherwise.clear):
        return "That has been tried, and cannot be tried again."
    if spent := favours.why_spent(table, choice):
        return spent
    # A flag has no words of its own, so only the author's detail can say what is missing.
    worded = [each for each in unmet if each.sort != needs.FLAG]
    lack = f"That needs {needs.wanted(table, worded, at.cast)}." if worded else "Not as things stand."
    return f"{lack} {choice.detail if flags else ''}".strip()


def _why_not(table: Table, at: Playing, index: int, choice: Choice) -> str | None:
    if unmet := needs.unmet(table, choice.needs, at.cast):
        return _why_unmet(table, at, index, choice, unmet)
    if choice.once and _is_tried(table, at, index):
        return "That has been tried."
    if playing.is_too_soon(table, at, index):
        return "That has only just been tried."
    if (
        (who := at.cast.get(choice.by))
        and table.is_character(who)
        and not choices.players_of(table, choice.by, at.cast)
    ):
        return f"That needs {table.name(who)}."
    if short := money.why_not_pay(table, choice.silver):
        return short
    wanted = (*needs_in(choice.needs), *needs_in(choice.when))
    if any(each.sort == "reads" and not each.negated for each in wanted) and on_map(table) and in_darkness(table):
        return "It is too dark for that."
    return None if choice.hidden or _has_room(table, choice) else "No one has room for what it would bring."


def _only_leaves(table: Table, at: Playing, index: int) -> bool:
    """Whether a choice ends the scene with no roll, cost or effect. One that tells something must be the last."""
    written = playing.scene_of(table, at).step(at.step).choices
    choice = written[index]
    if choice.needs or (choice.done and choice is not written[-1]):
        return False
    costs = choice.silver or choice.spends or choice.turns or choice.hours or choice.noisy or choice.douses
    risks = choice.hidden or choice.test or choice.save or choice.hurts or choice.condition
    return not (costs or risks) and choice.then == Effects()


def _stakes_the_party(choice: Choice, *, rolled: bool) -> bool:
    outcomes = (choice.then, choice.otherwise) if rolled else (choice.then,)
    return not choice.hidden and any(each.fight or each.collectors or each.surface or each.end for each in outcomes)


def _harms_its_maker(choice: Choice) -> bool:
    return bool(choice.hurts or choice.condition) and not (choice.hidden or choice.everyone)


def _numbers(table: Table, at: Playing) -> dict[int, int]:
    """Maps each choice's index to its number. Hidden ones trade numbers by label, so that a number tells nothing."""
    written = playing.scene_of(table, at).step(at.step).choices
    hidden = [index for index, each in enumerate(written) if each.hidden and not each.id]
    traded = dict(zip(sorted(hidden, key=lambda index: written[index].label.casefold()), hidden, strict=True))
    return {index: traded.get(index, index) + 1 for index in range(len(written))}


def choice_offers(table: Table, at: Playing) -> Offers:
    """Yields an offer for each choice that is shown. Its id is only the choice's own."""
    numbers = _numbers(table, at)
    for index, choice in playing.shown(table, at):
        means = choices.means(table, choice, at.cast)
        rolls = choices.checks(table, choice, means) if means else []
        run: Callable[[], object] = partial(playing.choose, table, at, index, means) if means else lambda: None
        maker = choices.maker(table, choice, means) if means else ""
        label = roles.with_names(table, choice.label, at.cast, maker)
        yield Offer(
            choice.id or str(numbers[index]),
            f"{label} (tried)" if choice.hidden and _is_tried(table, at, index) else label,
            run,
            stakes.price(table, choice, means),
            choices.chance(rolls),
            stakes.stakes(table, choice, at, rolls),
            _why_not(table, at, index, choice),
            number=index,
            hidden=choice.hidden,
            leaves=_only_leaves(table, at, index),
            stakes_the_party=_stakes_the_party(choice, rolled=bool(rolls)),
            endangers=maker if maker and _harms_its_maker(choice) else None,
        )


def has_untried_choices(table: Table, start: Playing) -> bool:
    """Whether a choice has yet to be made, at the first step or at a later one where another has been."""
    for step in (START, *playing.scene_of(table, start).steps):
        at = evolve(start, step=step)
        offers = {each.number: each for each in choice_offers(table, at) if each.number is not None}
        tried = {index for index in offers if _is_tried(table, at, index)}
        left = (each for index, each in offers.items() if index not in tried and not (each.refusal or each.leaves))
        if (step == START or tried) and any(left):
            return True
    return False


def _may_leave(at: Playing, offers: list[Offer]) -> bool:
    """Whether the party may walk away: from a feature before it has begun, or when nothing else could be advised."""
    return bool(at.feature and at.step == START) or all(each.refusal or each.hidden for each in offers)


def answers(table: Table, question: SceneChoice) -> Offers:
    at = question.playing
    offers = list(choice_offers(table, at))
    if _may_leave(at, offers) and not any((each.id == LEAVE or each.leaves) and not each.refusal for each in offers):
        label = "Leave" if at.kind and table.content.features[at.kind].person else "Leave it"
        offers = [*(each for each in offers if each.id != LEAVE), Offer(LEAVE, label, lambda: None, leaves=True)]
    for offer in offers:
        run = partial(advance.answer, table, Option(offer.id, offer.label, offer.run))
        yield evolve(offer, id=f"answer {offer.id}", run=run, variant=offer.id, who=question.who, about=at.key)


def approach(table: Table) -> Offers:
    for feature in features.at_hand(table):
        if not table.content.features[feature.kind].scene and (at := playing.at_feature(table, feature)):
            for offer in choice_offers(table, at):
                yield evolve(offer, id=f"approach {feature.id} {offer.id}", target=feature.id, content=feature.kind)


def scene(table: Table) -> Offers:
    """Offers to begin the scene of each feature at hand, or of a person who is being met."""
    if table.state.meeting:
        for foe in (each for each in table.foes if each.person):
            key = table.content.people[foe.person].scene
            if key and (cast := roles.cast_for(table, table.content.scenes[key])) is not None:
                run = partial(playing.begin, table, Playing(key, START, cast))
                yield Offer(f"scene {foe.id}", f"Talk to {foe.name}", run, target=foe.id, content=key)
        return
    yield from filter(None, (_beginning(table, feature) for feature in features.at_hand(table)))


def _beginning(table: Table, feature: Feature) -> Offer | None:
    kind = table.content.features[feature.kind]
    if not (kind.scene and (at := playing.at_feature(table, feature))):
        return None
    label = f"Talk to {kind.name}" if kind.person else f"Look at {the(kind.name)}"
    return Offer(f"scene {feature.id}", label, partial(playing.begin, table, at), target=feature.id, content=kind.scene)


def walking_into(table: Table, to: Square) -> Offer | None:
    """Returns the offer to begin the scene on a square, if a step onto it would do that.

    What stands in a passage or a doorway, and does not block it, is walked past once its scene has been played.
    """
    feature = next((each for each in table.level.features if each.at == to), None)
    if not (feature and (at := playing.at_feature(table, feature))):
        return None
    room = table.level.plan.room_at.get(to)
    on_the_way = not (room and to in room.inside) and not table.content.features[feature.kind].blocks
    return None if on_the_way and at.key in table.state.story.begun else _beginning(table, feature)
