"""How the bot runs vehicles."""

from bot.render.rulings.shape import Ruling, either

RULINGS = (
    Ruling(
        "Vehicles",
        (
            "A vehicle is never Shaken and has no card. Those aboard act on their own cards.",
            either(
                "Each Wound is −1 to its driver's rolls, and the fourth wrecks it.",
                "Each Wound is −1 Handling, down to −4. It carries 3 Wounds, or 4 if Large, 5 if "
                "Huge and 6 if Gargantuan. The next one wrecks it.",
            ),
            "While it moves, its Parry is 2, plus half its driver's die, plus Handling, and shots "
            "from it are at −2 for an unstable platform. Standing still, its Parry is 2.",
            "With a driver it goes at half its Top Speed, until `/vehicle speed` says otherwise.",
            either('1" a round is 3 mph.', "Its Pace is 1½ times its Top Speed."),
            "Anyone aboard can fire its weapons, with no Recoil. Their shots are not counted.",
            "Only an Ace who drives it can Soak for it.",
        ),
        also=("Handling", "Top Speed", "vehicle", "car"),
    ),
    Ruling(
        "Out of Control",
        (
            "Damage that reaches a moving vehicle's Toughness calls for a maneuvering roll, after "
            "its Wounds and Critical Hits. A driver who has fallen fails it.",
            either(
                "On a failure, 2d6. 2: it rolls over and crashes. 3–4: it spins. 5–9: it slides "
                'd4". 10–11: d6". 12: it flips and crashes. You move it on the map.',
                "On a failure, 2d6. 2: d4 Wounds, and all aboard are Distracted. 3–4: a Wound. "
                "5–9: all aboard are Distracted. 10–11: it and they are Vulnerable. 12: a "
                "Critical Hit, but not on the crew.",
            ),
            "Wounds from this table cause Critical Hits, but no further roll for control.",
        ),
        also=("control", "maneuvering"),
    ),
    Ruling(
        "Critical Hits",
        (
            either(
                "Each Wound of a vehicle rolls 2d6. 3: Acceleration is halved, which is yours to "
                "apply. 4: Top Speed is halved. 5: it turns to one side only, also yours. 9–10: "
                "one aboard takes the damage, rolled again, less its Armor. 11: a weapon is lost. "
                "12: it is wrecked.",
                "A hit that wounds a vehicle rolls 2d6 once. 3: Handling −1. 4–5: Top Speed −10%, "
                "down to 60%. 9–10: one aboard takes the damage less its Armor. 11: a weapon is "
                "lost. 12: a system is lost.",
            ),
            "A blast that reaches the crew hits all aboard, and a collision Shakes them all.",
            "A called shot picks the row: wheels at −2; steering, crew or a mounted weapon at −4.",
        ),
    ),
    Ruling(
        "Ramming",
        (
            "It is an action, and an opposed maneuvering roll. What nobody steers is hit on a 4.",
            either(
                "Both sides, and all aboard them, take a d6 for each 5\" of the rammer's speed.",
                "Each side deals d6s by its Scale: Small 1, Normal 2, Large 3, Huge 4, Gargantuan "
                "5. The rammer adds one for a raise. The tougher adds one, or two if twice as "
                "tough. Both add one if the rammer's Top Speed is 60 to 120 mph, and two if more.",
            ),
            "Heavy Armor halves the damage from anything without it.",
        ),
        also=("ram", "collision"),
    ),
    Ruling(
        "Wrecks",
        (
            either(
                "A moving vehicle that an attack wrecks goes Out of Control.",
                "If an attack wrecks a vehicle, all aboard take 3d6, or 5d6 above 60 mph. If a "
                "collision does, they take a d6 for each of its Wounds, or half as many with "
                "belts. A ship of Size 8 or more hurts nobody.",
            ),
            "A fall from an aircraft, and any parachute, are yours to rule on.",
            "Repair takes 2 hours a Wound, at −2 in the field and +2 in a fine garage. Each "
            "success and raise mends a Wound and a Critical Hit, and a spare raise halves the "
            "time. A wreck first needs a day in a garage.",
        ),
        also=("wrecked", "vehicle repair"),
    ),
    Ruling(
        "Crews",
        (
            "A vehicle is on its last driver's side. Only the GM puts someone aboard one that "
            "foes hold. One that loses its driver stops.",
            "The situation `rear` is for an attack on Heavy Armor from behind.",
            "With a hidden driver it acts as if it had none, to keep the secret. The GM is told "
            "of each roll that is passed over.",
            "On a map it fills the squares of its Size, and its driver moves it up to its Top "
            "Speed. Ramming, and boarding after the deal, need it to be adjacent.",
            "Yours to apply: cover for those aboard, sparing them from a template, turning, "
            "Acceleration, stabilizers, systems, how many crew it needs, and powers on it that "
            "deal no damage.",
        ),
        also=("passengers",),
    ),
)
