"""What `?` shows on each screen. `key :: what` is a row of a table of keys."""

from greenhack_tui.actions import registry
from greenhack_tui.model.terms import Situation


def _registered(*situations: Situation) -> dict[str, str]:
    """What the registry of actions says of each key in these situations."""
    bound = registry.keys(*situations)
    for kind in (kind for situation in situations for kind in registry.offered_in(situation)):
        bound |= dict.fromkeys(kind.variant_keys.values(), (kind.id,))
    return {key: " ".join(registry.KINDS[kind].help for kind in kinds) for key, kinds in bound.items()}


def keys_table(rows: str, *situations: Situation) -> str:
    """Completes a table of keys from the registry: it fills each bare `key ::`, and adds the keys that have no row."""
    left, lines = _registered(*situations), []
    for line in rows.strip().splitlines():
        keys, _, what = line.partition(" ::")
        lines.append(line if what else f"{keys} :: {left[keys]}")
        for key in keys.replace(",", " ").split():
            left.pop(key, None)
    return "\n".join([*lines, *(f"{key} :: {what}" for key, what in left.items())])


_EXPLORING_KEYS = keys_table(
    """
o ::
g :: Take the loot here, or carry what fits no pack.
r :: Loot and rest, for one Turn.
s ::
f :: The ways to deal with an obstacle, a lock or something in the room; or go in to what you heard.
> < :: Walk to the stairs and take them.
H :: Go back to the surface. That ends the day.
V :: Make a Boast, at the end of a rest.
p :: Change pace: cautious is a room a Turn, and hasty four, unmapped and unwarned.
w, U, Z :: Light a torch; use something; sleep here, if there is bedding.
""",
    Situation.EXPLORING,
)
_FIGHTING_KEYS = keys_table(
    """
f :: Attack or shoot the target, closing in if need be. Walking into a foe attacks it too.
a :: Take this hero's turn as suggested. It stops at a risk.
z :: Finish a fight that is no longer in doubt.
Tab :: Change target.
e, N :: End the turn; end it and name who goes next, by number.
. ::
s :: Search the pack for something, by name.
g, d :: Pick up; drop, which is free.
t, U :: Throw something; use what is in hand.
M, S :: A maneuver: trip, shove, disarm, blind or grapple; a blow to take a foe alive.
r :: Reload, stand up, struggle free or bind a wound.
v, K :: Get a fallen friend up; carry them.
c, T, X :: Command a friend; talk a foe down; examine one.
o, I, p :: Throw or pour oil; light it; tip a brazier.
Y, H :: Toss a light; put out the one in hand.
W, F :: Swap places with a friend; fall back to a doorway.
G, P :: Shut a door; spike it.
R ::
""",
    Situation.FIGHT,
)
DUNGEON = f"""
The top right shows the day, and how you stand. The best offers are under the map, each with its key, its cost and its odds.

# Anywhere
Arrows :: Walk. So do hjkl with yubn, and the keypad. Click a square to go there.
Space :: Take the top offer. Not at a meeting or a question, which are for choosing.
F2, F3, F4 :: Take the second, third or fourth offer. So does a click on it.
Enter :: List every offer, with its dice. At a meeting or a question, take the one you have chosen.
x :: Look around. Tab and Shift+Tab step through the list beside the map, and Enter goes there. A click on a row of the list lights its squares.
i :: The packs. / names a thing you want in hand.
@ :: Character sheets: Boasts, feats, pacts and spells.
! :: Cast a spell, or use a potion or a grenade.
m, L, O :: Past messages; loot left behind; standing orders and the marching order.
; :: Read the last Round again, a line a blow. Any key skips a Round that is playing out, and still does its job.
Backspace :: Undo, if the last action rolled no die and showed you nothing.
Ctrl+L :: Draw the screen again.
: :: Write a note, for the chronicle.
Esc, Q :: The menu, with the rules; quit. Every action is already saved.

# Exploring
{_EXPLORING_KEYS}

At the door of a lair, what is heard behind it is beside the map, with what is good against it.

# Meetings
A band's mood comes from 2d6, or the best two of three dice if you speak its tongue. Each thing you say uses one of its patience and can be tried only once. The party sizes it up unasked, to learn what it wants and fears. Treasure on top of a pack may be lifted as you part. A band that has not noticed you can be passed, robbed or ambushed.
{keys_table("", Situation.MEETING)}

# Fighting
Each hero has one action for each of STR, AGI, MIND and SOUL. Once a turn, two unused ones can be sacrificed for a second of another, which is why a second attack costs SOUL+MIND.
Beside the map, each foe shows what it means to do, and a tick once it has acted. On a hero's row, "←r1r2 fall 35%" is who is coming for them, and the chance that they are down after those turns if they stay put. A * after it is a condition that there is no room to name: @ names it. A * before a thing in a pack means that it is a bane or a bait for a foe in sight. A foe that commits to something marks squares, and its warning stays under the offers until it lands or is stopped. Look at it with x to see what stops it.
Over the offers are the hero's hands and the top of their pack, with the odds that one search finds each thing. A * marks what is good against a foe here. An offer that needs a square is aimed with the arrows, and taken with Enter.
{_FIGHTING_KEYS}

# Boasts and magic
A Boast pays at once, in HP, an attribute or a feat, and its progress is beside the map. A sum after a + at the top right is what pending Boasts would cost if they were judged now: double for one not yet attempted.
A spell costs d3 HP and works once a day. In a fight its tome must be in hand. Aim with Tab or the arrows: the purple squares are those it will reach.

# Who is on the map
Creatures are the brightest things on the map, then what can be used, then the ground. The first column of a creature says what it is, and the second which one. Whatever is in view is named beside the map, most dangerous first.
@R :: One of the party, with their initial. The one you are moving is highlighted.
!R _R ^R :: The same hero on a marked square; down; in fire.
Green @ :: A person who stands in peace.
r1 r2 O :: Foes, by the initial of their name, with a number if there are several. A capital is a big one. The target is highlighted.
Underlined :: A foe that is winding up. Look at it to see what stops it.
Not bold :: A foe that is heard or felt, but not seen. It is a ? if you have never come across it.
→r :: A foe that is beyond the edge of the screen, that way.

# Danger
!! :: A square that is about to be struck.
• → :: The way a foe means to go, and whom it wants. It is drawn for the target, and for all who want the hero you are moving.
: :: The edge of where the target could strike on its next turn. The floor inside it is red.
^^ oo && :: Fire; oil; a brazier.
^ ▒▒ ?? :: A trap; a pit; a door with something behind it.

# What can be used
* $ ( ! :: Treasure; coins; gear; a light on the floor.
[$ |= zZ :: Any other pair of signs is something to deal with, such as a chest, a barred door or a sleeper.
< > :: Stairs up; stairs down.
' ++ == +x :: A door that is open; shut; locked; spiked.
/\\ {{}} :: A shrine; fresh water.

# The ground
≈≈ ,. // :: Water, rubble and steps, which are slow.
() ♣♣ ▄▄ :: A pillar and a tree, which block sight; low cover.
~ % :: Deep water; remains.
"""

_CREATION_KEYS = keys_table(
    """
q ::
r :: Roll one hero. A party has one to four.
c :: Change a hero's name, skills or languages.
←→ :: Pick the hero who is described, where there is room for only one.
s ::
""",
    Situation.CREATION,
)
CREATION = f"""
# Making a party
{_CREATION_KEYS}

# Reading a card
STR +1 3-2 :: The attribute, and the two d4 behind it. A Test is d20 plus this. If all four come out equal, all are rerolled.
PHY 12 :: A Save: roll this or more on a d20, so lower is better. PHY is Physique, DOD Dodging, PRE Presence and WAR Warding.
HP :: What a hero can take before Death's Door.
6+ :: A 6 on a silver die adds another die.
Skills :: Each gives Advantage on certain rolls.
Languages :: A slot speaks one, two also write it, and half a slot is enough to trade. A slot in reserve can be spent on a language the first time you hear it.
"""

_CAMP_KEYS = keys_table(
    """
> :: Go down. After the first day this means a night's sleep first, whose cost is shown.
p :: Pay, in a game that is won by paying.
o ::
r ::
V :: Make a Boast. Dedicate it to a god, keep it, and a pact is offered here.
b :: Brew, if you have the laboratory.
@ :: Character sheets.
h :: Hirelings. A laborer holds the torch and carries loot for 2 s a day.
O :: Standing orders.
s :: The pedlar's shop.
i :: The packs.
m :: Past messages.
""",
    Situation.CAMP,
    Situation.OUTFITTING,
)
CAMP = f"""
# The camp
{_CAMP_KEYS}

Treasure is sold at its full worth as soon as you bring it up. Coming back to the camp ends the day, so there are three descents at most.
"""

SHOP = """
# The shop
↑↓ :: Choose a ware. Page Up and Page Down go from shelf to shelf.
←→ :: Choose who is buying. The silver is the whole party's.
Enter :: Buy it. A click chooses, and a second click buys.
/ :: Find a ware by name.
Tab :: Cross to the pack, to sell. Before the first descent everything goes back at cost; after it, gear fetches half.
o :: Buy whatever the party still lacks.
i :: Arrange the packs.

A party wants five torches or more, food, a waterskin, and a weapon and a spare each: a weapon breaks on a natural 1. Leave slots free for treasure. A gold piece is 12 silver, and a silver 20 copper.
"""

PACKS = """
# The packs
Slots 1 and 2 are the hands. In a fight only what is in hand can be used, and getting anything else takes Search pack: 2d6 must reach its slot. The chance of that is beside each slot.

Arrows :: Choose a thing. The last column is the floor.
Space :: Pick it up, and again to put it down: in a hand, in a slot, on another hero or on the floor. The mouse does the same, by clicks or by dragging.
Enter :: All that can be done with it.
m, M :: Mark it; mark all in this column. Space, Enter, t, d, s and 1-9 then act on all that is marked, as one action. If any of it is refused, nothing is done. Esc clears the marks.
s :: Sell it, where there is a buyer. The figure beside each thing is the silver it would fetch.
S :: Share gear out: torches, food, water and bandages, then loads. It says first what it will do, and leaves hands and the top two things of each pack alone.
w :: Take it in hand, stow it, or put it on.
t :: Move it to the top of the pack.
d :: Drop it; or from the floor, pick it up.
1-9 :: Give it to that hero.
/ :: Name the thing you want in hand.
T :: Repack everyone as you last laid them out. A rest digs out only the top two things.

Whatever is picked up goes in at slot 3 and buries the rest, and treasure there shows to whoever you meet. Underground, reordering costs the party one Turn however much is moved, or nothing if you rest next. Dropping is free.
"""

_WILDS_KEYS = keys_table(
    """
Space :: Take the top offer.
Enter :: List every offer; or with the cursor out, go there.
g :: Go to a place, by name.
Arrows :: Move a cursor, to look at a hex and see the way to it. Tab jumps from place to place, and s changes between land and sea. A click looks, and a second click goes.
> ::
z, r, f :: Camp until dawn; rest for ten minutes; scrounge or fish.
J :: The journal: what is owed, promised and rumoured.
M :: The chart, with the whole screen to itself.
S :: The baggage and the hold. Left and Right go between the packs and each store, and Enter moves a thing.
i, @, O, m :: Packs; character sheets; standing orders; past messages.
""",
    Situation.WILDS,
)
WORLD = f"""
A hex is six miles. Under the map are the best things to do next. A journey shows its days and the chance of meeting nothing, and its way is dotted on the map. It goes on, day and night, until you arrive or something happens.

# Keys
{_WILDS_KEYS}

# Beside the map
Places are listed nearest first, with their distance in hexes and their loot. A click on one shows the way to it. Food and water have a cell for each night: ▆ while they last 9 times in 10, and ▒ while the odds are even. With a journey chosen, its nights are dotted under them, and the figure is the chance that they last it.

# The map
@ \\@/ \\/ :: You; you, with your ship; your ship.
## :: A town.
>2 !2 %2 :: A dungeon; a lair; a wreck. The figure is its danger, from 1 to 5, and a dot means there is little left.
++ :: A shrine.
♣ " ▲ * :: Woods, fen, mountains and snow. They take twice as long, except by road.
. ∩ : :: Heath, hills and dunes.
~ ≈ :: Coastal water; open sea, which takes a longship or a knarr.
─ ═ :: A road; a river.

# Getting lost
With no hill, mountain, road, river, town or coast in sight, you may be lost each morning. The map is then hidden, and you go in a random direction until you see one, or stop and work out where you are.
"""

TOWN = """
The top three rows are what to do next. Enter or Space takes the first, so a few presses sell the treasure, buy what is lacking, pay what is due and set out again.

# Doors
g, M :: Go to a place by name; open the map.
s :: The market. Each town has its cheap and dear shelves, and treasure that it pays more for. Speaking its tongue, and your name with those who hold it, lower prices.
n :: The inn: a night's sleep, rumours, drink, hirelings, and recruits for the dead.
h, V :: The hall: people to call on, jobs, and Boasts.
p :: The creditor: pay, or ask for time.
a :: The stable. Horses double your speed, and a mule carries loot.
w :: The shipwright. A boat is 150 s, needs no crew, and reaches the near isles.
r :: The shrine: pacts, offerings and rites.
e :: The household: your hall, smiths, lifestyle and retainers.
S :: This town's stash, the baggage and the hold. Left and Right go between them, and Enter moves a thing.
J :: The journal.
i, @, O, m :: Packs; character sheets; standing orders; past messages.
"""

_BATTLE_KEYS = keys_table(
    """
c, f :: Close the range, from far off to bowshot to alongside; or open it. If they want the opposite, it is a d6 and Speed each.
r :: Ram: a d6 for each HD she has left, and a d6 to her.
a :: Run her ashore.
b :: Board, or fight a monster at the rail. That is an ordinary fight, at ten Rounds to one of these.
t, o, v :: Send fire, which takes lantern oil; loose a galley's engine; shoot at a monster. Hand weapons do nothing to a ship.
d, s :: Fight a fire; save the ship.
e ::
p :: Pay them.
""",
    Situation.NAVAL,
)
NAVAL = f"""
# A sighting
Those who mean no harm can be passed, hailed, traded with or attacked. Those who want something must be paid, outrun or fought.
{keys_table("", Situation.SIGHTING)}

# A battle
A Round is a minute, and a d6 against a d6 says who goes first. On your turn you may give one order to the helm, and then one to the hands, which ends it.
{_BATTLE_KEYS}

A 6 on damage may start a ship sinking, and 0 HP does. If yours goes down, everyone must make a Physique Save or start to drown, and armor makes it harder.
"""

TITLE = """
New here? Take New game, and then the top offer each time. A game is saved after every action, so you can leave whenever you like.

Arrows :: Choose. So do hjkl, the keypad and the mouse.
Enter :: Take what is chosen. The letter beside a row does the same.
Esc :: Close a menu. In a game, open one.
?, F1 :: Help for the screen you are on.
Q :: Quit.

In a line of text, ← → Home and End move the cursor, and Ctrl+← and Ctrl+→ move it by a word. Ctrl+W rubs out a word, Ctrl+U back to the start, and Ctrl+K on to the end.

Settings has themes, ASCII, your own keys, and a line mode for screen readers.
"""

ENDING = """
The game is over, and its score is kept on the title screen.

Arrows :: Choose, and Enter takes it.
a :: Start another of the same length.
m, s, c :: Every message; the saga and the chronicle, which `greenhack export` also writes.
e :: After a campaign, what became of each survivor.
r :: Replay it, and play on from any point.
t, q :: The title screen; quit.
"""

READER = """
↑ ↓ :: Scroll. So do j, k and the wheel.
← → :: Turn a page; on a character sheet, go to the next hero.
Home, End :: The top; the bottom.
Tab :: Go to the next heading. Shift+Tab goes to the one before.
Esc :: Back.
"""

REPLAY = """
Space :: Play, or pause. + and - change the speed.
← → :: One action back, or on.
↑ ↓ :: A tenth of the game back, or on. Home and End go all the way.
f, v, d :: The next fight, Boast or death. F, V and X go back to the last.
b :: Play on from here, in a new game that is not scored.
Enter :: List all of these.
x, i, @, m :: Look around; the packs; the sheets; the messages.
"""

TABLE = """
# At a shared table
The bottom row says whose move it is. Choose what is another player's to choose, and you propose it to them.
The key # :: The table: its code, the chat, the lead, giving or lending heroes, seats, the clock, and conceding.
" :: Say a line to the table.
+ or - :: Agree to what is proposed, or object. If it is your decision, + again goes ahead without the others.
Arrows, Enter :: While another player has the move, point at a square. With the move, x and then p. On the coast, arrows and then p.
i V ! :: Your own heroes' packs, Boasts and magic. Outside a fight, they need not wait for the leader.
Backspace :: Take back your own last action, if nothing has followed it.
"""
