"""Six with long names, facing seven foes."""

from tests.scenario import Scene, foe, hero

ROOM = """
    ########+########
    #...........i...#
    #..DE.g.I...j...#
    '..BAh......k.l.#
    #..CF.....~~..m.=
    #>.......~~~....#
    #################
"""
NAMES = "Aethelflaeda", "Bartholomew", "Cunegonde", "Dag", "Ermentrude", "Fortinbras"


def crowd():
    packed = ["torch", "rope-hemp", "club", "lantern-oil", "ration-enlisted", "waterskin"]
    party = {
        name[0]: hero(name, hp=2 + number, max_hp=9, hands=["mace", "torch"][: 1 + number % 2], stowed=packed)
        for number, name in enumerate(NAMES)
    }
    robbers = {letter: foe("grave-robber", 4, number=number) for number, letter in enumerate("ghijk", 1)}
    return Scene(ROOM, rooms=[((1, 1), (15, 5))], **party, **robbers, l=foe("shrieker"), m=foe("cockatrice"))
