"""Every kind of action. To add one, write its source and give it an entry here. `registry` has the lookups.

Kinds that share a key are tried in the order of their entries.
No key of a meeting is one that might still be held down from walking or resting.
"""

from greenhack_tui.actions.boasts import boasts_and_pacts
from greenhack_tui.actions.camp import camping, carousing
from greenhack_tui.actions.combat import attacking, doors, fighting, ground, mind_and_soul, sidestepping
from greenhack_tui.actions.dungeon import breaching, exploring, going_back, in_a_room, lanterns, shafts, traps
from greenhack_tui.actions.encounters import forming_up, meeting, talking
from greenhack_tui.actions.inventory import (
    choosing_gear,
    dumping,
    making,
    mending,
    packing,
    several,
    sharing_out,
    using,
)
from greenhack_tui.actions.kind import Group, Kind
from greenhack_tui.actions.magic import spells
from greenhack_tui.actions.offer import Offers, Source
from greenhack_tui.actions.party import creation, recovering, standing_orders
from greenhack_tui.actions.scenes import offers as scene_offers
from greenhack_tui.model.terms import Situation
from greenhack_tui.table.table import Table

CREATION = Situation.CREATION
OUTFITTING = Situation.OUTFITTING
CAMP = Situation.CAMP
TOWN = Situation.TOWN
WILDS = Situation.WILDS
SIGHTING = Situation.SIGHTING
NAVAL = Situation.NAVAL
EXPLORING = Situation.EXPLORING
MEETING = Situation.MEETING
FIGHT = Situation.FIGHT
QUESTION = Situation.QUESTION
OVER = Situation.OVER
_AT_PEACE = (OUTFITTING, CAMP, TOWN, WILDS, EXPLORING)
_AT_A_SHOP = (OUTFITTING, CAMP, TOWN)
_ON_THE_COAST = (TOWN, WILDS)


def _in(source: Source, *situations: Situation) -> dict[Situation, Source]:
    return dict.fromkeys(situations, source)


def _below(source: Source) -> Source:
    """Wraps a source so that it offers nothing in the open."""
    return lambda table: iter(()) if table.level.ground else source(table)


def _coast(kind: str) -> Source:
    """Returns the source that `campaign/sources.py` has for a kind. Only a campaign imports it."""

    def offers(table: Table) -> Offers:
        if not table.state.campaign:
            return iter(())
        from greenhack_tui.actions.campaign.sources import SOURCES

        return SOURCES[kind](table)

    return offers


ENTRIES = (
    # Making a party
    Kind(
        "quick",
        "Quick",
        "Roll heroes until there are three, and buy their gear.",
        {CREATION: creation.quick},
        {CREATION: "q"},
    ),
    Kind("roll", "Roll", "Roll one hero.", {CREATION: creation.roll}, {CREATION: "r"}),
    Kind("shop", "Shop", "Go on to the shop, to choose the gear yourself.", {CREATION: creation.shop}, {CREATION: "s"}),
    Kind("name", "Rename", "Change a hero's name.", {CREATION: creation.name}),
    Kind("skill", "Change a skill", "Swap one of a hero's skills for another.", {CREATION: creation.skill}),
    Kind("language", "Languages", "Change how well a hero knows a language.", {CREATION: creation.language}),
    # The camp and the shop
    Kind(
        "descend",
        "Descend",
        "Go down into the dungeon.",
        _in(camping.descend, OUTFITTING, CAMP),
        {CAMP: ">", OUTFITTING: ">"},
    ),
    Kind("begin", "Begin", "Leave the shop, and start the campaign.", {OUTFITTING: _coast("begin")}, {OUTFITTING: ">"}),
    Kind(
        "outfit",
        "Outfit",
        "Buy whatever the party is short of.",
        _in(camping.outfit, *_AT_A_SHOP),
        {CAMP: "o", OUTFITTING: "o"},
    ),
    Kind("borrow", "Borrow a tome", "Choose the tome that is lent to you.", {OUTFITTING: choosing_gear.borrow}),
    Kind("buy", "Buy at the shop", "Buy a ware for someone.", _in(camping.buy, *_AT_A_SHOP)),
    Kind("sell", "Sell", "Sell something from a pack.", _in(camping.sell, *_AT_A_SHOP)),
    Kind("hire", "Hire", "Take on a hireling.", {**_in(camping.hire, *_AT_A_SHOP), MEETING: talking.hire}),
    Kind("dismiss", "Dismiss", "Let a hireling go.", _in(camping.dismiss, *_AT_A_SHOP)),
    Kind(
        "recruit", "Recruit", "Take on a recruit in place of the dead.", _in(camping.recruit, CAMP, TOWN), {CAMP: "r"}
    ),
    Kind(
        "repay",
        "Pay the creditor",
        "Pay some or all of the debt.",
        {CAMP: camping.repay, TOWN: _coast("repay")},
        {CAMP: "p"},
    ),
    Kind("drink", "Drink", "Have a drink, and risk a rash Boast.", _in(carousing.drink, *_AT_A_SHOP)),
    # Exploring
    Kind(
        "explore",
        "Explore",
        "Explore until something is new.",
        {EXPLORING: _below(exploring.explore)},
        {EXPLORING: "o"},
    ),
    Kind("loot", "Loot", "Take the loot here.", {EXPLORING: in_a_room.loot}, {EXPLORING: "g"}),
    Kind("exchange", "Exchange", "Leave fight gear, to make room for treasure.", {EXPLORING: choosing_gear.exchange}),
    Kind("prepare", "Prepare", "At a lair's door, put its banes on top.", {EXPLORING: choosing_gear.prepare}),
    Kind("heave", "Heave", "Carry what fits no pack.", {EXPLORING: in_a_room.heave}, {EXPLORING: "g"}),
    Kind(
        "rest",
        "Rest",
        "Rest for one Turn.",
        {**_in(_coast("rest"), *_ON_THE_COAST), EXPLORING: in_a_room.rest},
        {EXPLORING: "r", WILDS: "r", TOWN: "r"},
    ),
    Kind(
        "search",
        "Search",
        "Search the room for what is hidden.",
        {EXPLORING: _below(in_a_room.search)},
        {EXPLORING: "s"},
    ),
    Kind(
        "light",
        "Light",
        "Light a torch or a lantern.",
        {EXPLORING: _below(in_a_room.light), FIGHT: fighting.light},
        {EXPLORING: "w", FIGHT: "w"},
    ),
    Kind("hood", "Hood", "Hood or unhood a lantern.", _in(lanterns.hood, EXPLORING, FIGHT)),
    Kind("snuff", "Snuff", "Put out a light.", {EXPLORING: in_a_room.snuff}),
    Kind(
        "approach",
        "Other ways",
        "Deal with an obstacle, or something in the room.",
        {EXPLORING: scene_offers.approach},
        {EXPLORING: "f"},
    ),
    Kind(
        "scene",
        "Talk or look",
        "Talk to someone, or take a closer look at something.",
        _in(scene_offers.scene, EXPLORING, MEETING),
        {EXPLORING: "t", MEETING: "T"},
    ),
    Kind(
        "trap",
        "Deal with the trap",
        "Spring, disarm, jump or walk into a known trap.",
        {EXPLORING: traps.trap},
        {EXPLORING: "f"},
    ),
    Kind(
        "return",
        "Go back",
        "Walk back to a person, a lock or something that you have seen, on any level.",
        {EXPLORING: _below(going_back.go_back)},
    ),
    Kind("pick", "Pick", "Pick a lock, quietly.", {EXPLORING: in_a_room.pick}, {EXPLORING: "f"}),
    Kind("force", "Force", "Force a door, loudly.", {EXPLORING: in_a_room.force}, {EXPLORING: "f"}),
    Kind("enter", "Enter", "Go in to what you heard.", {EXPLORING: _below(exploring.enter)}, {EXPLORING: "f"}),
    Kind(
        "breach", "Break through", "Break through what stands beside the leader.", {EXPLORING: _below(breaching.breach)}
    ),
    Kind("down", "Down", "Walk to the stairs, and go down.", {EXPLORING: _below(exploring.down)}, {EXPLORING: ">"}),
    Kind("up", "Up", "Walk to the stairs, and go up.", {EXPLORING: _below(exploring.up)}, {EXPLORING: "<"}),
    Kind("climb", "Climb", "Climb a well or a hatch, down or up.", {EXPLORING: _below(shafts.climb)}, {EXPLORING: "f"}),
    Kind("home", "Home", "Go back to the surface.", {EXPLORING: exploring.home}, {EXPLORING: "< H"}),
    Kind(
        "scrounge",
        "Scrounge",
        "Look for food.",
        {WILDS: _coast("scrounge"), EXPLORING: _below(in_a_room.scrounge)},
        {WILDS: "f"},
    ),
    Kind(
        "bivouac",
        "Bivouac",
        "Sleep here, if there is bedding.",
        {EXPLORING: _below(in_a_room.bivouac)},
        {EXPLORING: "Z"},
    ),
    Kind(
        "pace",
        "Pace",
        "Change between a cautious and a hasty pace.",
        {EXPLORING: _below(exploring.pace)},
        {EXPLORING: "p"},
    ),
    Kind("travel", "Travel", "Walk to a square.", {EXPLORING: exploring.travel}, group=Group.MAP),
    Kind(
        "step", "Take one step", "Move one square.", {EXPLORING: exploring.step, FIGHT: fighting.step}, group=Group.MAP
    ),
    # Meetings
    Kind("fight", "Fight", "Start a fight.", {MEETING: meeting.fight}, {MEETING: "f"}),
    Kind("place", "Place the party", "Choose where someone stands, before a fight.", {MEETING: forming_up.place}),
    Kind("ambush", "Ambush", "Attack a band that has not noticed you.", {MEETING: meeting.ambush}, {MEETING: "a"}),
    Kind("steal", "Steal", "Rob a band that has not noticed you.", {MEETING: meeting.steal}, {MEETING: "S"}),
    Kind("sneak", "Sneak", "Slip past a band that has not noticed you.", {MEETING: meeting.sneak}, {MEETING: "z"}),
    Kind("pass", "Pass", "Part in peace.", {MEETING: meeting.let_pass}, {MEETING: "p"}),
    Kind("pay", "Pay", "Pay a band to leave.", {MEETING: meeting.pay}, {MEETING: "p"}),
    Kind("back-off", "Back off", "Go back the way you came.", {MEETING: meeting.back_off}, {MEETING: "w"}),
    Kind(
        "size-up",
        "Size up",
        "Learn how a band fights, and what it wants and fears.",
        {MEETING: talking.size_up},
        {MEETING: "e"},
    ),
    Kind(
        "hail",
        "Hail",
        "Greet whoever you have met.",
        {SIGHTING: _coast("hail"), MEETING: talking.hail},
        {MEETING: "c", SIGHTING: "c"},
    ),
    Kind("gift", "Gift", "Give a band what it wants.", {MEETING: talking.gift}, {MEETING: "v"}),
    Kind("threaten", "Threaten", "Frighten a band away.", {MEETING: talking.threaten}, {MEETING: "t"}),
    Kind("lie", "Lie", "Draw a band off with a lie.", {MEETING: talking.lie}, {MEETING: "d"}),
    Kind("ask", "Ask", "Ask the way.", {MEETING: talking.ask}, {MEETING: "q"}),
    Kind("wager", "Wager", "Play a game for silver.", {MEETING: talking.wager}),
    Kind("trade", "Trade", "Buy from a band, or sell to it.", {MEETING: talking.trade}),
    Kind("succour", "Succour", "Free a trapped creature.", {MEETING: talking.succour}),
    Kind("answer", "Answer", "Answer the question.", {QUESTION: meeting.answer}),
    # Fighting
    Kind("finish", "Finish", "Finish a fight that is not in doubt.", {FIGHT: None}, {FIGHT: "z"}),
    Kind("auto", "Auto", "Take this hero's turn as suggested.", {FIGHT: None}, {FIGHT: "a"}),
    Kind("attack", "Attack", "Attack a foe, closing in if need be.", {FIGHT: attacking.attack}, {FIGHT: "f"}),
    Kind("shoot", "Shoot", "Shoot at a foe.", {FIGHT: attacking.shoot}, {FIGHT: "f"}),
    Kind("close", "Move toward", "Move toward a foe.", {FIGHT: fighting.close}, {FIGHT: "f"}),
    Kind("throw", "Throw", "Throw what is in hand.", {FIGHT: attacking.throw}, {FIGHT: "t"}),
    Kind("oil", "Oil", "Throw or pour oil on a square, lit or unlit.", {FIGHT: ground.oil}, {FIGHT: "o"}),
    Kind("ignite", "Light oil", "Put a flame to oil within reach.", {FIGHT: ground.ignite}, {FIGHT: "I"}),
    Kind("tip", "Tip", "Tip a brazier, to spill fire beyond it.", {FIGHT: ground.tip}, {FIGHT: "p"}),
    Kind("toss", "Toss a light", "Throw a torch onto a square, or into oil.", {FIGHT: ground.toss}, {FIGHT: "Y"}),
    Kind("smother", "Douse", "Put out the light in hand.", {FIGHT: ground.smother}, {FIGHT: "H"}),
    Kind("quench", "Quench", "Throw water on a fire.", {FIGHT: ground.quench}),
    Kind("reload", "Reload", "Load a weapon.", {FIGHT: attacking.reload}, {FIGHT: "r"}),
    Kind("stand", "Stand", "Stand up.", {FIGHT: fighting.stand}, {FIGHT: "r"}),
    Kind("struggle", "Struggle", "Struggle free of a hold.", {FIGHT: fighting.struggle}, {FIGHT: "r"}),
    Kind("cure", "Cure", "Treat a condition, such as bleeding.", {FIGHT: fighting.cure}, {FIGHT: "r"}),
    Kind(
        "maneuver",
        "Maneuver",
        "Trip, shove, disarm, blind or grapple a foe.",
        {FIGHT: attacking.maneuver},
        {FIGHT: "M"},
    ),
    Kind("subdue", "Subdue", "Strike to take a foe alive.", {FIGHT: attacking.subdue}, {FIGHT: "S"}),
    Kind("tackle", "Tackle", "Stop a friend whose spell has gone haywire.", {FIGHT: fighting.tackle}),
    Kind("carry", "Carry", "Shoulder a fallen friend, or set them down.", {FIGHT: fighting.carry}, {FIGHT: "K"}),
    Kind("revive", "Revive", "Get a fallen friend up.", {FIGHT: fighting.revive}, {FIGHT: "v"}),
    Kind(
        "sidestep", "Step clear", "Step off a marked or burning square.", {FIGHT: sidestepping.sidestep}, {FIGHT: "E"}
    ),
    Kind("negotiate", "Negotiate", "Talk a foe down, or taunt it.", {FIGHT: mind_and_soul.negotiate}, {FIGHT: "T"}),
    Kind("command", "Command", "Command a friend.", {FIGHT: mind_and_soul.command}, {FIGHT: "c"}),
    Kind(
        "examine",
        "Examine",
        "Find a foe's weak spot, and learn its ways.",
        {FIGHT: mind_and_soul.examine},
        {FIGHT: "X"},
    ),
    Kind("swap", "Swap places", "Swap places with a friend.", {FIGHT: doors.swap}, {FIGHT: "W"}),
    Kind("shut", "Shut a door", "Shut a door.", {FIGHT: doors.shut}, {FIGHT: "G"}),
    Kind("spike", "Spike a door", "Spike a door shut, with stakes or nails.", {FIGHT: doors.spike}, {FIGHT: "P"}),
    Kind("fall-back", "Fall back", "Fall back to a doorway, and fight on.", {FIGHT: doors.fall_back}, {FIGHT: "F"}),
    Kind("flee", "Flee", "Run away.", {FIGHT: fighting.flee}, {FIGHT: "R"}),
    Kind(
        "end",
        "End the turn",
        "End the turn, and name who goes next.",
        {FIGHT: fighting.end},
        {FIGHT: "e"},
        map_title="End turn, naming who is next",
    ),
    Kind("wait", "Wait", "End everyone's turn, and let the foes come.", {FIGHT: fighting.wait}, {FIGHT: "."}),
    Kind("move", "Move", "Move to a square.", {FIGHT: fighting.move}, group=Group.MAP),
    Kind("shrug-off", "Shrug off", "Shrug off a Stun, once a day.", _in(recovering.shrug_off, EXPLORING, FIGHT)),
    # Packs and gear
    Kind("search-pack", "Search pack", "Search the pack for something.", {FIGHT: packing.search_pack}, {FIGHT: "s"}),
    Kind(
        "draw",
        "Take in hand",
        "Take something in hand.",
        _in(packing.draw, *_AT_PEACE, FIGHT),
        {FIGHT: "s"},
        group=Group.PACKS,
    ),
    Kind("dump", "Empty the pack", "Tip out the pack, to find something sooner.", {FIGHT: dumping.dump}),
    Kind("stow", "Stow", "Put away what is in hand.", _in(packing.stow, *_AT_PEACE, FIGHT), group=Group.PACKS),
    Kind(
        "arrange",
        "Move within a pack",
        "Move something to another slot.",
        _in(packing.arrange, *_AT_PEACE, FIGHT),
        group=Group.PACKS,
    ),
    Kind("give", "Give", "Hand something to another of the party.", _in(packing.give, *_AT_PEACE), group=Group.PACKS),
    Kind("wear", "Wear", "Put armor on, or take it off.", _in(packing.wear, *_AT_PEACE), group=Group.PACKS),
    Kind(
        "several",
        "Several things",
        "Give, move, drop, sell or store several things at once.",
        _in(several.several, *_AT_PEACE),
        group=Group.PACKS,
    ),
    Kind(
        "share",
        "Share gear out",
        "Spread supplies and loads over the party.",
        _in(sharing_out.share, *_AT_PEACE),
        group=Group.PACKS,
    ),
    Kind("tidy", "Tidy", "Repack everyone as you last laid them out.", _in(packing.tidy, *_AT_PEACE)),
    Kind("take", "Pick up", "Pick something up.", _in(packing.take, EXPLORING, FIGHT), {FIGHT: "g"}, group=Group.FLOOR),
    Kind(
        "drop",
        "Drop",
        "Drop something.",
        {**_in(_coast("drop"), *_ON_THE_COAST), **_in(packing.drop, EXPLORING, FIGHT)},
        {FIGHT: "d"},
        group=Group.FLOOR,
    ),
    Kind(
        "use", "Use", "Use something that is carried.", _in(using.use, *_AT_PEACE, FIGHT), {EXPLORING: "U", FIGHT: "U"}
    ),
    Kind(
        "mend",
        "Mend",
        "Mend what is broken, or hone what is chipped.",
        _in(mending.mend, *_ON_THE_COAST, CAMP, EXPLORING),
        {EXPLORING: "M", CAMP: "M"},
    ),
    Kind("craft", "Craft", "Make gear from materials.", _in(making.craft, *_AT_PEACE), map_title="Make something"),
    # The party
    Kind(
        "lead", "Change who is in front", "Choose who marches first.", _in(packing.lead, *_AT_PEACE), group=Group.ORDERS
    ),
    Kind(
        "order",
        "Standing orders",
        "Set what heroes do without being told.",
        _in(standing_orders.order, *_AT_PEACE, FIGHT),
        group=Group.ORDERS,
    ),
    # Magic, Boasts and gods
    Kind("cast", "Cast a spell", "Cast a spell.", _in(spells.cast, EXPLORING, MEETING, FIGHT), group=Group.MAGIC),
    Kind(
        "quaff", "Drink a potion", "Use a potion or a grenade.", _in(spells.quaff, EXPLORING, FIGHT), group=Group.MAGIC
    ),
    Kind("brew", "Brew", "Brew a potion or a grenade.", _in(spells.brew, CAMP, TOWN)),
    Kind("inscribe", "Inscribe", "Copy a spell from a tome.", _in(making.inscribe, *_AT_A_SHOP)),
    Kind("boast", "Make a Boast", "Make a Boast.", _in(boasts_and_pacts.boast, *_AT_PEACE), group=Group.BOASTS),
    Kind("inherit", "Inherit", "Take up a dead hero's Boast.", {EXPLORING: boasts_and_pacts.inherit}),
    Kind("pact", "Pact", "Make a pact with a god.", _in(boasts_and_pacts.pact, *_AT_PEACE)),
    Kind("offering", "Offering", "Make an offering, for Favor.", _in(boasts_and_pacts.offering, *_AT_PEACE)),
    # Towns
    Kind("cash", "Cash", "Sell the party's treasure.", {TOWN: _coast("cash")}),
    Kind("plead", "Plead", "Ask the creditor for time.", {TOWN: _coast("plead")}),
    Kind("retire", "Retire", "End the campaign.", {TOWN: _coast("retire")}),
    Kind("play-on", "Play on", "Go on playing after the ending.", {OVER: _coast("play-on")}),
    Kind("rumour", "Rumour", "Ask for a rumour.", {TOWN: _coast("rumour")}),
    Kind("call", "Call on", "Call on someone who lives here.", {TOWN: _coast("call")}),
    Kind("job", "Jobs", "Take a job.", {TOWN: _coast("job")}),
    Kind("mount", "The stable", "Buy or sell an animal.", {TOWN: _coast("mount")}),
    Kind("live", "Lifestyle", "Choose how well the party lives.", {TOWN: _coast("live")}),
    Kind("pass-for", "Pass for", "Dress above your station, for better prices.", {TOWN: _coast("pass-for")}),
    Kind("retain", "Retain", "Take on a retainer.", {TOWN: _coast("retain")}),
    Kind("build", "Build", "Buy a hall, or add a room to it.", {TOWN: _coast("build")}),
    Kind("room", "Your hall", "Use a room of your hall.", {TOWN: _coast("room")}),
    Kind("commission", "Smiths", "Have arms or armor made to order.", {TOWN: _coast("commission")}),
    Kind("collect", "Collect", "Collect what a smith has made.", {TOWN: _coast("collect")}),
    Kind("refit", "Refit", "Have the ship altered.", {TOWN: _coast("refit")}),
    Kind("ship", "The shipwright", "Buy, sell or repair a ship.", {TOWN: _coast("ship")}),
    Kind("crew", "Crew", "Change the ship's crew.", {TOWN: _coast("crew")}),
    Kind("promote", "Promote", "Make a hireling a hero.", _in(_coast("promote"), *_ON_THE_COAST)),
    Kind("cleanse", "Cleanse", "Pay for a rite that lifts curses.", _in(_coast("cleanse"), *_ON_THE_COAST)),
    Kind("store", "Store", "Put something in the stores.", _in(_coast("store"), *_ON_THE_COAST)),
    Kind("fetch", "Take from the stores", "Take something from the stores.", _in(_coast("fetch"), *_ON_THE_COAST)),
    # Travelling
    Kind("journey", "Go to a place", "Travel to a known place.", _in(_coast("journey"), *_ON_THE_COAST)),
    Kind("trek", "Go to a hex", "Travel to a hex.", _in(_coast("trek"), *_ON_THE_COAST)),
    Kind("march", "Go one hex", "Travel one hex.", _in(_coast("march"), *_ON_THE_COAST)),
    Kind("visit", "Visit", "Go into the place you are at.", {WILDS: _coast("visit")}, {WILDS: ">"}),
    Kind("camp", "Camp", "Stop until dawn.", _in(_coast("camp"), *_ON_THE_COAST), {WILDS: "z", TOWN: "z"}),
    Kind("orient", "Orient", "Work out where you are.", {WILDS: _coast("orient")}),
    Kind("wander", "Wander", "Go on while lost.", {WILDS: _coast("wander")}),
    Kind("gait", "Gait", "Change how hard you ride.", _in(_coast("gait"), *_ON_THE_COAST)),
    Kind("rig", "Rig", "Change between sail and oars.", _in(_coast("rig"), *_ON_THE_COAST)),
    Kind("portage", "Portage", "Carry the boat overland.", _in(_coast("portage"), *_ON_THE_COAST)),
    Kind("patch", "Patch", "Patch the hull.", _in(_coast("patch"), *_ON_THE_COAST)),
    Kind("passage", "Passage", "Pay for a passage by sea.", _in(_coast("passage"), *_ON_THE_COAST)),
    Kind("herd", "The animals", "See to the animals.", _in(_coast("herd"), *_ON_THE_COAST)),
    Kind("evening", "The evenings", "Choose how evenings are spent.", _in(_coast("evening"), *_ON_THE_COAST)),
    Kind("hunt", "Hunt", "Hunt for food.", {WILDS: _coast("hunt")}),
    Kind("dig", "Dig", "Dig out a barrow.", {WILDS: _coast("dig")}),
    # At sea
    Kind("sail-on", "Sail on", "Leave what you have sighted alone.", {SIGHTING: _coast("sail-on")}, {SIGHTING: "w"}),
    Kind("deal", "Deal", "Trade with a ship.", {SIGHTING: _coast("deal")}),
    Kind("evade", "Evade", "Try to outrun what you have sighted.", {SIGHTING: _coast("evade")}, {SIGHTING: "w"}),
    Kind("tribute", "Tribute", "Pay to be left alone.", {SIGHTING: _coast("tribute")}, {SIGHTING: "p"}),
    Kind("land", "Land", "Set foot on what you have sighted.", {SIGHTING: _coast("land")}),
    Kind("engage", "Engage", "Attack what you have sighted.", {SIGHTING: _coast("engage")}),
    Kind(
        "helm",
        "Helm",
        "Close, flee, ram or run ashore.",
        {NAVAL: _coast("helm")},
        variant_keys={"close": "c", "flee": "f", "ram": "r", "beach": "a"},
    ),
    Kind("board", "Board", "Board her, or fight at the rail.", {NAVAL: _coast("board")}, {NAVAL: "b"}),
    Kind(
        "loose",
        "Loose",
        "Send fire, loose an engine or shoot.",
        {NAVAL: _coast("loose")},
        variant_keys={"fire-pot": "t", "artillery": "o", "volley": "v"},
    ),
    Kind("douse", "Douse", "Fight a fire.", {NAVAL: _coast("douse")}, {NAVAL: "d"}),
    Kind("save", "Save", "Save a sinking ship.", {NAVAL: _coast("save")}, {NAVAL: "s"}),
    Kind("hold", "Hold", "End the turn.", {NAVAL: _coast("hold")}, {NAVAL: "e"}),
    Kind("strike", "Strike", "Give up, and pay them.", {NAVAL: _coast("strike")}, {NAVAL: "p"}),
)
