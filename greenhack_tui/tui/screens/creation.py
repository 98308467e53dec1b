"""Rolling the party."""

from functools import partial

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.portrait import portrait
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, wrapped
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import Menu, TextBox, offered
from greenhack_tui.tui.theme import BLUE, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.cards import creation_rolls, dice_lines, paint_cards, paint_roster
from greenhack_tui.tui.widgets.choices import Chooser, list_width
from greenhack_tui.views.things import Hero

_USUAL_PARTY = 3
_HOW = (
    "Take one to four heroes; the dungeon expects three. Each rolls d4-d4 for Strength, Agility, Mind and Soul, "
    "in that order, then 3d4 HP, d3 languages and 10d6 silver. You choose their names, skills and languages, and "
    "nothing else: the dice stand."
)


class CreationScreen(Screen):
    HELP = help.CREATION

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser = Chooser()
        self._heroes = len(self.view.party)
        self._story = "" if self.view.party else " ".join(map(str, flow.messages))
        self._shown = 0
        """The hero who is described, where there is room for only one."""
        self.acted()
        if flow.table and not flow.table.own_hero:
            self.chooser.cursor = 1

    def acted(self) -> None:
        self._rolls = creation_rolls(self.game.recent(self.game.seq))
        if len(self.view.party) > self._heroes:
            self._heroes = len(self.view.party)
            self._shown = self._heroes - 1
            self.chooser.cursor = 1 if self._heroes < _USUAL_PARTY else 2

    def followed(self) -> None:
        cursor, shown = self.chooser.cursor, self._shown
        self.acted()
        self.chooser.cursor, self._shown = cursor, shown

    def _choices(self) -> list[Choice]:
        bindings = keymap.BINDINGS[Situation.CREATION]
        offers = [offered(self.flow, self.game.offers(kinds[0])[0], key) for key, kinds in bindings.items()]
        heroes = [
            Choice(hero.name, partial(self._edit, hero), portrait(self.game, hero).role) for hero in self.view.party
        ]
        change = Choice(
            "Change a name, skill or language",
            lambda: self.flow.push(Menu(self.flow, "Whose?", heroes)),
            refusal=None if heroes else "Roll a hero first.",
            key="c",
        )
        return [*offers, change]

    def _reopen(self, who: str) -> None:
        self._edit(next(hero for hero in self.view.party if hero.id == who))

    def _edit(self, hero: Hero, cursor: int = 0) -> None:
        flow, sheet = self.flow, self.view.sheet(hero.id)
        self._shown = [each.id for each in self.view.party].index(hero.id)

        def then_back(offer: Offer) -> Choice:
            def run() -> None:
                flow.choose(offer)
                self._edit(hero, menu.chooser.cursor)

            return evolve(offered(flow, offer), run=run)

        def submenu(title: str, kind: str, variant: str | None = None) -> None:
            offers = [
                each for each in self.game.offers(kind) if each.who == hero.id and variant in (None, each.variant)
            ]
            flow.push(Menu(flow, title, [then_back(offer) for offer in offers]))

        back = partial(self._reopen, hero.id)
        name = next(offer for offer in self.game.offers("name") if offer.who == hero.id)
        box = TextBox(
            flow,
            name.label,
            name.params["name"].longest,
            lambda text: flow.choose(name, {"name": text}),
            back,
            hero.name,
        )
        skills = self.game.content.skills
        choices = [Choice("Name", partial(flow.push, box))]
        for skill, label in sheet.skills.items():
            choices.append(
                Choice(f"Skill: {label}", partial(submenu, "Skills", "skill", skill), detail=skills[skill].text)
            )
        title = f"Languages: {sheet.reserve:g} of {sheet.language_slots} in reserve"
        choices.append(Choice("Languages", partial(submenu, title, "language"), detail=", ".join(sheet.languages)))
        menu = Menu(flow, hero.name, choices)
        menu.chooser.cursor = cursor
        flow.push(menu)

    def _paint_opening(self, canvas: Canvas, area: Region) -> None:
        width = min(72, area.width - 10)
        lines = [*wrapped([(self._story, ink(BLUE))], width), [], *wrapped([(_HOW, ink(MUTED))], width)]
        top = area.y + max(0, area.height - len(lines)) // 2
        canvas.lines(Region((canvas.width - width) // 2, top, width, area.bottom - top), lines)

    def _show(self, number: int) -> None:
        self._shown = number % len(self.view.heroes)

    def paint(self, canvas: Canvas) -> None:
        view, choices, hints = self.view, self._choices(), "↑↓ choose|Enter do it|? help|Esc menu"
        header(canvas, f"Debtors to {view.debt.creditor}" if view.has_debt else view.title, view)
        foot = canvas.height - len(choices) - 2
        above, width = Region(1, 1, canvas.width - 2, foot - 1), list_width(choices, canvas.relabelled) + 1
        menu = Region((canvas.width - width) // 2, foot + 1, width, len(choices))
        if not view.heroes:
            self._paint_opening(canvas, above)
        elif not paint_cards(canvas, above, self.game, self._rolls, self._story):
            hero, menu = view.heroes[self._shown % len(view.heroes)], Region(1, foot + 1, width, len(choices))
            paint_roster(canvas, above, self.game, hero, self._show)
            dice = Region(canvas.width // 2 + 1, menu.y, canvas.width // 2 - 2, menu.height)
            canvas.lines(dice, dice_lines(hero, self._rolls, dice.width))
            hints = f"←→ hero|{hints}"
        canvas.rule(foot)
        self.chooser.paint(canvas, menu, choices, self.take)
        footer(canvas, hints, self.flow.notice)

    def press(self, key: str) -> None:
        arrow = keymap.KEYPAD.get(key, key)
        if key == "escape":
            self.flow.game_menu()
        elif choice := self.chooser.press(key, self._choices()):
            self.take(choice)
        elif self.view.heroes and arrow in (*keymap.LEFT, *keymap.RIGHT, "tab"):
            self._show(self._shown + (-1 if arrow in keymap.LEFT else 1))
