"""The roll to hit: its skill, its target number, and every modifier with its cause."""

from msgspec.structs import replace

from bot.rules.attack.intent import MANEUVERS, Edge, Intent
from bot.rules.attack.movement import RUNNING
from bot.rules.attack.situation import BANDS, COVERS
from bot.rules.attack.weapons import UNARMED, Arm, Use, is_unarmed, mounted
from bot.rules.checks import UNSKILLED, advantage, plan_trait
from bot.rules.dice import TARGET, Mod, TraitPlan, added
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.hooks import Hook
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.sheet import Die
from bot.rules.stats import MissingNumber
from bot.rules.table import Light

DROP = Mod("The Drop", 4)
EXTREME = 3
EXTREME_TIMES_LONG = 4
PRONE_COVER_FROM = 3
ONE_EYE_BEYOND = 5
MAIN_ARM = "right"
BURSTS = {2: Mod("Double tap", 1), 3: Mod("Three-round burst", 2)}
_BULK = {"small": -2, "large": 2, "huge": 4, "gargantuan": 4}


def plan_to_hit(
    play: Play, figure: Figure, arm: Arm, target: Figure | None, intent: Intent, dice: int
) -> TraitPlan:
    """With no `target`, the roll places a template."""
    hindrances = _hindrances(play, figure, arm, target, intent)
    mods = [
        *_own(play, figure, arm, intent),
        *(_melee(play, figure, arm, intent) if arm.melee else _ranged(intent, dice)),
        *hindrances,
        *_aim(play, figure, arm, intent, hindrances),
        _light(play, intent),
        *(_openings(play, figure, arm, target, intent) if target else []),
        *(intent.spell.mods if intent.spell else ()),
        Mod("Modifier", intent.mod),
    ]
    plan = plan_trait(
        play,
        figure,
        intent.spell.skill if intent.spell else _skill(play, figure, arm),
        *_hooks(arm, intent),
        mods=mods,
        target=parry_of(play, target, intent) if target and parried(arm, intent) else TARGET,
        count=dice,
        mishap=bool(intent.spell or (arm.melee and figure.effect("Berserk"))),
    )
    return _from_the_saddle(play, figure, plan) if arm.melee and mounted(figure, intent) else plan


def parried(arm: Arm, intent: Intent) -> bool:
    return arm.melee or (intent.situation.adjacent and not arm.template)


def is_prone(target: Figure, intent: Intent) -> bool:
    return intent.situation.prone or target.effect("Prone") is not None


def parry_of(play: Play, target: Figure, intent: Intent) -> int:
    parry = play.stats(target).parry
    if parry is None:
        raise MissingNumber(target, "parry")
    return max(parry - 2, 0) if intent.situation.prone and not target.effect("Prone") else parry


def band_of(play: Play, figure: Figure, arm: Arm, intent: Intent) -> int:
    """The place in `BANDS` of the range that was given; short, if none was."""
    weapon, inches, band = arm.weapon, intent.situation.inches, intent.situation.band or 0
    if arm.template and not arm.template.bursts:
        return 0
    if inches is not None:
        if not weapon.range:
            cause = f"The range of {weapon.name} is not known, so name the band."
            raise Refusal(cause, Hint("attack", target="Orc", situation="medium range"))
        limits = (*weapon.range, weapon.range[-1] * EXTREME_TIMES_LONG)
        band = sum(inches > limit for limit in limits)

    if band >= (EXTREME if arm.use is Use.THROWN else len(play.book.ranges)):
        raise Refusal(f"Range: that is farther than {weapon.name} can reach.")
    if band == EXTREME and not figure.effect("Aim"):
        raise Refusal(
            "Extreme range: the shot needs a turn of Aim first.", Hint("action", what="aim")
        )
    return band


def _skill(play: Play, figure: Figure, arm: Arm) -> str:
    """A sheet written for the other edition throws with the skill that it has."""
    if arm.melee:
        return "fighting"
    throwing = (play.book.throwing_skill, "throwing", "athletics")
    skills: tuple[str, ...] = throwing if arm.use is Use.THROWN else ("shooting",)
    if arm.template and not arm.template.bursts:
        skills = ("shooting", *throwing)
    return next((skill for skill in skills if skill in figure.sheet.skills), skills[0])


def _hooks(arm: Arm, intent: Intent) -> list[Hook]:
    applies = {
        Hook.ATTACK: True,
        Hook.ACTION: not intent.free,
        Hook.TWO_HANDS: arm.weapon.two_hands,
        Hook.RANGED: not arm.melee,
        Hook.DISTANT: not arm.melee and not _within(intent, ONE_EYE_BEYOND),
    }
    return [hook for hook, counts in applies.items() if counts]


def _within(intent: Intent, inches: int) -> bool:
    given = intent.situation.inches
    return intent.situation.adjacent or (given is not None and given <= inches)


def _from_the_saddle(play: Play, figure: Figure, plan: TraitPlan) -> TraitPlan:
    riding = play.stats(figure).die("riding")
    if UNSKILLED in plan.mods or (riding is None and figure.quick):
        return plan
    if riding is None:
        return replace(plan, trait="riding", die=Die(4), mods=(UNSKILLED, *plan.mods))
    lower = (riding.sides, riding.bonus) < (plan.die.sides, plan.die.bonus)
    return replace(plan, trait="riding", die=riding) if lower else plan


def _own(play: Play, figure: Figure, arm: Arm, intent: Intent) -> list[Mod]:
    """What the attacker brings to any attack. What the turn already counts is not counted twice."""
    situation, mods = intent.situation, [Mod(arm.weapon.name, arm.weapon.to_hit)]
    if not intent.free:
        if not figure.effect("Multi-action"):
            mods.append(Mod(f"{situation.actions} actions", -2 * (situation.actions - 1)))
        if situation.running and not figure.effect(RUNNING) and intent.edge is not Edge.CHARGE_IN:
            mods.append(Mod(RUNNING, -2))

    maimed = not arm.weapon.natural and any(hurt.side == MAIN_ARM for hurt in figure.injuries)
    if (situation.off_hand or maimed) and not play.stats(figure).has(Hook.AMBIDEXTROUS):
        mods.append(Mod("Off hand", -2))
    return mods


def _melee(play: Play, figure: Figure, arm: Arm, intent: Intent) -> list[Mod]:
    stats, mods = play.stats(figure), []
    if intent.maneuver:
        trade = MANEUVERS[intent.maneuver]
        mods.append(Mod(trade.rule, trade.to_hit))
    if intent.edge:
        two_handed = arm.weapon.two_hands and stats.has(Hook.SWEEP_TWO_HANDED)
        prices = {
            Edge.SWEEP: 0 if two_handed else stats.total(Hook.SWEEP),
            Edge.FRENZY: stats.total(Hook.FRENZY),
            Edge.CHARGE_IN: -2,
        }
        mods.append(Mod(intent.edge.rule, prices.get(intent.edge, 0)))
    if intent.nonlethal and arm.edged and not arm.weapon.nonlethal:
        mods.append(Mod("Nonlethal", -1))
    return [*mods, Mod("Gang up", intent.situation.gang_up or 0)]


def _ranged(intent: Intent, dice: int) -> list[Mod]:
    situation = intent.situation
    return [
        Mod("Recoil", -2 if dice > 1 and not intent.spell else 0),
        Mod("Unstable platform", -2 if situation.unstable else 0),
        *([BURSTS[situation.rounds]] if situation.rounds > 1 else []),
    ]


def _hindrances(
    play: Play, figure: Figure, arm: Arm, target: Figure | None, intent: Intent
) -> list[Mod]:
    """Range, cover, the called shot and Scale: what Aim can make up for."""
    mods = []
    if not arm.melee:
        band = band_of(play, figure, arm, intent)
        mods.append(Mod(BANDS[band], play.book.ranges[band]))
    if target:
        mods += _cover(play, arm, target, intent)
        mods += [Mod(f"Called shot ({intent.called})", intent.spot.to_hit)]
        mods += [_bulk(play, figure, target)]
    return mods


def _cover(play: Play, arm: Arm, target: Figure, intent: Intent) -> list[Mod]:
    """The best of those that do not add together."""
    book, cover = play.book, intent.situation.cover
    covers = [] if cover is None else [Mod(COVERS[cover], book.cover[cover])]
    if not arm.melee:
        if is_prone(target, intent) and not _within(intent, PRONE_COVER_FROM - 1):
            covers.append(Mod("Prone target", book.prone_cover))
        covers += play.stats(target).mods(Hook.DODGE)
    return sorted(covers, key=lambda mod: mod.amount)[:1]


def _bulk(play: Play, figure: Figure, target: Figure) -> Mod:
    scale = play.stats(target).scale
    if play.book.relative_scale:
        return Mod("Scale", scale - play.stats(figure).scale)
    labels = (ability.name.lower() for ability in target.sheet.abilities)
    by_size = min(max(scale, _BULK["small"]), _BULK["huge"])
    return Mod("Size", next((_BULK[label] for label in labels if label in _BULK), by_size))


def _aim(play: Play, figure: Figure, arm: Arm, intent: Intent, hindrances: list[Mod]) -> list[Mod]:
    # At extreme range the Aim is spent on making the shot possible.
    if arm.melee or not figure.effect("Aim") or band_of(play, figure, arm, intent) == EXTREME:
        return []
    penalties = -added(mod for mod in hindrances if mod.amount < 0)
    return [Mod("Aim", max(2, min(penalties, play.book.aim_cancels)))]


def _light(play: Play, intent: Intent) -> Mod:
    light = intent.situation.light or play.table.light
    penalties = dict(zip(Light, (0, *play.book.light), strict=True))
    return Mod(light.value.capitalize(), penalties[light])


def _openings(play: Play, figure: Figure, arm: Arm, target: Figure, intent: Intent) -> list[Mod]:
    """What the target's state gives away, or takes."""
    situation = intent.situation
    mods = [*advantage(play, figure, target), *play.stats(target).mods(Hook.ATTACKED)]
    unarmed = situation.unarmed_defender
    if not arm.melee:
        mods += play.stats(target).mods(Hook.SHOT_AT)
    elif arm.weapon != UNARMED and (is_unarmed(target) if unarmed is None else unarmed):
        mods.append(Mod("Unarmed defender", 2))

    if not situation.drop:
        return mods
    lesser = ("Vulnerable", "Unarmed defender") if play.book.drop_stands_alone else ()
    return [DROP, *(mod for mod in mods if mod.cause not in lesser)]
