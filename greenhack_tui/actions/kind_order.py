"""The order in which each situation lists its kinds of action. A kind that is not named here comes last."""

from collections.abc import Mapping

from greenhack_tui.model.terms import Situation

_PACKING = "draw stow arrange give wear tidy lead order use boast pact offering"
_SHOPPING = "outfit buy sell hire dismiss drink craft inscribe"
_TRAVELLING = (
    "journey trek march camp rest mend gait rig portage patch passage herd evening promote cleanse store "
    f"fetch drop {_PACKING}"
)

ORDER: Mapping[Situation, str] = {
    Situation.CREATION: "quick roll shop name skill language",
    Situation.OUTFITTING: f"descend begin borrow {_SHOPPING} {_PACKING}",
    Situation.CAMP: f"repay mend brew recruit descend {_SHOPPING} {_PACKING}",
    Situation.TOWN: (
        f"cash repay plead retire rumour call job recruit mount live pass-for retain ship crew brew {_SHOPPING} "
        f"collect room build commission refit {_TRAVELLING}"
    ),
    Situation.WILDS: f"visit orient wander scrounge hunt dig craft {_TRAVELLING}",
    Situation.SIGHTING: "sail-on hail deal evade tribute land engage",
    Situation.NAVAL: "helm board loose douse save hold strike",
    Situation.EXPLORING: (
        "explore loot exchange prepare heave rest mend search light pick force scene approach trap enter down up climb "
        "home return cast quaff inherit breach craft hood shrug-off scrounge snuff bivouac pace travel step take drop "
        f"{_PACKING}"
    ),
    Situation.MEETING: (
        "ambush steal sneak fight pass pay back-off size-up scene hail gift threaten lie ask hire wager trade "
        "succour cast"
    ),
    Situation.FIGHT: (
        "finish auto attack shoot oil tip ignite toss quench smother throw reload maneuver subdue use cast quaff "
        "tackle cure carry order close sidestep stand struggle revive negotiate command examine light swap shut "
        "spike fall-back flee end wait move step search-pack dump hood shrug-off draw stow arrange take drop"
    ),
}
