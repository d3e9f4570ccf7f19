"""How the scenes that are not fights are run."""

from bot.render.rulings.shape import Ruling, either

_BORROWED = either(
    "Explorer's Edition has no such scene, so this is Adventure Edition's. Agility stands for "
    "Athletics, and help is a cooperative roll with the same trait.",
    "",
)

RULINGS = (
    Ruling(
        "Dramatic Tasks",
        (
            "`/scene task` deals cards as in a fight, or joins the fight that is under way. Each "
            "success and raise is a token, and a critical failure takes one away. It is won as "
            "the tokens are reached, and lost if the last round ends first.",
            "A Club is a Complication: −2, and a failure loses the task. A hero may end the turn "
            "without rolling. Support for that hero is at −2, and a helper's own Club is −2 "
            "more, but a helper's failure never loses the task.",
            "Spare tokens do not carry from one step to the next.",
            _BORROWED,
        ),
        also=("Task", "Task Tokens"),
    ),
    Ruling(
        "Quick Encounters",
        (
            "In `/scene quick` each hero rolls once. The party wins with as many successes and "
            "raises as it has heroes. Support adds none, and its maker still counts.",
            "If it is dangerous, a raise is unhurt, a success takes Bumps and Bruises, a failure "
            "a Wound, and a critical failure d4 Wounds. They may be Soaked, and leave nobody "
            "Shaken. A driver's vehicle takes the Wounds too, or with `spare_drivers` in "
            "his place.",
            _BORROWED,
        ),
    ),
    Ruling(
        "Social Conflict",
        (
            "`/scene social` is three rolls of Persuasion, against Spirit or a rival's "
            "Persuasion. Each success and raise is a token; a tie or a total under 4 is none.",
            "A request is refused on 0 tokens, gets the least help on 1 to 3, is granted at a "
            "price on 4 or 5, and gets more than was asked on 6.",
            "A trial is rolled from the accuser's side. Under 3 tokens acquits; 3 is the "
            "lightest penalty, 4 or 5 the usual one, and 6 the heaviest.",
            _BORROWED,
        ),
        also=("Trial",),
    ),
    Ruling(
        "Networking",
        (
            "Each hero makes one roll of Persuasion or Intimidation, at +2 with money or "
            "violence. A success gets most of what was sought, and a raise more.",
            "A critical failure shuts that circle for about a week, or with Intimidation costs "
            "Bumps and Bruises. With violence any failure does.",
            "A first attitude is 2d6: 2 Hostile, 3 Unfriendly, 4–5 Uncooperative, 6–8 Neutral, "
            "9–10 Cooperative, 11 Friendly, 12 Helpful.",
        ),
        also=("First attitude", "Attitude"),
    ),
    Ruling(
        "Interludes",
        (
            "In `/scene interlude` each hero who wishes draws one card from a fresh deck, tells "
            "a tale on its suit's theme, and gains a Benny. Card Edges do not apply.",
            "A Joker allows any theme, and gives every hero one more Benny.",
            either("Explorer's Edition has no Interludes, so these are Adventure Edition's.", ""),
        ),
    ),
    Ruling(
        "Mass Battles",
        (
            "In `/scene battle` the stronger army has 10 Force Tokens, and the other its share. "
            "Each round the heroes roll, and then the commanders oppose Battle, with +1 for each "
            "token of lead. The higher total wins, even under 4.",
            either(
                "A hero rolls Fighting, Shooting or an arcane skill. A failure takes 4d6 damage, "
                "a success 3d6 and gives +1, a raise 2d6 and +2, and two raises none and +2. The "
                "+1 for each Rank above Novice is yours to add.",
                "A hero's success gives +1 and takes Bumps and Bruises. A raise gives +2, or a "
                "Battle Effect if the player prefers it. A failure takes a Wound, and a critical "
                "failure a Battle Effect and d4+1 Wounds. Heroes add +4 at most.",
            ),
            either(
                "The loser gives up a token for each success and raise, and the winner none.",
                "A tie costs each army a token. The loser gives up 2, and the winner 1, or none "
                "with a raise.",
            ),
            "An army that lost a token rolls its leader's Spirit, at −1 for each lost so far. A "
            "failure is a retreat, and a critical failure a rout. If both fail, both withdraw.",
            "A round with an arcane skill costs 3d6 Power Points, and one with Shooting 2d6 "
            "bursts at the full rate of fire. Wounds may be Soaked. A round is two hours, "
            "which a button passes when the battle is over.",
        ),
        also=("Force Tokens", "Battle Effects"),
    ),
)
