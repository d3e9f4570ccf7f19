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
        "Natural weapons",
        (
            "An ability that prints damage, such as `Bite: Str+d6`, is a weapon of that name. "
            "Its creature counts as armed, and Strength does not cap its die.",
        ),
        also=("Bite", "Claws"),
    ),
)
