"""Words for attacks and templates."""

from bot.render.audience import Audience
from bot.render.events.strikes import outcome_line, sums
from bot.render.hints import hint
from bot.render.layout import LoneAttack, WideAttack
from bot.render.markup import counted, escape, headline, signed, small
from bot.render.passages import Strike, Volley
from bot.render.roll_breakdown import plain_dice
from bot.render.words import Words
from bot.rules.attack.ammunition import AmmunitionFact
from bot.rules.attack.attack import LaidOpen, WeaponFact
from bot.rules.attack.bystanders import BystanderFact
from bot.rules.attack.chi import ChiFact
from bot.rules.attack.disarming import DisarmFact
from bot.rules.attack.events import AttackFact, Drifted
from bot.rules.attack.fanatics import FanaticFact
from bot.rules.attack.grenades import GrenadeFact
from bot.rules.attack.heading import Attacked
from bot.rules.attack.suppression import SuppressionFact
from bot.rules.attack.template_aiming import CLOCK_FACE

_BYSTANDERS = "The GM picks at random, beside the target or in line, and uses `/damage`."

WORDS = Words(
    {
        AttackFact.STRAYS: "Berserk: {who}'s blow hits a random neighbour. The GM picks whom.",
        AttackFact.ALREADY_OUT: "{who} is already out.",
        AttackFact.NO_VITALS: "{who} has no vitals, so the called shot adds no damage.",
        GrenadeFact.COOKED: "success, nobody has time to react",
        GrenadeFact.UNDERCOOKED: "failure, thrown too soon",
        GrenadeFact.IN_HAND: "The grenade goes off in {who}'s hand.",
        GrenadeFact.THROWN_BACK: "success, it lands by its thrower",
        GrenadeFact.FUMBLED: "failure, it goes off in hand",
        GrenadeFact.NOBODY_ABLE: "Nobody can get to the grenade in time.",
        GrenadeFact.COVERS: "{who} covers the grenade, and takes twice its dice.",
        AmmunitionFact.SPENT: "-# {who} uses {n} shots.",
        AmmunitionFact.LEFT: "-# {gun}: {n} of {full} shots left.",
        AmmunitionFact.EMPTY: "-# {gun} is empty. **Reload** takes {n} {unit}.",
        AmmunitionFact.SUPPLY_LEFT: "-# {gun}: {n} of {full} left.",
        AmmunitionFact.SUPPLY_GONE: "-# {who} has no {gun} left.",
        AmmunitionFact.FIRED_ANYWAY: "-# {who} fires anyway: by the count, {gun} held too little.",
        BystanderFact.STRAY_SHOT: "{who}'s shot hits a bystander. " + _BYSTANDERS,
        BystanderFact.STRAY_SHOTS: "{n} of {who}'s shots hit bystanders. " + _BYSTANDERS,
        SuppressionFact.SHELTERED: "-# {causes}: the total is {n} against {group}.",
        SuppressionFact.UNTOUCHED: "{group}: untouched.",
        SuppressionFact.DUCKS: "ducks",
        SuppressionFact.STANDS_FIRM: "stands firm",
        AttackFact.HEAD_COUNT: "-# With no map, a {template} catches {n}. "
        "Name them to choose others.",
        AttackFact.NO_AGILITY: "-# No Evasion is rolled for {group}, whose Agility is not known.",
        AttackFact.IDLE: "-# {group} cannot act.",
        AttackFact.SPARED: "{rule} spares {group}.",
        AttackFact.NO_TARGET_LEFT: "No target is left standing for {group}.",
        AttackFact.TOO_FAR: "-# No target is within reach of {group}.",
        AttackFact.RANGE_UNKNOWN: "-# The weapon's range is not known, so {n}\" counts as short.",
        AttackFact.NO_NUMBERS: "{who} is caught too, but lacks a number for it. Use `/damage`.",
        AttackFact.STRAYS_INTO: "{who}'s attack goes astray, and hits **{other}**.",
        WeaponFact.CAPPED: "-# Strength {strength} caps the weapon's {die}.",
        ChiFact.SPENT: "{who} spends this fight's {edge}.",
        FanaticFact.STEPS_IN: "**{who} takes the hit** for {other}.",
        DisarmFact.JARS: "{who} strikes the weapon, for {n} damage.",
        DisarmFact.DROPS: "drops the weapon",
        DisarmFact.REARMS: "-# {who} readies {weapon}, and is no longer Disarmed.",
        DisarmFact.KEEPS: "keeps hold of the weapon",
    }
)


def _means(attacked: Attacked, audience: Audience) -> str:
    """The weapons, and the rules that no modifier names. A weapon's dice may be a secret."""
    weapons = " and ".join(map(escape, attacked.weapons))
    secret = not all(map(audience.knows, attacked.attackers)) and any(map(str.isdigit, weapons))
    return " · ".join([weapons] * (not secret) + [*map(escape, attacked.rules)])


def _narration(attacked: Attacked) -> list[str]:
    return [f"> {escape(attacked.note)}"] if attacked.note else []


@WORDS.tells
def _lone_attack(event: LoneAttack, audience: Audience) -> list[str]:
    return [
        outcome_line(event.strike, audience),
        *_narration(event.attacked),
        *sums(event.strike, audience, _means(event.attacked, audience)),
    ]


def _tally(event: WideAttack) -> str:
    rolls = [each.swung for each in event.passages if isinstance(each, Volley)]
    # What a critical failure does to its own roller is no hit for the attack.
    fumblers = {each.who.id for each in rolls if each.roll.critical}
    strikes = (each for each in event.passages if isinstance(each, Strike))
    hits = sum(each.lands and each.who.id not in fumblers for each in strikes)
    if not hits and len(rolls) == 1 and rolls[0].roll.critical:
        return "critical failure"
    if not hits and rolls and all(each.placed is False for each in rolls):
        return "off target"
    return counted(hits, "hit") if hits else "no hits"


@WORDS.tells
def _wide_attack(event: WideAttack, audience: Audience) -> list[str]:
    attacked, means = event.attacked, _means(event.attacked, audience)
    verb = "attacks" if len(attacked.attackers) == 1 else "attack"
    attackers, targets = audience.names(attacked.attackers), audience.names(attacked.targets)
    if attacked.square:
        targets = f"{targets} at {attacked.square}" if targets else attacked.square
    return [
        headline(f"{attackers} {verb} {targets}: {_tally(event)}"),
        *_narration(attacked),
        *([small(means)] if means else []),
    ]


@WORDS.tells
def _drifted(event: Drifted, audience: Audience) -> list[str]:
    times = f", ×{event.times} for range" if event.times > 1 else ""
    cap = ", or half the way to the target if that is less" if event.distance is None else ""
    cut = f' · cut to half of {event.distance}"' if event.inches < event.rolled else ""
    way = f"It drifts **{event.inches}\"** toward **{event.hour} o'clock**{cap}"
    working = (
        f"-# {plain_dice(event.sides, event.faces)}{times} · d{CLOCK_FACE} [{event.hour}]{cut}"
    )
    victims = audience.names(event.victims) or "nobody in sight"
    if not (event.square or event.inches):
        return [f"It is too close to drift, and still catches {victims}.", working]
    if not event.square:
        return [f"{way}.", working, f"-# Use {_dealing(event, audience)} on anyone it lands on."]
    return [f"{way}, lands at **{event.square}**, and catches {victims}.", working]


def _dealing(event: Drifted, audience: Audience) -> str:
    if not (event.damage and audience.knows(event.who)):
        return "`/damage`"
    return hint("damage", amount=event.damage, **({"ap": event.ap} if event.ap else {}))


@WORDS.tells
def _laid_open(event: LaidOpen, audience: Audience) -> list[str]:
    price = f"at {signed(event.parry)} Parry until" if event.parry else "Vulnerable through"
    verb = "is" if len(event.attackers) == 1 else "are"
    return [f"-# Wild Attack: {audience.names(event.attackers)} {verb} {price} the next turn."]
