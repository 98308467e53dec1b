"""The equipment lists, against the printed ones."""

from greenhack_tui.content_packs.loading import installed_content

CONTENT = installed_content()
PRICES = """
    bandages 10, beartrap 20, blanket 4, book 50, bottle 5, box-large-iron 30, box-small-iron 15, caltrops 7,
    candle-tallow 1, candle-wax 2, cart 50, map-case 5, chalk 1, checkers 5, chest-large-wooden 15,
    chest-small-wooden 8, chewing-tobacco 1, compass 100, crowbar 5, dice 2, flint-and-steel 4, grappling-hook 10,
    hammer-and-stakes 5, heavy-chain 10, iron-nails 5, laboratory 150, ladder 7, lantern-oil 1, lantern 7, lard 5,
    large-iron-hook 9, lockpicks 8, magnesium-strip 4, manacles 10, map-local 20, metal-file 10, mirror-large 10,
    mirror-small 5, net 10, poison-black 20, pole 5, ration-officer 5, ration-enlisted 2, rope-hemp 5, rope-silken 70,
    salt 4, scissors 9, sharp-needle 3, shovel 5, skiing-equipment 15, snare 5, sleeping-bag 2, tent 12, tinderbox 10,
    toolbox 20, torch 2, waterskin 4, shield 10, light-armor 10, medium-armor 40, heavy-armor 80
"""
SIZES = """
    box-small-iron 7, chest-small-wooden 7, grappling-hook 2, heavy-chain 2, laboratory 3, ladder 2, mirror-large 6,
    net 2, rope-hemp 2, rope-silken 2, skiing-equipment 2, light-armor 2, medium-armor 3, heavy-armor 5
"""
WEAPONS = """
    arming-sword 30 d8, arquibus 210 d12 two_handed ranged loading blackpowder, battle-axe 20 d8 two_handed,
    blunderbuss 220 2d6 ranged loading blackpowder, club 5 d4, crossbow 35 d12 two_handed ranged loading,
    dagger 10 d4 throwable, espadon 150 3d6 two_handed, flail 15 d6, greatsword 60 d10 two_handed,
    hand-axe 10 d6 throwable, javelin 10 d6 throwable, mace 15 d6, pistolet 120 d6 ranged loading blackpowder,
    polearm 25 d8 two_handed, poleaxe 30 d10 two_handed, quarterstaff 10 d6 two_handed,
    shortbow 15 d6 two_handed ranged, sling 1 d4 ranged, spear 10 d6 two_handed, great-axe 65 2d6! two_handed,
    warhammer 35 d10 two_handed
"""
MARKS = ("two_handed", "ranged", "loading", "blackpowder", "throwable")


def rows(text):
    return {name: rest for name, *rest in map(str.split, text.split(","))}


def test_the_61_goods_and_their_prices():
    assert len(rows(PRICES)) == 61
    assert {kind: [str(ware.price)] for kind, ware in CONTENT.goods.items()} == rows(PRICES)


def test_goods_that_take_more_than_a_slot():
    bulky = {kind: [str(ware.size)] for kind, ware in CONTENT.goods.items() if ware.size != 1 and not ware.unwieldy}
    assert bulky == rows(SIZES)


def test_the_marks_on_goods():
    goods = CONTENT.goods
    assert {kind for kind in goods if goods[kind].unwieldy} == {"box-large-iron", "cart", "chest-large-wooden"}
    shared = {"lantern-oil", "ration-officer", "ration-enlisted", "tent", "torch", "waterskin"}
    assert {kind for kind in goods if goods[kind].expedition} == shared


def test_the_22_weapons():
    assert len(rows(WEAPONS)) == 22
    assert rows(WEAPONS) == {
        kind: [str(ware.price), str(ware.weapon.damage), *(mark for mark in MARKS if getattr(ware.weapon, mark))]
        for kind, ware in CONTENT.weapons.items()
    }


def test_two_handed_weapons_take_two_slots():
    sizes = {kind: 2 if "two_handed" in row else 1 for kind, row in rows(WEAPONS).items()}
    assert {kind: ware.size for kind, ware in CONTENT.weapons.items()} == sizes


def test_ammo_prices():
    prices = {kind: ware.price for kind, ware in CONTENT.ammo.items()}
    assert prices == {"stones": 1, "arrows": 5, "bolts": 5, "powder-and-shot": 15}
