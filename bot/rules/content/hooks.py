"""The points at which an Edge, Hindrance, ability or condition can change the rules."""

from enum import StrEnum


class Hook(StrEnum):
    # Added to rolls. A trait's own name is such a key too.
    TRAITS = "all traits"
    ACTION = "actions"
    ATTACK = "attacks"
    IGNORE_PENALTIES = "penalties ignored"
    UNSHAKE = "unshake"
    UNSTUN = "unstun"
    SOAK = "soak"
    KNOCKOUT = "knockout"
    RESIST_WILL = "resisting tests of will"
    RESIST_ATHLETICS = "resisting athletics"
    RESIST_TAUNT = "resisting taunt"
    RESIST_INTIMIDATION = "resisting intimidation"
    RESIST_POWER = "resisting powers"
    RESIST_FATIGUE = "resisting fatigue"
    SUPPORT = "supporting"
    HEAL_POWER = "healing power"
    UNSKILLED_SMARTS = "unskilled smarts skills"
    ESCAPE = "escape"
    EVADE = "evasion"
    FEAR = "fear"
    FEAR_TABLE = "fear table"
    HEAL = "healing others"
    NATURAL_HEALING = "natural healing"
    REROLL = "trait reroll"
    DAMAGE = "damage"
    MELEE_DAMAGE = "melee damage"
    DAMAGE_REROLL = "damage reroll"
    GRAPPLE = "grappling"
    IGNORE_SCALE = "scale penalty ignored"

    # The dice that it rolls.
    WILD_DIE = "wild die steps"
    RAISE_DIE = "melee raise die steps"
    UNARMED_STEPS = "unarmed damage steps"
    EXTRA_DIE = "extra damage die"

    # Added for those whom it leads.
    TROOP_DAMAGE = "melee damage of troops"
    TROOP_TOUGHNESS = "toughness of troops"
    TROOP_SPIRIT = "spirit of troops"

    # Added to others' rolls against the figure.
    AGAINST = "actions against"
    ATTACKED = "attacks against"
    SHOT_AT = "ranged attacks against"
    DODGE = "dodge"
    GANGED_UP_ON = "gang up against"
    CAST_AT = "hostile powers against"
    MAGIC_DAMAGE = "magical damage taken"
    MAGIC_ARMOR = "armor against magic"
    SUPPORTED = "support from others"

    # Added to its numbers.
    PARRY = "parry"
    EXPOSED = "parry lost down to 2"
    TOUGHNESS = "toughness"
    ARMOR = "armor"
    SIZE = "size"
    POWER_POINTS = "power points"
    GEAR_STRENGTH = "strength steps for gear"
    WORN_STRENGTH = "strength steps for worn gear"
    PACE = "pace"
    RUN_DIE = "run die"
    RUNNING = "running roll"
    CHARISMA = "charisma"
    BENNIES = "bennies"
    IGNORE_WOUNDS = "wound penalties ignored"
    HERO_WOUNDS = "wild card wound limit"
    EXTRA_WOUNDS = "extra wound limit"
    CARDS = "cards drawn"
    SPARE_CARDS = "spare cards"
    RECHARGE = "recharge"
    MULTI_ACTION = "multi-action penalty ignored"
    EXTRACTION = "foes avoided on leaving melee"
    FLAMMABLE = "catching fire"

    # Guns.
    FREE_AIM = "free aim"
    FREE_AIM_CANCELS = "penalties that a free aim cancels"
    RAPID_FIRE = "rapid fire"
    DOUBLE_TAP = "double tap"
    NO_RECOIL = "no recoil"
    STEADY = "steady on a platform"

    # Had or not had.
    DOUBLE_DAMAGE = "double damage"
    QUICK = "quick"
    HESITANT = "hesitant"
    AMBIDEXTROUS = "ambidextrous"
    COMMAND = "command"
    GIVES_BENNIES = "gives bennies"
    HARD_TO_KILL = "hard to kill"
    HARDER_TO_KILL = "harder to kill"
    HARDY = "hardy"
    UNSTOPPABLE = "unstoppable"
    NO_VITALS = "no vitals"
    HEAVY_ARMOR = "heavy armor"
    HEAVY_WEAPONS = "heavy weapons"
    ARMED = "always armed"
    IMPROVISES = "fights with anything"
    LEADS_WILD_CARDS = "leads wild cards"
    BENNIES_FOR_TROOPS = "gives bennies to troops"
    LOW_LIGHT = "sees in low light"
    INFRAVISION = "sees warmth"
    NO_WARMTH = "no warmth"
    SWARM = "swarm"
    NO_BLEEDING = "never bleeds out"
    NO_NATURAL_HEALING = "no natural healing"
    NO_MEDICINE = "beyond the healing skill"
    REPAIRED = "mended by repair"
    FEARLESS = "fearless"
    BLOODTHIRSTY = "bloodthirsty"
    ACCLIMATED = "acclimated"
    FAST_HEALER = "fast healer"
    FAST_REGENERATION = "fast regeneration"
    SLOW_REGENERATION = "slow regeneration"
    WITCHCRAFT = "witchcraft"
    RAGES = "rages"
    ALWAYS_WILD = "always wild attacks"
    ONES_STRAY = "a fighting die of 1 hits a neighbour"
    BLOW_WITH_EACH_HAND = "a blow with each hand"
    SHOT_WITH_EACH_HAND = "a shot with each hand"
    PUSH = "push"
    WHIRLWIND = "whirlwind"
    CONVICTION = "conviction"
    ROLLS_TO_EXTRACT = "rolls agility to leave melee"
    CAUSES_FEAR = "causes fear"
    POISON = "poisons"
    PARALYSIS = "paralyzes"
    STUN = "stuns"
    NO_ACTIONS = "no actions"
    NO_PHYSICAL_ACTIONS = "no physical actions"
    NO_MOVE = "no movement"
    NO_RECOVERY = "no recovery from shaken"
    NO_RUN = "no running"


ROLLED = frozenset(
    (
        *(Hook.TRAITS, Hook.ACTION, Hook.ATTACK, Hook.IGNORE_PENALTIES),
        *(Hook.FREE_AIM, Hook.NO_RECOIL, Hook.STEADY),
        *(Hook.ATTACKED, Hook.SHOT_AT, Hook.DODGE, Hook.GRAPPLE, Hook.WILD_DIE, Hook.EXTRA_DIE),
        *(Hook.DAMAGE, Hook.MELEE_DAMAGE, Hook.DOUBLE_DAMAGE),
        *(Hook.UNSHAKE, Hook.UNSTUN, Hook.SOAK, Hook.KNOCKOUT, Hook.ESCAPE, Hook.EVADE),
        *(Hook.RESIST_WILL, Hook.RESIST_ATHLETICS, Hook.FEAR, Hook.HEAL, Hook.NATURAL_HEALING),
        *(Hook.RESIST_TAUNT, Hook.RESIST_INTIMIDATION, Hook.RESIST_POWER, Hook.RESIST_FATIGUE),
        *(Hook.SUPPORT, Hook.HEAL_POWER, Hook.UNSKILLED_SMARTS),
    )
)
"""The hooks that are asked for with a roll's `Occasion`, so that a bonus can depend on it."""
