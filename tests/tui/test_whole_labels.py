"""Labels that must be whole on the smallest screen, beside their longest costs."""

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mood, Situation
from tests.combat.test_doorways import at_the_door
from tests.tui.player import Player


def meetings():
    for seed in "1234":
        game = Game.open(None, seed, quick=True)
        while not game.view.ending:
            if game.view.situation is Situation.MEETING:
                yield game
            game.do(next(game.suggestions()).id)


def test_a_meetings_labels_are_whole_beside_the_alarm(home):
    games, unseen = meetings(), {"Feed them", "Fight from the door"}
    while unseen:
        game = next(games)
        shown = {offer.label for offer in game.legal("pay", "fight")}
        assert not shown & {text for _, _, text in Player(home, game).canvas.cuts}
        unseen -= shown


def test_the_doorways_offer_says_who_holds_it():
    offer = (scene := at_the_door().meet(Mood.HOSTILE)).offer("fight doorway")
    assert offer.detail.startswith(f"{scene[offer.who].name} stands in it.")


def test_a_second_tome_is_listed_whole_and_says_which_goes_back(home):
    game = Game.open(None, "1")
    game.do("roll")
    game.do("shop")
    game.do((first := game.legal("borrow")[0]).id)
    offers, lent = game.legal("borrow"), game.content.items[first.content].name
    assert offers and all(offer.label in Player(home, game).text for offer in offers)
    assert all(offer.detail.endswith(f"{lent} goes back.") for offer in offers)
