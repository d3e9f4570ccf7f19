"""What `/rule` says about chases."""

from bot.render.rulings.shape import Ruling, either

RULINGS = (
    Ruling(
        "Chases",
        (
            either("Chases use Adventure Edition's rules here, as the bot has no others.", ""),
            "Parties stand on a row of nine Chase Cards, which grows as they need it. A party is "
            "a vehicle with all aboard, or those who share an Action Card.",
            either(
                "The maneuvering roll is Agility on foot, Riding on a mount, or the vehicle's "
                "skill. Extras roll as a group.",
                "The maneuvering roll is Athletics on foot, Riding on a mount, or the vehicle's "
                "skill plus its Handling. Extras roll as a group.",
            ),
            'Range is the gap times 5", or 25" with aircraft, or 50" in space. Melee needs a gap '
            "of 0. Shots from a mount or a vehicle are at −2, and city streets are a "
            "further −2 on any shot.",
            "It ends when a side has fled or is stopped, or at the round or card that the GM set.",
        ),
        also=("Chase Cards", "gap", "maneuvering roll"),
    ),
    Ruling(
        "Chase maneuvers",
        (
            "**Change Position**, once a round: a success moves 1 card and a raise up to 2. It is "
            "free, or +2 as an action; +1 if faster than every foe, or +2 if twice as fast. Or "
            "drop back 1 or 2 cards with no roll. A wagon is no faster than a horse.",
            "**Evade**: attacks on the party and by it are at −2 until its next turn, or −4 as an "
            "action. **Hold Steady**: no unstable platform or running penalty, and attacks on it "
            "are at +2, which does not add to Vulnerable. The bot allows only one of the two.",
            "**Flee** is an action at −4 from a gap of 4, −2 from 5, and 0 from 6.",
            "**Force**, **Ram** and **Board** are opposed actions at a gap of 0. A Force Bumps, "
            "and with a raise is a critical failure for the foe as well. A boarded vehicle may "
            "only Change Position, at −4 if a vehicle holds it, and its first success frees it. "
            "Until then its boarders may climb in, and they keep their own Action Cards.",
        ),
        also=("Change Position", "Hold Steady", "Flee", "Force", "Board"),
    ),
    Ruling(
        "Bumps",
        (
            "A Bump moves a party one card. The bot sends it back, and the other side has a "
            "button to send it ahead instead, until it next moves.",
            "A runner, rider or mount that is Shaken, Stunned or Wounded is Bumped, and so is a "
            "vehicle whose Toughness is reached: once a turn for each attacker. A group moves "
            "only when its Wild Card leader is Bumped.",
        ),
        also=("Bumped",),
    ),
    Ruling(
        "Chase Complications",
        (
            "A Club as Action Card forces a free maneuvering roll as the turn starts. The Chase "
            "Card gives the terms: Hearts 0 and Diamonds −2, or be Bumped; Spades 0 and Clubs −2, "
            "or fail critically; a Joker +2, or be Bumped 2. In city streets all but the Joker "
            "are at −2.",
            "A critical failure on foot is a lost turn on an even d6, and else a Fatigue. Mounted, "
            "1-2 loses the turn, 3-4 tires the mount and 5-6 the rider. A vehicle goes Out of "
            "Control.",
            "A hero's is rolled on a press, or by standing orders, or else as the turn ends.",
        ),
    ),
)
