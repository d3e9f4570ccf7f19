"""What `/rule` says about a turn's other actions, and about attacks out of turn."""

from bot.render.rulings.shape import Ruling, either, from_book
from bot.rules.content.book import Book


def _fear_rows(book: Book) -> str:
    rows = ", ".join(f"**{row.first}** {row.name}" for row in book.fear.table)
    return f"Its rows start at {rows}."


RULINGS = (
    Ruling(
        "Defend",
        (
            either(
                "Defending takes the whole turn, and is +2 Parry until the next.",
                "Defending takes the whole turn, and is +4 Parry until the next. The figure may "
                "move but not run.",
            ),
            either(
                "Full Defense takes the whole turn, standing still. A Fighting roll replaces "
                "Parry if it is higher.",
                "",
            ),
        ),
        also=("full defense",),
    ),
    Ruling(
        "Limited actions",
        (
            either(
                "This edition has none, but the bot warns of the same action taken twice.",
                "Frenzy, Sweep, Inspire, Rabble-Rouser and Work the Room are limited, and a "
                "second in one turn is refused.",
            ),
            "With Two-Fisted or Two-Gun Kid, do not declare the second hand's attack. Attack "
            "again with another one-handed weapon, and the bot takes it for the off hand.",
            "The off hand is −2, unless its user is Ambidextrous. Without those Edges, give the "
            "situation `off hand`.",
        ),
        also=("two weapons", "off hand"),
    ),
    Ruling(
        "Free attacks",
        (
            "A button offers each. It lapses with the round, or when its owner is Shaken, "
            "Stunned or out of uses. A figure with no melee weapon uses its fists.",
            "With no map, **Withdraw** names the foes that a figure is leaving, and costs no "
            "action. Each who is fit to act may strike, and Extraction avoids the first ones "
            "named.",
            "With no map, a foe's first melee attack on one who has First Strike shows that it "
            "has closed, unless that one attacked it first. The attack waits for **First "
            "Strike** or **Let it pass**.",
            "On a map, a foe strikes as you step out of the squares beside it, and First Strike "
            "as you step into them: one of each in a move at most. A route goes round them where "
            "Pace allows.",
            either("Counterattack and Extraction are borrowed from Deluxe.", ""),
            "A simple table is offered none.",
        ),
        also=("withdraw", "leaving melee"),
    ),
    Ruling(
        "Play by post",
        (
            "In the style `post`, the party's cards that come before the next foe's are up "
            "together, and each presses **End turn**. A chase still goes card by card. Foes Soak "
            "and unshake unasked.",
            "A queued turn is three actions at most, or one order for a unit. Only its player and "
            "the GM see it. The bot unshakes the hero, makes the moves and ends the turn.",
            "With no map, an attack on an Extra who has fallen goes to the next of his group. If "
            "a move cannot be made, the turn is handed back with a ping.",
            "A queued turn goes before automatic play. In the other styles, use `/fight queue` "
            "and `/fight catchup`.",
        ),
        also=("post", "queued turns", "queue", "catch up", "standing orders"),
    ),
    Ruling(
        "Other situations",
        (
            "An unstable platform is −2. An unarmed defender is +2 to hit in melee.",
            either(
                "An improvised weapon is −1, and its −1 Parry is yours to apply.",
                "An improvised weapon is −2.",
            ),
            "A `charge` is +4 damage. The situations `thrown`, `heavy weapon` and `may evade` "
            "say what a weapon's line does not.",
            either(
                "",
                "With no map, take the defender's allies off gang up yourself. The Drop can "
                "knock out.",
            ),
        ),
        also=("unstable platform", "improvised"),
    ),
    Ruling(
        "Fear table",
        (
            "It is a d20 plus the size of the Fear penalty.",
            either("", "A critical failure adds 2, and Brave takes 2 off."),
            from_book(_fear_rows),
            "A Surge is +2 on one action and its damage, by the end of the next turn. Panic is "
            "Shaken, and flight at Pace plus the running die.",
            either(
                "The Mark of Fear is for good: Shaken, and −1 Charisma.",
                "The Mark of Fear is for good, and Stuns. Hesitant lasts for the fight, and "
                "panics one who already is.",
            ),
            "A heart attack is Vigor at −2. A failure is dead in 2d6 rounds, unless the action "
            "`resuscitate` passes Healing at −4.",
            either(
                "A success is Shaken, with no recovery for d4 rounds.",
                "A success is Stunned.",
            ),
            "Marks and Phobias are listed with permanent injuries. The GM says when a Phobia "
            "counts.",
        ),
        also=("heart attack", "panic"),
    ),
)
