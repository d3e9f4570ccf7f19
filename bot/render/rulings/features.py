"""An Edge, Hindrance or ability, in words made from its row of the catalogue."""

from collections.abc import Iterable

from bot.render.markup import counted, escape, signed
from bot.rules.basics.names import capitalised
from bot.rules.basics.roll_plans import FAILS
from bot.rules.content.features import NAMED_TRAIT, Bonus, Feature, Kind, Technique, When
from bot.rules.content.hooks import ROLLED, Hook

KINDS = {
    Kind.APPLIED: "applied",
    Kind.OFFERED: "offered at the roll",
    Kind.STORY: "no numbers",
    Kind.YOURS: "yours to apply",
}
_EVERY = 99
_ROLLS: dict[str, str] = {
    NAMED_TRAIT: "each trait named in its brackets, which a sheet must give",
    Hook.TRAITS: "all trait rolls",
    Hook.UNSHAKE: "recovering from Shaken",
    Hook.UNSTUN: "recovering from Stunned",
    Hook.SOAK: "Soak rolls",
    Hook.KNOCKOUT: "resisting a knockout",
    Hook.RESIST_WILL: "resisting Tests of will",
    Hook.RESIST_FATIGUE: "Vigor against hunger, thirst and altitude",
    Hook.FEAR: "Fear checks",
    Hook.FEAR_TABLE: "the Fear table",
    Hook.HEAL_POWER: "casting Healing",
    Hook.TEST: "Tests that it starts",
    Hook.SUPPORT: "Support rolls",
    Hook.SUPPORTED: "others' rolls to Support it",
    Hook.REROLL: "a trait roll made again with a Benny",
    Hook.AGAINST: "actions against it",
    Hook.ATTACKED: "attacks against it",
    Hook.SHOT_AT: "ranged attacks against it",
    Hook.DODGE: "ranged attacks against it, unless cover gives more",
    Hook.GANGED_UP_ON: "the bonus for ganging up on it",
    Hook.CAST_AT: "hostile powers cast at it",
    Hook.MAGIC_DAMAGE: "magical damage that it takes",
    Hook.DAMAGE_TAKEN: "damage that it takes",
    Hook.TROOP_DAMAGE: "its troops' melee damage",
    Hook.COMMAND_RANGE: "the inches of its command range on a map",
    Hook.TROOP_TOUGHNESS: "its troops' Toughness",
    Hook.TROOP_SPIRIT: "its troops' Spirit rolls",
    Hook.RUNNING: "the running roll",
    Hook.FLAMMABLE: "the roll to catch fire",
    Hook.UNSKILLED_SMARTS: "Smarts skills that it lacks",
}
_SAYS: dict[str, str] = {
    Hook.PARRY: "{signed} Parry",
    Hook.TOUGHNESS: "{signed} Toughness",
    Hook.ARMOR: "{signed} Armor",
    Hook.SIZE: "{signed} Size, and Toughness with it",
    Hook.PACE: "{signed} Pace",
    Hook.CHARISMA: "{signed} Charisma",
    Hook.BENNIES: "starting Bennies {signed}",
    Hook.POWER_POINTS: "{signed} Power Points",
    Hook.RUN_DIE: "running die {steps}",
    Hook.GEAR_STRENGTH: "Strength {steps} for Minimum Strength",
    Hook.WORN_STRENGTH: "Strength {steps} for the Minimum Strength of what it wears",
    Hook.IGNORE_PENALTIES: "ignores {points} of penalties",
    Hook.MULTI_ACTION: "ignores {points} of the multi-action penalty",
    Hook.IGNORE_WOUNDS: "ignores {points} of Wound penalties",
    Hook.HERO_WOUNDS: "a Wild Card's Wound limit {signed}",
    Hook.EXTRA_WOUNDS: "an Extra's Wound limit {signed}",
    Hook.CARDS: "draws {number} more for its Action Card, and keeps the best",
    Hook.SPARE_CARDS: "draws {number} more each round, to give to allies",
    Hook.RECHARGE: "Power Points come back {times} times as fast",
    Hook.DAMAGE_REROLL: "a Benny rerolls its damage, at {signed}",
    Hook.DOUBLE_DAMAGE: "double damage",
    Hook.QUICK: "redraws an Action Card of 5 or less",
    Hook.HESITANT: "draws two Action Cards, and keeps the worse unless one is a Joker",
    Hook.AMBIDEXTROUS: "no off-hand penalty, and a Parry that is worked out has both weapons",
    Hook.COMMAND: "its troops have +1 to recover from Shaken",
    Hook.GIVES_BENNIES: "may give its Bennies to others",
    Hook.HARD_TO_KILL: "no Wound penalties on the Vigor rolls of Incapacitation",
    Hook.HARDER_TO_KILL: "an even chance to survive what would kill it",
    Hook.FLIGHT: "on a map it flies, at the Pace that its sheet gives",
    Hook.SURE_FOOTED: "on a map, Difficult Ground does not slow it",
    Hook.HARDY: "a second Shaken result causes no Wound",
    Hook.NO_HARM: "a hit does nothing",
    Hook.NO_WOUNDS: "a hit can only Shake it",
    Hook.HALF_DAMAGE: "half damage from all but magic and cold iron",
    Hook.WEAK_SPOT: "a hit is not ignored, nor regenerated,",
    Hook.NATURAL_WEAPON: "its unarmed damage gains a die, Str+d4 at first",
    Hook.UNSTOPPABLE: "takes one Wound at most from a hit, unless the attacker holds a Joker",
    Hook.NO_VITALS: "called shots do no extra damage",
    Hook.MAGIC_ARMOR: "{signed} Armor against magic",
    Hook.WILD_DIE: "Wild Die {steps}",
    Hook.RAISE_DIE: "in melee, the damage die for a raise {steps}",
    Hook.UNARMED_STEPS: "the damage die of fists and claws {steps}, the first giving a d4",
    Hook.EXTRA_DIE: "another d6 of damage",
    Hook.IGNORE_SCALE: "ignores {points} of penalties for Scale, with the attacks that it names or "
    "else in melee",
    Hook.HEAVY_WEAPONS: "its attacks are Heavy Weapons",
    Hook.ARMED: "always counts as armed",
    Hook.IMPROVISES: "no penalty for an improvised weapon",
    Hook.LEADS_WILD_CARDS: "its Leadership Edges reach Wild Cards too",
    Hook.BENNIES_FOR_TROOPS: "may give its Bennies to its troops",
    Hook.NO_WARMTH: "Infravision does not show it",
    Hook.NO_BLEEDING: "never Bleeds Out",
    Hook.NO_MEDICINE: "the Healing skill does not mend it",
    Hook.REPAIRED: "`/heal` mends it with Repair, however old its Wounds",
    Hook.HEAVY_ARMOR: "only Heavy Weapons harm it",
    Hook.FEARLESS: "makes no Fear checks, and cannot be Intimidated",
    Hook.BLOODTHIRSTY: "in Showdown, the GM is asked whether it takes prisoners",
    Hook.ACCLIMATED: "is used to high altitude",
    Hook.FAST_HEALER: "rolls for natural healing more often",
    Hook.FAST_REGENERATION: "rolls Vigor to heal every round",
    Hook.SLOW_REGENERATION: "rolls for natural healing every day",
    Hook.WITCHCRAFT: "casts by the rules of Witchcraft",
    Hook.RAGES: "may go Berserk when it is hurt",
    Hook.BLOW_WITH_EACH_HAND: "strikes with each hand, and the second blow adds no multi-action "
    "penalty",
    Hook.SHOT_WITH_EACH_HAND: "shoots or throws with each hand, and the second adds no "
    "multi-action penalty",
    Hook.TENTACLES: "as many grapples and tentacle attacks as the number after this name count as "
    "one action",
    Hook.BRUTE: "Athletics goes with Strength, which may also resist an Athletics Test",
    Hook.THROWN_RANGE: "its throws reach {number} farther at short range, and twice that for each"
    " band beyond",
    Hook.STUDIES: "`/edge` rolls Smarts for a d4 in one untrained skill, or with a raise a d6",
    Hook.RIGS: "`/edge` rolls Repair to rig a small bomb or gun, which takes the turn",
    Hook.DRINKS: "`/edge` takes a drink. For an hour from the next round, Vigor is a step higher,"
    " a point of Wound penalty is ignored, and Agility, Smarts and their skills are at −1. Then "
    "it has a Fatigue for 4 hours",
    Hook.SECOND_TRY: "a reroll of its miss, even a critical failure, for Chi",
    Hook.FOILS: "a reroll of a hit on it, for Chi",
    Hook.CHI_DIE: "another d6 of unarmed damage, for Chi",
    Hook.STOMPS: "`/edge` stomps, with Athletics against each foe's Agility, for Strength damage",
    Hook.CRUSHES: "adds its Size to melee damage",
    Hook.BURROWS: "`/edge` sets its Stealth against a foe's Notice, as a free action",
    Hook.SPLITS: "once it is Wounded, a swarm's template is Small",
    Hook.LEAP_PARRY: "{signed} Parry until its next turn",
    Hook.CRAVES: "while it has the Deprived condition, it rolls Vigor each day or takes a Fatigue",
    Hook.DEPENDS: "while it has the Deprived condition, it takes a Fatigue each day, and dies a "
    "day after it collapses",
    Hook.BENNIES_FOR_BEASTS: "may give its Bennies to its animals, which are Extras on its side",
    Hook.BENNIES_FOR_SIDEKICK: "may give its Bennies to its sidekick",
    Hook.FEINT: "a foe resists its Fighting Tests with the worse of Agility and Smarts",
    Hook.RETORT: "resisting its foe's Taunt or Intimidation with a raise Distracts that foe",
    Hook.BOLSTER: "winning a Test ends Distracted or Vulnerable for one ally",
    Hook.PROVOKE: "a Taunt won with a raise puts the foe at {signed} against anyone else, until a "
    "Joker is dealt",
    Hook.RABBLE_ROUSER: "can Taunt or Intimidate a whole Medium template, as a limited action",
    Hook.INSPIRE: "can Support all its troops with one Battle roll, as a limited action",
    Hook.WORK_THE_ROOM: "can Support {number} allies with Persuasion or Performance, as a limited "
    "action",
    Hook.PUSH: "has an elemental's Push",
    Hook.WHIRLWIND: "has an elemental's Whirlwind",
    Hook.EXPOSED: "Parry 2",
    Hook.NO_RUN: "cannot run",
    Hook.FREE_AIM: "{signed} to a shot or a throw of one die",
    Hook.FREE_AIM_CANCELS: "or ignores {points} of range, cover, Scale, speed or a called shot",
    Hook.RAPID_FIRE: "Rate of Fire +1 with a repeating gun, on {number} of a turn's attacks",
    Hook.DOUBLE_TAP: "may make a double tap",
    Hook.NO_RECOIL: "no Recoil",
    Hook.AGILITY_SKILLS: "{signed} to Agility skills",
    Hook.STRENGTH_SKILLS: "{signed} to Strength skills",
    Hook.UNSEEN: "{signed} to attacks and other actions against it",
    Hook.SEES_MAGIC: "ignores {points} of magical concealment",
    Hook.DARKSIGHT: "ignores {points} of darkness",
    Hook.GLOWING: "its attackers ignore {points} of darkness",
    Hook.LIT: "no darkness on attacks against it",
    Hook.DARKENED: "{signed} for darkness on attacks by it and against it",
    Hook.HALF_RANGE: "range penalties halved",
    Hook.AREA_ARMOR: "{signed} Armor against templates",
    Hook.HAZARD: "{signed} to the damage of its hazard",
    Hook.INTANGIBLE: "only magical damage harms it",
    Hook.FLYING_PACE: "flies at Pace {number}",
    Hook.PACE_DOUBLED: "Pace doubled",
    Hook.RUN_DOUBLED: "running roll doubled",
    Hook.HALF_MOVE: "movement halved",
    Hook.MOVE_IS_ACTION: "moving takes an action",
    Hook.REPEATS: "may take the same action twice",
    Hook.QUICKENED: "redraws an Action Card under {number}",
    Hook.MIND_LINK: "rolls Smarts or is Shaken when a linked mind is Wounded",
    Hook.SOAKS_FOR_VEHICLE: "may Soak for a vehicle while driving it, with its skill at {signed}",
    Hook.STEADY: "no penalty for an unstable platform",
}
_WHEN = {
    When.BARE: "",
    When.JOKER: "on a Joker",
    When.LOW_CARD: "on a card of 5 or less",
    When.ACTION: "on an action",
    When.RUNNING: "when running",
    When.UNMOVED: "in a round without moving",
    When.FIRST_ACTION: "on the turn's first action",
    When.GENERAL: "",
    When.STEERING: "on Boating, Driving and Piloting",
    When.MELEE: "in melee",
    When.RANGED: "at range",
    When.DISTANT: "beyond 5 inches",
    When.TWO_HANDED: "with a two-handed weapon",
    When.ITS_WEAPON: "with the weapon named in its brackets",
    When.NO_SUCH_WEAPON: "(where the sheet names none that it carries)",
    When.ITS_TRAIT: "for the trait named in its brackets",
    When.WILD_ATTACK: "on a Wild Attack",
    When.SHOT_IN_MELEE: "for a shot in melee",
    When.AWARE: "(not against the Drop)",
    When.FOE_OPEN: "on a foe who is Vulnerable or caught by the Drop",
    When.FOE_GIANT: "on a foe 3 Sizes larger or more",
    When.STEELED: "where Brave counts too",
    When.ONCE_A_ROUND: "once a round",
}


def described(row: Feature) -> str:
    """What the bot does with a feature, in a few sentences."""
    rerolls = " or ".join(map(_roll, row.free_reroll))
    # A hook with no words here is one whose row explains it.
    worded = [bonus for bonus in row.bonus if not row.about or _has_words(bonus.on)]
    sentences = (
        _listed(each for each in worded if not each.ask),
        f"when gained in play, {steps}" if (steps := _stepped(row)) else "",
        "" if row.size_limit is None else f"it takes Size no further than {signed(row.size_limit)}",
        _technique(row.use) if row.use else "",
        f"a free reroll of {rerolls}" if rerolls else "",
        f"by Adjust, where it holds: {asks}"
        if (asks := _listed(each for each in worded if each.ask))
        else "",
        _alone(row),
        "a signed number in its name sets the amount" if row.rated else "",
        escape(row.about).removesuffix("."),
        f"yours to apply: {escape(row.left)}" if row.left else "",
    )
    said = " ".join(f"{capitalised(each)}." for each in sentences if each)
    return said or "It changes no roll."


def _stepped(row: Feature) -> str:
    return "; ".join(f"{_roll(step.on)}: {_steps(step.amount)}" for step in row.steps)


def _steps(amount: int) -> str:
    return f"{counted(abs(amount), 'step')} {'up' if amount > 0 else 'down'}"


def _alone(row: Feature) -> str:
    bare = [When.BARE in bonus.needs for bonus in row.bonus]
    which = "this holds" if all(bare) else "part of this holds"
    return f"{which} only where a sheet gives the name alone" if any(bare) else ""


def _has_words(on: str) -> bool:
    return on in _SAYS or on in _ROLLS or on in ROLLED or on not in list(Hook)


def _roll(on: str) -> str:
    return _ROLLS.get(on) or (on if on in list(Hook) else escape(on.title()))


def _listed(bonuses: Iterable[Bonus]) -> str:
    return "; ".join(dict.fromkeys(map(bonus_words, bonuses)))


def bonus_words(bonus: Bonus) -> str:
    amount, on = bonus.amount, bonus.on
    steps = _steps(amount)
    if on in _SAYS:
        words = _SAYS[on].format(
            signed=signed(amount),
            number=amount,
            times=amount + 1,
            steps="d4" if amount <= -_EVERY else steps,
            points="every point" if amount >= _EVERY else counted(amount, "point"),
        )
    elif on.endswith(" die") and on not in list(Hook):
        words = f"{_roll(on.removesuffix(' die'))} {steps}"
    elif amount == FAILS:
        words = f"{_roll(on)} fails"
    elif _has_words(on):
        words = f"{signed(amount)} to {_roll(on)}"
    else:
        words = on if amount == 1 else f"{on} {signed(amount)}"
    circumstances = (_WHEN.get(need, f"if {need}") for need in bonus.needs)
    return " ".join(
        filter(None, (words, ", ".join(filter(None, circumstances)), escape(bonus.ask)))
    )


def _technique(use: Technique) -> str:
    parts = (
        f"opens the {use.edge.rule} attack",
        use.dice and f"{counted(use.dice, 'more skill die', 'more skill dice')}",
        _listed(use.bonus),
        use.uses > 1 and f"{'any number of' if use.uses >= _EVERY else use.uses} times a round",
        use.spares_friends and "it spares allies",
        use.excludes and f"never in a round with {' or '.join(each.rule for each in use.excludes)}",
    )
    return "; ".join(part for part in parts if isinstance(part, str) and part)
