"""Guns and grenades."""

from bot.render.hints import hint
from bot.render.markup import signed
from bot.render.rulings.shape import Ruling, either, from_book
from bot.rules.attack.gun_mods import INCHES_A_POINT, RECOIL, SNAPFIRE
from bot.rules.attack.situation import BURST, DOUBLE_BURST, DOUBLE_TAP
from bot.rules.attack.weapons import SHOT_SPREADS, SLUG
from bot.rules.content.book import Book

_UNMOVED = (
    "A figure has not moved unless it has run this round, its unit has marched, or the attack's "
    "situation says `moved`. That holds for Snapfire, Marksman and Rock and Roll!"
)


def _bullets(book: Book) -> str:
    if table := book.guns.bullets:
        return f"One to {len(table)} dice use {', '.join(map(str, table))} bullets."
    return "One die uses one bullet. Each of several uses as many as the Rate of Fire."


def _machine_guns(book: Book) -> str:
    fewest = book.guns.machine_gun_dice
    return f"A machine gun fires at least {fewest} dice." if fewest > 1 else ""


def _bursts(book: Book) -> str:
    gain = {rounds: signed(bonus) for rounds, bonus in book.guns.bursts.items()}
    line = (
        f"A `double tap` is one die at {gain[DOUBLE_TAP]} to hit and damage, for {DOUBLE_TAP} "
        f"bullets. A `three-round burst` is at {gain[BURST]}, for {BURST}."
    )
    if book.guns.bursts_are_earned:
        line += (
            " The first needs the Double Tap Edge and a Rate of Fire of 1, and the second a gun "
            f"marked `3RB`. With both, a `double burst` is at {gain[DOUBLE_BURST]}, for "
            f"{DOUBLE_BURST}."
        )
    return line


def _reloading(book: Book) -> str:
    guns = book.guns
    slow = f", {guns.machine_gun_reload} for a machine gun" * (guns.machine_gun_reload > 1)
    return (
        f"Filling a gun takes its `Reload` in {hint('action', what='reload')}. Where none is "
        f"printed, that is 1 action{slow}, or {guns.powder_reload} for black powder."
    )


def _on_the_run(book: Book) -> str:
    if (penalty := book.guns.reload_on_the_run) is None:
        return ""
    return f"One who has run rolls Agility at {signed(penalty)}, or loses the action."


def _barrels(book: Book) -> str:
    if more := book.guns.both_barrels:
        return f"`both barrels` is one roll, at {signed(more)} damage, for 2 shells."
    return "`both barrels` is a die for each, with no Recoil, for 2 shells."


def _suppression_bullets(book: Book) -> str:
    measure = "the bullets of the full Rate of Fire" if book.guns.bullets else "the Rate of Fire"
    return f"It uses {book.guns.suppression_bullets} times {measure}."


def _fast(book: Book) -> str:
    if steps := book.guns.fast_targets:
        listed = ", ".join(f"{signed(amount)} from {mph:,}" for mph, amount in steps)
        return f"Give the target's speed as `120 mph`. It is {listed}."
    return f"Give the target's speed as `speed 20`. It is −1 for each full {INCHES_A_POINT}\"."


RULINGS = (
    Ruling(
        "Rate of fire",
        (
            f"`shots:` rolls that many Shooting dice, up to the weapon's rate, at "
            f"{signed(RECOIL.amount)} for Recoil. A bipod, a tripod, a mount or a hand laser has "
            "none: it is read from the weapon's line, or given as the situation `bipod`.",
            "The dice go to the targets in turn, the highest to the first that was named.",
            from_book(_bullets),
            from_book(_machine_guns),
            from_book(_bursts),
        ),
        also=("recoil", "autofire", "double tap", "three-round burst", "bipod"),
    ),
    Ruling(
        "Reloading",
        (
            "Shots are counted where a weapon's line gives its `Shots` or a `Reload`. The setting "
            "`ammunition` says for whom: Wild Cards, everyone, or nobody. Even when it is off, a "
            "Wild Card's gun with a printed `Reload` runs empty. A simple table counts nothing.",
            "A gun with too little in it offers **Reload** and **Fire anyway**.",
            from_book(_reloading),
            from_book(_on_the_run),
            "A revolver or a shotgun is filled at once, like a magazine. Arrows, sling stones, "
            "thrown blades and spare ammunition are not counted.",
            "A second reload in a turn needs a declared second action. Each of a pair of pistols "
            "is loaded by itself. The end of a fight, or `/gm time`, loads everything.",
        ),
        also=("ammunition", "ammo"),
    ),
    Ruling(
        "Shotguns",
        (
            f"Shot is {signed(SHOT_SPREADS)} to hit. It does 3d6, 2d6 or 1d6 at short, medium and "
            "long range, and carries no farther.",
            from_book(_barrels),
            f"`slugs` do {SLUG} at any range, with no bonus to hit.",
        ),
        also=("both barrels", "slugs"),
    ),
    Ruling(
        "Suppressive fire",
        (
            f"{hint('attack', situation='suppressive fire')} covers a Medium Burst Template with "
            "one Shooting die, which always has Recoil.",
            either(
                "On a success each figure rolls Spirit, with its cover as a bonus, or is Shaken. "
                "One whose Spirit die shows 1 takes the gun's damage instead.",
                "Each figure's own cover and Dodge come off the total. On 4 or more it is "
                "Distracted, and on 8 also hit, with no bonus die. No more are hit than the Rate "
                "of Fire, and those who were named first are taken.",
            ),
            from_book(_suppression_bullets),
        ),
    ),
    Ruling(
        "Snapfire",
        (
            f"It is {signed(SNAPFIRE.amount)} to hit in a round in which the shooter moves.",
            _UNMOVED,
        ),
        also=("unmoved",),
    ),
    Ruling(
        "Shooting in melee",
        (
            "The situation `adjacent` is a shot against Parry, and needs a pistol-sized weapon.",
            "`engaged` is a shot out of a melee at someone else, and needs one too.",
            either("", "That shot makes the shooter Vulnerable."),
        ),
    ),
    Ruling("Fast targets", (from_book(_fast),)),
    Ruling(
        "Innocent bystanders",
        (
            "When a shot or a throw misses, each skill die that shows 1 hits someone else. For "
            "shot, or several dice, a 2 does so too. The Wild Die never does.",
            "The bot says how many stray. The GM picks whom they hit, and uses `/damage`.",
        ),
        "bystanders",
    ),
    Ruling(
        "Grenades",
        (
            "A grenade covers a Medium Burst Template, unless its line names another. Dynamite is "
            "a grenade in every way.",
            "Where shots are counted, so is a number in its name, as in “3 sticks of dynamite”. "
            "A new number on the sheet, or `/benny reset`, starts the count again.",
            "Each figure under it avoids the damage with Agility at −2. One whose Agility is not "
            "known is named, and does not roll.",
            either("", "It is a Heavy Weapon."),
            "A miss drifts no more than half the way to the target. The bot applies that when "
            "the range is given in inches or yards.",
            "With `thrown back` as the situation, the likeliest of those caught tries that at −4, "
            "or −2 on Hold. It then lands on its thrower, or else goes off with a raise die.",
            either(
                "",
                "`cooked` rolls Smarts to leave nobody time to react. `covered by a body` gives "
                "the first who is caught twice the dice, and shields the rest by that Toughness.",
            ),
        ),
        also=("deviation", "dynamite"),
    ),
)
