"""Attacks: `plan` works one out, `strike` rolls it, and `preview` gives its odds."""

from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Called, Intent, Maneuver, Spell
from bot.rules.attack.plan import AttackPlan, plan_attack
from bot.rules.attack.preview import PreviewAttack
from bot.rules.attack.situation import Situation, read_situation, situation_names
from bot.rules.basics.templates import Template
from bot.rules.content.features import AttackEdge

__all__ = [
    "Attack",
    "AttackEdge",
    "AttackPlan",
    "Called",
    "Intent",
    "Maneuver",
    "PreviewAttack",
    "Situation",
    "Spell",
    "Template",
    "plan_attack",
    "read_situation",
    "situation_names",
]
