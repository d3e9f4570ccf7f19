"""Options thrown together at random are played or refused, and can always be told."""

import random

import pytest

from bot.render.audience import Audience
from bot.render.story import story
from bot.rules.apply import apply
from bot.rules.attack.attack import Attack
from bot.rules.attack.intent import Called, Maneuver
from bot.rules.attack.preview import PreviewAttack
from bot.rules.attack.situation import situation_names
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.templates import Template
from bot.rules.content.features import AttackEdge
from bot.rules.movement.running import ChangeGait, Gait
from bot.rules.turns.initiative import EndTurn
from tests.rules.attack.duel import EDITIONS, PISTOL, RIFLE, SWORD, Duel
from tests.rules.tabletop import GM

ARSENAL = (
    f"{SWORD}, {PISTOL}, {RIFLE}, Spear (Str+d6, 3/6/12), Grenade (5/10/20, 2d6, MBT), "
    "Flamer (2d6, Cone Template, may set alight), Anti-tank mine (4d6), Musket (2d8, Reload 1)"
)
WEAPONS = ("pistol", "rifle", "spear", "grenade", "flamer", "mine", "musket", "2d6", "unarmed", "0")
FIGURES = ("Ana", "Orc 1", "Orc 2-3", "Orcs", "Troll", "Troll, Orc 4", "Lurker, Troll")


def any_move(pick, edition):
    def sometimes(choices):
        return pick.choice(list(choices)) if pick.random() < 0.2 else None

    attack = Attack(
        pick.choice(FIGURES),
        pick.choice(FIGURES[:5]),
        pick.choice((*WEAPONS, *[None] * 8)),
        maneuver=sometimes(Maneuver),
        edge=sometimes(AttackEdge),
        called=sometimes(Called),
        situation=", ".join(pick.sample(situation_names(edition), pick.randrange(3))),
        shots=sometimes(range(1, 5)),
        template=sometimes(Template),
    )
    moved = ChangeGait(pick.choice(list(Gait)), attack.who)
    return pick.choices((attack, PreviewAttack(attack), moved, EndTurn()), (16, 1, 2, 2))[0]


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_attack_breaks_the_table_or_names_a_hidden_figure(edition):
    pick, dice, played = random.Random(1), Fair(1), 0
    for _ in range(40):
        edges = "Sweep, Frenzy, First Strike, Charge In, Berserk"
        duel = Duel(edition, ARSENAL, edges, orcs=4, hide_numbers=pick.random() < 0.5)
        duel.foe("Troll", weapon=ARSENAL, edges=f"{edges}, Fast Regeneration", wild=True, bennies=1)
        duel.foe("Lurker", hidden=True)
        table = duel.table
        for stamp in range(1, 20):
            move = any_move(pick, table.settings.edition)
            try:
                play = apply(table, move, GM, dice, stamp)
            except Refusal:
                continue
            table, played = play.table, played + 1
            assert story(play.events, Audience(gm=True))
            if table.figures[-1].hidden:
                assert "Lurker" not in "".join(story(play.events, Audience()))
    assert played > 150
