"""A change to a roll's modifiers, made after its dice have been seen."""

import re
from collections.abc import Collection, Sequence
from copy import deepcopy

from msgspec.structs import replace

from bot.rules.attack.heading import Attacked
from bot.rules.attack.intent import Called, Maneuver
from bot.rules.attack.situation import MAX_ITEMS, NO_COVER, Situation, read_situation
from bot.rules.basics.hint import Hint
from bot.rules.basics.names import items_in
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal, quoted
from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Tag
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Event, Noted, Who
from bot.rules.engine.play import Move, Play
from bot.rules.engine.tape import Roll, Tape, roll_key
from bot.rules.mending.course import Made, Step
from bot.rules.mending.unknowable import Claim, concerned
from bot.rules.movement.upkeep import SightFact
from bot.rules.rolls.damage_rolls import damage_key
from bot.rules.status.effects import EffectFact

MOST_ADDED = 50
EXAMPLE = Hint("adjust", mod=2)
_CHOSEN = ("rounds", "free", "charge", "thrown", "off_hand", "actions", "cooked", "fuse")
"""The parts of a `Situation` that somebody chooses, rather than finds."""
_OPTIONS: dict[str, tuple[str, Maneuver | Called | None]] = {
    "wild": ("maneuver", Maneuver.WILD),
    "desperate": ("maneuver", Maneuver.DESPERATE_2),
    "desperate 2": ("maneuver", Maneuver.DESPERATE_2),
    "desperate 4": ("maneuver", Maneuver.DESPERATE_4),
    "no wild": ("maneuver", None),
    "no desperate": ("maneuver", None),
    "no called": ("called", None),
    **{name: ("called", at) for at in Called for name in (at.value, f"called {at.value}")},
}
"""An attack's other options, as they are typed in an adjustment's `situation`."""
_DENIAL = re.compile(r"^no\s+", re.IGNORECASE)
_FILLER = {"attack", "shot", "to", "the"}


class Adjustment(Value, frozen=True):
    mod: int = 0
    damage: int = 0
    situation: str = ""

    @property
    def items(self) -> list[str]:
        return items_in(self.situation)


class Mended(Event, frozen=True):
    """The heading of a move that is told again: for a Benny, an adjustment, or an undo."""

    figures: tuple[Who, ...] = ()
    by: str = ""
    """The name of the player who adjusted it. Empty for the GM."""
    adjustment: Adjustment | None = None
    allowed: bool = False
    """Whether the player had to ask the GM."""
    restored: bool = False
    free: bool = False
    """Whether it was a free reroll."""
    price: str = ""
    """What else it was played again with, if not a Benny."""
    secret: bool = False
    """Whether the adjustment names a feature that the players may not know of."""


def first_rolls(play: Play) -> list[Roll]:
    """Each figure's first roll in a move. That is the one which its adjustments change."""
    first: dict[int, Roll] = {}
    for roll in play.rolls:
        first.setdefault(roll.who.id, roll)
    return list(first.values())


def has_situation(step: Step, figures: Collection[int]) -> bool:
    """Whether the move is an attack by one of these figures."""
    attack = attack_in(step.made.move)
    return hasattr(attack, "situation") and not step.play.acting.isdisjoint(figures)


_COMING_OUT = EffectFact.REVEALED, SightFact.IN_SIGHT


def attack_in(move: Move) -> Move:
    """The attack that ends a move on the map, or else the move itself."""
    return getattr(move, "attack", None) or move


def struck_from_hiding(move: Move, play: Play) -> list[Who]:
    """Those who struck from hiding or out of the fog, if nobody has said that they had the Drop."""
    revealed = {
        who.id
        for each in play.events
        if type(each) is Noted and each.fact in _COMING_OUT
        for who in (each.who, *each.group)
        if who
    }
    if not (revealed and hasattr(attack := attack_in(move), "situation")):
        return []
    if read_situation(attack.situation, play.book.edition).drop:
        return []
    seen = (each for each in play.events if isinstance(each, Attacked) and PLAYERS.hears(each))
    attackers = {who.id for each in seen for who in each.attackers} & revealed & play.acting
    return [roll.who for roll in first_rolls(play) if roll.who.id in attackers]


def threw_grenade(step: Step) -> bool:
    """Whether the move is a grenade's throw, which those whom it caught might answer."""
    attacks = (event for event in step.play.events if isinstance(event, Attacked))
    return hasattr(step.made.move, "situation") and any(
        weapon.called in attack.weapons and weapon.has(Tag.GRENADE)
        for attack in attacks
        for thrower in filter(None, (step.before.figure(who.id) for who in attack.attackers))
        for weapon in thrower.body.weapons
    )


def answers_grenade(step: Step, adjustment: Adjustment) -> bool:
    """Whether it says what is done about the move's grenade, and nothing else."""
    if adjustment.mod or adjustment.damage or len(adjustment.items) != 1:
        return False
    try:
        said = read_situation(_DENIAL.sub("", adjustment.items[0]), step.before.settings.edition)
    except Refusal:
        return False
    return said.fuse is not None and threw_grenade(step)


def held_back(play: Play) -> list[int]:
    """Those of a group who did not attack, as their foe had fallen. A mend may let them."""
    attacks = (event for event in play.events if isinstance(event, Attacked))
    rolled = {roll.who.id for roll in play.rolls}
    return [who.id for attack in attacks for who in attack.attackers if who.id not in rolled]


def claimed(item: str, claims: Sequence[Claim]) -> list[Claim]:
    """The claims that an item of an adjustment grants, or with “no” takes back."""
    return [claim for claim in claims if claim.answers_to(_DENIAL.sub("", item))]


def adjusted(
    step: Step, figures: Collection[int], adjustment: Adjustment, claims: Sequence[Claim] = ()
) -> Made:
    """The step's move with the adjustment added to these figures' rolls.

    `claims` are the unknowable bonuses that its items may name.
    """
    move, tape = step.made.move, deepcopy(step.made.tape)
    rolls = [roll for roll in first_rolls(step.play) if roll.who.id in figures]
    if not rolls:
        raise Refusal("That result has been replaced, and the roll is no longer part of it.")
    keys = [key for roll in rolls if roll.plan for key in (roll.key, *roll.sharers)]
    if plan := rolls[0].plan:
        keys += [roll_key(id, plan.trait, 1) for id in held_back(step.play) if id in figures]
    changes = [(key, adjustment.mod) for key in keys]
    changes += [(damage_key(id), adjustment.damage) for id in figures]
    for key, amount in changes:
        tape.adjusted[key] = tape.adjusted.get(key, 0) + amount
        if abs(tape.adjusted[key]) > MOST_ADDED:
            raise Refusal(f"A roll can be adjusted by {MOST_ADDED} at most, in all.")
    tape.adjusted = {key: amount for key, amount in tape.adjusted.items() if amount}

    if len(adjustment.items) > MAX_ITEMS:
        raise Refusal(f"A situation is limited to {MAX_ITEMS} items.")
    for item in adjustment.items:
        if named := claimed(item, claims):
            for claim in named:
                _rule_on(tape, claim, holds=not _DENIAL.match(item))
        elif has_situation(step, figures):
            move = _with_item(move, item, step.before.settings.edition)
        else:
            cause = "This roll has no situation that can be changed. Give it a plain modifier."
            raise Refusal(cause, EXAMPLE)
    return step.made._replace(move=move, tape=tape)


def _rule_on(tape: Tape, claim: Claim, *, holds: bool) -> None:
    ids, granted = {who.id for who in claim.bearers}, set(tape.granted.get(claim.bonus.name, ()))
    tape.granted[claim.bonus.name] = tuple(sorted(granted | ids if holds else granted - ids))


def why_ask_gm(step: Step, altered: Made) -> str:
    """Why a player's adjustment needs the GM's press. Empty if it does not."""
    edition = step.before.settings.edition
    if _choices(step.made.move, edition) != _choices(altered.move, edition):
        return "That is a choice to make before the roll"
    if any(who.veiled and not who.hidden for who in concerned(step.play)):
        return "The roll is against hidden numbers"
    return ""


def require_same_dice(was: Play, now: Play) -> None:
    """Refuse an adjustment that changes nothing, or that would have other dice thrown."""
    if list(was.events) == list(now.events):
        raise Refusal("That would change nothing about the roll.")
    old, new = was.rolls[0].plan, now.rolls[0].plan if now.rolls else None
    if _dice(old) != _dice(new):
        raise Refusal(
            "That would make it a roll of other dice, so it is no adjustment. "
            "The GM can undo the move.",
            Hint("gm undo"),
        )


def _dice(plan: TraitPlan | None) -> object:
    return plan and (plan.trait, plan.die.sides, plan.count, plan.wild)


def _choices(move: Move, edition: Edition) -> list[object]:
    move = attack_in(move)
    situation = read_situation(getattr(move, "situation", None), edition)
    options = [getattr(move, name, None) for name in ("maneuver", "called")]
    return options + [getattr(situation, name) for name in _CHOSEN]


def _with_item(move: Move, item: str, edition: Edition) -> Move:
    """The move with one more item, in place of any on the same matter. “No” only removes one."""
    if (attack := attack_in(move)) is not move:
        return replace(move, attack=_with_item(attack, item, edition))
    words = re.findall(r"[^\W_]+", item.lower())
    if "effort" in words and hasattr(move, "modifiers"):
        kept = [each for each in items_in(move.modifiers) if "effort" not in each.lower()]
        effort = [] if words[0] == "no" else [f"effort {words[-1] if words[-1].isdigit() else 1}"]
        return replace(move, modifiers=", ".join(kept + effort) or None)
    if option := _OPTIONS.get(" ".join(word for word in words if word not in _FILLER)):
        if not hasattr(move, option[0]):
            raise Refusal(f"{quoted(item)} is only for an attack with a weapon.")
        return replace(move, **dict([option]))

    removes = words[:1] == ["no"] and words[1:2] not in (["gang"], [])
    item = " ".join(words[1:]) if removes else item
    new = read_situation(item, edition)
    old = items_in(getattr(move, "situation", None))
    kept = [each for each in old if not _displaces(item, new, each, edition)]
    # Cover may have come from the panel or the map, so its absence has to be said.
    added = [NO_COVER] * (new.cover is not None) if removes else [item]
    return replace(move, situation=", ".join([*kept, *added]) or None)


def _displaces(item: str, meaning: Situation, old: str, edition: Edition) -> bool:
    try:
        return read_situation(f"{old}, {item}", edition) == meaning
    except Refusal:
        return True
