"""Seeded play that mixes harm, powers, healing and time in any order."""

import random

import pytest

from bot.render.audience import Audience
from bot.render.story import story
from bot.render.views.powers import power_lines
from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.figures.start_and_end import BeginFight, EndFight
from bot.rules.powers.casting import CastPower
from bot.rules.powers.maintaining import DropPower, MaintainPower
from bot.rules.recovery.altitude import Altitude
from bot.rules.recovery.forage import Forage
from bot.rules.recovery.healing_skill import Heal
from bot.rules.recovery.passing_time import PassTime, TimeFact
from bot.rules.turns.initiative import EndTurn
from tests.rules.tabletop import GM, Tabletop

FIGURES = {
    "Ana": "Arcane Background (Witchcraft)",
    "Bo": "Fast Regeneration, Weakness (Fire)",
    "Cy": "Slow Regeneration, Harder to Kill",
}


def any_move(pick):
    who, target = pick([*FIGURES]), pick([*FIGURES, "Ally", "Spy"])
    return pick(
        [
            DealDamage(target, pick(["9", "25"]), kind=pick([None, "fire"])),
            ChangeFatigue(target, cause=pick(["", "hunger", "altitude"])),
            CastPower(pick(["Armor", "Bolt", "Healing", "Light"]), target, who),
            MaintainPower(who=who, automatic=pick([None, True])),
            DropPower(who=who),
            Heal(target, who),
            PassTime(1, pick([0, 1, 13]), pick([0, 0, 9]), pick([True, False])),
            Altitude("16000", pick([1, 30])),
            Forage(rations=pick([0, 3])),
            *(
                BeginFight(),
                EndTurn(),
                EndTurn(),
                EndTurn(),
                EndFight(),
                AnswerWait(benny=pick([True, False])),
            ),
        ]
    )


@pytest.mark.parametrize("edition", ["explorer", "swade"])
@pytest.mark.parametrize("seed", range(8))
def test_the_table_stays_sound_and_secrets_stay_kept(edition, seed):
    top, pick, chance = Tabletop(edition), random.Random(seed).choice, Fair(seed)
    for name, edges in FIGURES.items():
        top.hero(name, "faith d8, healing d8", edges=edges, bennies=2, power_points=10)
    top.add("Ally", side="party")
    top.add("Spy", side="party", wild=True, hidden=True)

    table = top.table
    for stamp in range(1, 80):
        try:
            play = apply(table, any_move(pick), GM, chance, stamp)
        except Refusal:
            continue
        assert play.table.clock >= table.clock
        assert TimeFact.HALTED_BY_LIMIT not in [getattr(each, "fact", None) for each in play.events]
        table = play.table
        for figure in table.figures:
            assert 0 <= figure.points_spent <= 10 and len(figure.fatigue) <= 3
            assert {each.power for each in figure.effects} <= {None, *(p.id for p in table.powers)}

        players = Audience()
        public = story(play.events, players) + power_lines(table, players) + players.aside
        assert "Spy" not in " ".join(public)
        story(play.events, Audience(gm=True))
