"""Attacks and movement: `plan` works one out, `rolling` rolls it, and `preview` gives its odds."""

from bot.rules.attack.command import Attack
from bot.rules.attack.fire import burn, ignite, quench
from bot.rules.attack.intent import Called, Intent, Maneuver, Spell
from bot.rules.attack.movement import Gait, Movement
from bot.rules.attack.plan import AttackPlan, plan_attack
from bot.rules.attack.preview import PreviewAttack
from bot.rules.attack.rolling import strike
from bot.rules.attack.situation import Situation, read_situation, situation_names
from bot.rules.features import AttackEdge
from bot.rules.play import Moment, Reaction
from bot.rules.templates import Template

__all__ = [
    "REACTIONS",
    "Attack",
    "AttackEdge",
    "AttackPlan",
    "Called",
    "Gait",
    "Intent",
    "Maneuver",
    "Movement",
    "PreviewAttack",
    "Situation",
    "Spell",
    "Template",
    "ignite",
    "plan_attack",
    "quench",
    "read_situation",
    "situation_names",
    "strike",
]

REACTIONS = (Reaction(Moment.TURN_BEGINS, burn),)
