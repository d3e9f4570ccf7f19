"""What `/rule` says about the parts of casting that no power's row holds."""

from bot.render.markup import counted
from bot.render.rulings.shape import Ruling, either
from bot.rules.basics.settings import Settings
from bot.rules.content.editions import BOOKS


def _recharge(settings: Settings) -> str:
    points = counted(BOOKS[settings.edition].arcana.points_an_hour, "Power Point")
    return f"Each hour restores {points}, or twice that with Rapid Recharge."


RULINGS = (
    Ruling(
        "Powers",
        (
            "`/power cast` rolls the arcane skill against 4. Its duration counts the casting "
            "round, and ends with the caster's turn.",
            either(
                "A failure costs all its points. A 1 on the Spellcasting die Shakes the caster.",
                "A failure costs 1 point. A critical one is Fatigue, and ends all his powers.",
            ),
            _recharge,
            "Each power that the bot knows is a topic too. A sheet's own numbers come first.",
        ),
        also=("casting", "magic", "spells", "power points", "backlash", "recharge"),
    ),
    Ruling(
        "Maintaining powers",
        (
            either(
                "`/power maintain` buys another round, usually for 1 point a target. Each power "
                "past its first duration is −1 to casting.",
                "`/power maintain` buys the whole duration again, for 1 point a target.",
            ),
            either(
                "A hit that Shakes or Wounds him ends those powers unless an arcane roll beats "
                "the damage. Shaken in another way, he rolls Smarts.",
                "Damage never disrupts a power.",
            ),
            "A power with a minute or less to run ends with the fight.",
        ),
        also=("disruption", "upkeep"),
    ),
    Ruling(
        "Costs of powers",
        (
            "A cost, duration or damage on the sheet comes before the bot's own, and an option "
            "before both. A typed `cost` is the whole price.",
            either(
                "A further target costs the full price again.",
                "A further target costs what the power says, or else the full price again.",
            ),
            either(
                "A casting with too few points is refused.",
                "`short:2` leaves 2 points unpaid for −2, and any failure is then critical.",
            ),
            either(
                "A 1 on the skill die Shakes a psion too, and makes a weird device malfunction. "
                "A psion's critical failure Shakes allies in a Large template who fail Spirit.",
                "No points return while a power is maintained, and the Bound cannot cast.",
            ),
            "With no Power Points on record, none are counted. Nobody checks that the caster "
            "knows the power or has its Rank.",
        ),
        also=("shorting",),
    ),
    Ruling(
        "Attack powers",
        (
            "A power that deals damage is a ranged attack, so `called` and `situation` work. "
            "Only a range with bands has penalties.",
            either(
                "",
                "It works on a total of 4 before range, light, cover, a called shot or Arcane "
                "Resistance counts, so it can miss at its full cost.",
            ),
            "Its damage is magic, and a trapping such as `kind:fire` sets off Weaknesses too. "
            "Its modifiers follow a hit at once, before any Soak.",
            "Between fights, Lingering Damage comes at once.",
            "Among several targets, Arcane Resistance weakens the casting for its bearer alone.",
        ),
        also=("trappings",),
    ),
    Ruling(
        "Resisting powers",
        (
            "A victim makes a plain roll, at −2 after a raise, or must equal the casting's total "
            "if the power is opposed.",
            "The GM's figures roll at once. A hero has a button, and cannot act until it is "
            "pressed. Time cannot pass meanwhile, and the fight's end cancels the roll.",
            "A roll to shake a power off that nobody presses is made as the hero's turn next "
            "starts or ends. For one that needs a cause or an action, use `/power shake`.",
            "Blind, Lower Trait, Sloth and Entangle also end with the fight, or when time passes.",
            either("", "Entangle is left by an escape, as a grapple is."),
        ),
        also=("shaking off",),
    ),
    Ruling(
        "Countering",
        (
            either(
                "This edition has no countering.",
                "A casting waits while a foe in sight is on Hold with Dispel on the sheet. That "
                "foe presses **Counter** or **Let it pass**.",
            ),
            either(
                "",
                "A countered casting costs its action and 1 point. Otherwise it goes on, at the "
                "latest as its caster's turn ends.",
            ),
        ),
    ),
    Ruling(
        "Stacking powers",
        (
            "Different powers add up. Of one power only the strongest casting counts, and a "
            "weaker one waits in case it outlasts it.",
            "Each trait, weapon or hazard that a power names makes it a separate power for this.",
        ),
    ),
)
