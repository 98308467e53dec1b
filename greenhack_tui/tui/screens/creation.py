"""Rolling the party."""

from functools import partial

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import Menu, TextBox, offered
from greenhack_tui.tui.theme import BLUE, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.cards import creation_rolls, paint_cards
from greenhack_tui.tui.widgets.choices import Chooser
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
        self.acted()

    def acted(self) -> None:
        self._rolls = creation_rolls(self.game.recent(self.game.seq))
        if len(self.view.party) > self._heroes:
            self._heroes = len(self.view.party)
            self.chooser.cursor = 1 if self._heroes < _USUAL_PARTY else 2

    def _choices(self) -> list[Choice]:
        bindings = keymap.BINDINGS[Situation.CREATION]
        offers = [offered(self.flow, self.game.offers(kinds[0])[0], key) for key, kinds in bindings.items()]
        heroes = [Choice(hero.name, partial(self._edit, hero)) for hero in self.view.party]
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
            flow, name.label, name.params["name"].longest, lambda text: flow.choose(name, {"name": text}), back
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

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        header(canvas, f"Debtors to {view.debt.creditor}", view)
        if view.party:
            paint_cards(canvas, Region(0, 1, canvas.width, canvas.height - 7), view, self._rolls)
        else:
            left = (canvas.width - 60) // 2
            y = canvas.paragraph(Region(left, canvas.height // 4, 60, 4), str(self.flow.messages[0]), ink(BLUE))
            canvas.paragraph(Region(left, y + 1, 60, 6), _HOW, ink(MUTED))
        canvas.rule(canvas.height - 6)
        self.chooser.paint(
            canvas, Region((canvas.width - 44) // 2, canvas.height - 5, 44, 4), self._choices(), self.take
        )
        footer(canvas, "↑↓ choose|Enter do it|? help|Esc menu", self.flow.notice)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif choice := self.chooser.press(key, self._choices()):
            self.take(choice)
