"""The abilities that are read into a sheet's numbers and weapons, and so have no row."""

from bot.render.rulings.shape import Ruling, either

RULINGS = (
    Ruling(
        "Size",
        (
            "A printed Toughness counts Size and natural armor. One that is left out is worked "
            "out with them.",
            either(
                "Attacks on a Small creature are at −2, on a Large one +2, and on a Huge one +4.",
                "An attack adds the target's Scale and takes off the attacker's. Size 4 is Large "
                "(+2), 8 is Huge (+4) and 12 is Gargantuan (+6), and each carries one more Wound.",
            ),
        ),
        also=("Scale", "Large", "Huge", "natural armor"),
    ),
    Ruling(
        "Gargantuan",
        (
            either(
                "There is no Stomp: it attacks, and Adjust adds its Size.",
                "A Stomp hits a vehicle underfoot unless the Athletics roll is a critical failure.",
            ),
        ),
        also=("Stomp",),
    ),
    Ruling(
        "Natural weapons",
        (
            "An ability that prints damage, such as `Bite: Str+d6`, is a weapon of that name. "
            "Its creature counts as armed, and Strength does not cap its die.",
        ),
        also=("Bite", "Claws"),
    ),
    Ruling(
        "Venom and touch",
        (
            "Against Poison, Infection, Paralysis or Stun, the victim rolls Vigor at the "
            "modifier in the ability's name, or else in its text. Soaking every Wound spares it "
            "all but Stun.",
            "If the text names some of the creature's weapons, only those carry it. Otherwise "
            "its natural weapons do, or any melee attack if it has none.",
            "A poison's text is followed where it gives a failure one plain result. A time in "
            "the text replaces the usual one.",
            "A Paralyzed figure cannot act or move, has Parry 2 at most, and makes no roll "
            "against Stunned.",
            "The undead, constructs and elementals make no roll against poison or disease.",
            "For a cure other than `/heal`, the GM lifts Poisoned with `/condition`, which also "
            "calls off the death.",
        ),
        also=("venom", "reeling", "paralyzed"),
    ),
    Ruling(
        "Defences",
        (
            "The kinds of damage are magic, fire, water, silver, cold, electricity, acid, iron, "
            "holy, sunlight, wood, poison and disease. Any word in a Weakness's brackets works "
            "as a `kind` too.",
            "An Invulnerability with no text, or whose text says that it can be Shaken, lets "
            "other hits do that.",
            "A blade, a bullet or a bite is also physical, so a flaming sword cuts one who is "
            "immune to fire. A fiery touch or a breath does not.",
            "An Environmental Resistance or Weakness is −4 or +4 to damage of the kind that it "
            "names.",
            "`Weakness (Head)` adds the number in its text to a called shot there, or else the "
            "usual +4.",
            "A defence that has only a name is offered by Adjust. `/damage` has no roll to "
            "adjust, so give it the final amount.",
        ),
        also=("defenses",),
    ),
    Ruling(
        "Breath weapons",
        (
            "A weapon named as a breath is a Cone, unless it has a range or another template.",
            either(
                "The GM sees that it takes the whole turn.",
                "It rolls Athletics if the creature has that, allows Evasion, and takes the "
                "whole turn.",
            ),
        ),
        also=("breath",),
    ),
)
