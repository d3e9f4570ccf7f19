"""Weapons, and the ways of attacking that some figures have."""

from bot.render.hints import hint
from bot.render.rulings.shape import Ruling, either, from_book
from bot.rules.content.book import Book


def _aiming(book: Book) -> str:
    cancels = f", or cancels up to {book.aim_cancels} of range, cover, Scale or a called shot"
    return f"It is +2 to hit{cancels if book.aim_cancels else ''}."


def _shields(book: Book) -> str:
    gives = (
        "is cover, which does not add to other cover or Dodge"
        if book.shields_give_cover
        else "adds its Armor"
    )
    return f"Against a ranged attack with no template, a medium or large shield {gives}."


def _ballistic(book: Book) -> str:
    if book.ballistic_stops:
        return (
            f"Ballistic armor takes {book.ballistic_stops} off a bullet's damage, whatever its AP."
        )
    return "Against bullets, ballistic armor is +4, or its second number, and cancels 4 AP."


def _weight(book: Book) -> str:
    if not book.armor_needs_strength:
        return "Armor and shields need none."
    return "Each step short of worn armor or a shield is −1 to Pace, Agility and its skills."


RULINGS = (
    Ruling(
        "Shields",
        (
            from_book(_shields),
            "Its Parry is added only to a Parry that is not printed. The situation `past the "
            "shield` leaves out all that it gives, and a flail its Parry.",
        ),
    ),
    Ruling(
        "Worn Armor",
        (
            "A hit lands on the torso. A called shot meets natural Armor and what is worn on its "
            "part. Armor that names no parts and is no vest, helmet or the like covers them all.",
            from_book(_ballistic),
        ),
        also=("ballistic armor",),
    ),
    Ruling(
        "Minimum Strength",
        (
            "Each step short is −1 to shoot. A melee or thrown weapon's die is no larger than the "
            "Strength die, and it then adds nothing to a Parry that is worked out.",
            from_book(_weight),
        ),
        also=("min str",),
    ),
    Ruling(
        "Weapons",
        (
            "Bare dice such as `2d6` are shot. They are swung if the figure has Fighting and no "
            "Shooting, or the attack is `adjacent` or uses a Fighting maneuver.",
            "A nonlethal blow is at −1 if the weapon's name is a blade's, or its notes say "
            "“edged”.",
            "A defender is unarmed if a whole sheet lists no melee or natural weapon. A figure "
            "that was added with only a few numbers never is.",
            "`/sheet show` says what was read from each weapon's name and notes.",
        ),
        also=("unarmed defender",),
    ),
    Ruling(
        "Aim",
        (
            f"{hint('action', what='aim')} takes the whole turn, standing still. The next turn's "
            "shot uses it up.",
            from_book(_aiming),
            either("", "At extreme range it makes the shot possible, and gives no bonus."),
        ),
    ),
    Ruling(
        "Frenzy",
        (
            f"{hint('attack', edge='frenzy')} adds a Fighting die, once a round, and never in a "
            "round with Sweep.",
            either(
                "It is at −2, or at no penalty with Improved Frenzy.",
                "Improved Frenzy adds two dice.",
            ),
        ),
    ),
    Ruling(
        "Group attacks",
        (
            "A group's attackers are shared out among the targets, and gang up is counted for you.",
            "The Shaken count for gang up but do not attack. The Stunned do neither.",
            "When a target falls, the rest turn to another that was named, or stop.",
        ),
    ),
    Ruling(
        "Berserk",
        (
            "One who is Shaken or Wounded by damage rolls Smarts, and goes Berserk on a failure.",
            "A blow that strays misses its target, and the GM picks whom it hits.",
            either(
                "Calming down is Smarts at −2, and takes the whole turn.",
                "Calming down is a free roll of Smarts at −2. A rage costs a level of Fatigue "
                "after 5 rounds and another after 10, counting the round in which it began.",
            ),
        ),
    ),
    Ruling(
        "Riding",
        (
            "A rider fights with the lower of Fighting and Riding.",
            "A mount acts on its rider's card, and stays on it after the rider gets off.",
            "A rider who falls prone, as the Stunned do, is out of the saddle. So is one whose "
            "mount falls prone, except in a chase.",
            "A Riding roll to stay on after a hit is the GM's to call for, as is a fall's damage.",
        ),
        also=("mounts", "mounted combat"),
    ),
)
