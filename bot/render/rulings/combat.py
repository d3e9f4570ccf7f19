"""The core rules of rolls, cards, attacks and damage."""

from bot.render.hints import hint
from bot.render.markup import signed
from bot.render.rulings.hazards import how_to_run
from bot.render.rulings.shape import Ruling, either, from_book, steps
from bot.rules.basics.roll_plans import RAISE, TARGET
from bot.rules.basics.templates import HEAD_COUNTS
from bot.rules.content.hazards import Hazard
from bot.rules.rolls.bennies import HERO_BENNIES, VILLAIN_BENNIES

_HEAD_COUNTS = ", ".join(f"{shape} {heads}" for shape, heads in HEAD_COUNTS.items())

RULINGS = (
    Ruling(
        "Trait rolls",
        (
            f"The better of the trait die and a Wild Card's d6, both acing, against {TARGET}. "
            f"Each {RAISE} over is a raise. Unskilled is d4 at −2.",
            "Wounds, Fatigue, conditions, Edges and a Joker are counted for you, and named.",
            either(
                "Two 1s are a critical failure, which a Benny may reroll. Extras have none.",
                "Two 1s are a critical failure, which is final. An Extra's 1 is confirmed by a d6.",
            ),
        ),
        also=("wild die", "acing", "raises", "unskilled"),
    ),
    Ruling(
        "Bennies",
        (
            f"Heroes start with {HERO_BENNIES}, the GM's Wild Cards with {VILLAIN_BENNIES}, and "
            "the GM's pool with one for each hero.",
            "One rerolls a trait roll, keeping the better; ends Shaken; or buys a Soak.",
            either(
                "With No Mercy, one rerolls damage.",
                "One also rerolls damage, draws another card or regains 5 Power Points. A card "
                "is bought before anyone acts, and a queued turn does not count.",
            ),
            "A roll stays open to a Benny until its figure chooses to roll again, or a later "
            "move depends on it.",
        ),
        also=("benny", "rerolls"),
    ),
    Ruling(
        "Action cards",
        (
            "Ace down to 2; ties go Spades, Hearts, Diamonds, Clubs. A group shares one card.",
            "A Joker acts when it likes, with +2 to traits and damage, and the deck is shuffled "
            "after that round.",
            either("", "It also gives a Benny to each Wild Card of its side."),
            "Quick and Level Headed are dealt for you, keeping the best card.",
        ),
        also=("initiative", "joker", "deck", "quick", "level headed"),
    ),
    Ruling(
        "Hold",
        (
            "`/hold` keeps the turn, into later rounds if need be, and `/act` takes it.",
            "Any action by a holder is the held turn. A figure that has acted cannot Hold.",
            from_book(lambda book: f"Interrupting is opposed {book.interrupt_trait.title()}."),
            "A holder who is Shaken or Stunned loses the Hold and that round's turn.",
        ),
        also=("interrupting",),
    ),
    Ruling(
        "Surprise",
        (
            "`/fight surprise` puts the ambushers on Hold. Everyone else rolls Notice, and those "
            "who fail get no card in the first round.",
        ),
        also=("ambush",),
    ),
    Ruling(
        "Attacks",
        (
            f"Fighting is against Parry, and a ranged attack against {TARGET}. A raise adds one d6 "
            "to damage. Give what the bot cannot see in `situation:`.",
            from_book(lambda book: f"Range, from short: {steps(book.ranges)}."),
            from_book(lambda book: f"Cover, from light to near total: {steps(book.cover)}."),
            from_book(lambda book: f"Dim, dark and pitch dark: {steps(book.light)}."),
            from_book(lambda book: f"A prone target, from afar: {signed(book.prone_cover)}."),
            "Gang up: +1 for each further attacker, to +4. The Drop: +4 to hit and to damage. "
            "The GM is offered it under an attack from hiding.",
        ),
        also=("cover", "range", "light", "darkness", "gang up", "the drop", "prone"),
    ),
    Ruling(
        "Wild Attack",
        (
            "`maneuver:wild` is +2 to Fighting and its damage.",
            either(
                "The attacker's Parry is 2 lower until his next turn.",
                "The attacker is Vulnerable until the end of his next turn.",
            ),
        ),
    ),
    Ruling(
        "Called shots",
        (
            "`called:` a limb is −2. The head or vitals is −4, for +4 damage.",
            either(
                "A small target is −4, and a tiny one −6.",
                "A hand is −4, a face in an open helmet −5, and a gap in armor −6.",
            ),
            "The place that was hit is the row of any injury.",
        ),
    ),
    Ruling(
        "Multi-actions",
        (
            "Each action past the first is −2 on all of them, and running is −2 more. Say so "
            f"first, with {hint('action', what='declare')} or "
            f"{hint('attack', situation='2 actions')}.",
            either(
                "No action is taken twice, and each weapon attacks once.",
                "Three actions is the most, and only one may be limited, as Frenzy and Sweep are.",
            ),
        ),
        also=("running",),
    ),
    Ruling(
        "Templates",
        (
            "One roll covers everyone you name, and each takes their own damage roll.",
            f"Name a group, and the usual number are caught: {_HEAD_COUNTS}.",
            either(
                "Targets oppose a cone with Agility. A raise adds no damage.",
                "A raise adds a d6 to damage.",
            ),
            f"With {hint('attack', situation='may evade')}, Agility at −2 avoids it. A burst that "
            "misses drifts.",
        ),
        also=("cones", "area attacks", "evasion"),
    ),
    Ruling(
        "Catching fire",
        (
            "A target catches on a d6 of 6; of 4 or more if very flammable, 2 or more if volatile.",
            either(
                "It takes 1d10 as each turn starts, and +2 more whenever that d6 comes up again.",
                "It takes 1d6 as each turn starts. Then a 6 adds a die, to three; a 1 removes one.",
            ),
            f"{hint('action', what='douse')} puts it out.",
            either(
                "With no water, add `trait:agility` to roll for it.",
                "With no water, add `trait:athletics` to roll for it.",
            ),
            how_to_run(Hazard.FIRE),
        ),
        also=("fire", "burning"),
    ),
    Ruling(
        "Damage",
        (
            "Damage dice ace and are added. AP takes off Armor, but no more than there is.",
            f"Reaching Toughness Shakes, and each {RAISE} over is a Wound. A hit that would only "
            "Shake one who is already Shaken is a Wound.",
            "An Extra is out at one Wound. A Wild Card carries three, each −1 to traits and Pace.",
            either("", "Resilient, Tough as Nails and a Large or greater Scale add Wounds."),
        ),
        also=("wounds", "toughness", "armor piercing"),
    ),
    Ruling(
        "Soak",
        (
            "A Benny buys a Vigor roll, and each success and raise cancels one Wound of that hit. "
            "Older Wounds count against it. Soaking them all ends Shaken too.",
            "The bot waits for a figure with Bennies of its own. The GM's pool Soaks afterwards.",
        ),
    ),
    Ruling(
        "Shaken",
        (
            "A Shaken figure cannot act. `/unshake` rolls Spirit, and a Benny ends it at any time.",
            either(
                "A success recovers but uses up the turn. With a raise it acts as usual.",
                "With a success it recovers and acts as usual.",
            ),
        ),
        also=("unshake",),
    ),
    Ruling(
        "Conditions",
        (
            "**Prone:** −2 to Parry and Fighting. **Distracted:** −2 to traits. **Vulnerable:** "
            "+2 to actions against it. Those two last to the end of its next turn.",
            "**Entangled:** Vulnerable, and cannot move. **Bound:** Distracted too, and can only "
            "try to escape. **Stunned:** prone, helpless, and rolls Vigor as each turn starts.",
            either("Only Prone is of this edition, but `/condition` can set any of them.", ""),
        ),
        also=("distracted", "vulnerable", "stunned", "entangled", "bound"),
    ),
    Ruling(
        "Tests and Tricks",
        (
            either(
                f"{hint('action', what='trick')} is opposed Agility or Smarts, for −2 to the foe's "
                f"Parry. {hint('action', what='test')} is Taunt against Smarts or Intimidation "
                "against Spirit, for +2 to your next action against that foe.",
                f"{hint('action', what='test')} sets a skill against its attribute. The loser is "
                "Distracted or Vulnerable, as the winner chooses.",
            ),
            "A raise also Shakes the foe, but never Wounds.",
        ),
        also=("test of wills", "trick", "taunt", "intimidation"),
    ),
    Ruling(
        "Support",
        (
            either(
                f"{hint('action', what='support')} gives an ally +1 for each success and raise.",
                f"{hint('action', what='support')} gives an ally +1, +2 with a raise, or −2 on a "
                "critical failure.",
            ),
            "All help together is +4 at most.",
        ),
        also=("cooperative rolls", "helping"),
    ),
    Ruling(
        "Grappling",
        (
            either(
                f"{hint('action', what='grapple')} is opposed Fighting. A win holds the foe, whose "
                "other actions are at −4, and a raise Shakes him too.",
                f"{hint('action', what='grapple')} is opposed Athletics. A win Entangles the foe; "
                "a raise or a second win leaves him Bound.",
            ),
            f"Then come {hint('action', what='escape')}, `crush` and `release`.",
        ),
    ),
    Ruling(
        "Fear",
        (
            either("A Fear check is a Guts roll.", "A Fear check is a Spirit roll."),
            "Failing against gore Shakes and may tire. Against terror, Extras panic and a Wild "
            "Card rolls on the Fear table, whose result the bot applies. The Fearless never roll.",
        ),
        also=("guts", "terror"),
    ),
)
