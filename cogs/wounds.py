"""Damage, healing, conditions, and the two tables that follow a fall."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.damage.fatigue import ChangeFatigue
from bot.rules.damage.injury import RollInjury
from bot.rules.damage.manual_conditions import SetCondition, SetEffect
from bot.rules.damage.manual_damage import DealDamage, Incapacitate
from bot.rules.damage.shaken import Unshake
from bot.rules.powers.heal_command import Treat, Treatment
from bot.service.mending.bennies import Soak
from cogs.frontend import Commands
from cogs.options import (
    WHO,
    Changeable,
    ConditionName,
    EffectName,
    FigureName,
    FigureNames,
    LastsName,
    LocationName,
    Modifier,
    OneOf,
    OwnFigures,
    Rounds,
    Statistic,
    Word,
)

_WHOM = "Who it is on. Default: your hero, or for the GM whoever is up"


class Wounds(Commands):
    @app_commands.command(description="Deal damage from any cause, and follow it through")
    @describe(
        target="Who is hit. Dice are rolled anew for each",
        amount="A number, dice such as 2d6+1 (which ace), or the outcome: 2 wounds, shaken",
        ap="Armor Piercing",
        kind="Such as magic, fire, water or silver, for Weaknesses and Invulnerability",
        nonlethal="It knocks out, and does not kill",
        called="Where it lands, if it should injure",
        uncapped="GM: waive the Wound Cap for this hit",
        heavy="It comes from a Heavy Weapon",
    )
    async def damage(
        self,
        interaction: Interaction,
        target: FigureNames,
        amount: Word,
        ap: Statistic = 0,
        kind: Word | None = None,
        nonlethal: bool = False,
        called: LocationName | None = None,
        uncapped: bool = False,
        heavy: bool = False,
    ) -> None:
        move = DealDamage(target, amount, ap, kind, nonlethal, called, uncapped, heavy)
        await self.frontend.play(interaction, move)

    @app_commands.command(description="Spend a Benny to shrug off the Wounds just taken")
    @describe(who="Default: whichever of yours was just hit", take="Keep the Benny, and take it")
    async def soak(
        self, interaction: Interaction, who: OwnFigures | None = None, take: bool = False
    ) -> None:
        await self.frontend.play(interaction, Soak(who, take))

    @app_commands.command(description="Roll Spirit to recover from being Shaken")
    @describe(who=WHO, benny="Spend a Benny to recover at once, with no roll")
    async def unshake(
        self, interaction: Interaction, who: OwnFigures | None = None, benny: bool = False
    ) -> None:
        await self.frontend.play(interaction, Unshake(who, benny))

    @app_commands.command(description="Put on a condition such as Prone, or take it off")
    @describe(
        name="The condition",
        who=_WHOM,
        remove="Take it off",
        rounds="How long it lasts, in place of the rules' own ending",
    )
    async def condition(
        self,
        interaction: Interaction,
        name: ConditionName,
        who: OwnFigures | None = None,
        remove: bool = False,
        rounds: Rounds | None = None,
    ) -> None:
        await self.frontend.play(interaction, SetCondition(name, who, remove, rounds))

    @app_commands.command(description="Put on a named modifier that runs out by itself")
    @describe(
        name="What to call it, such as Blessed",
        who=_WHOM,
        mod="How much it adds or takes away. Without it, the name is only a reminder",
        on="What it changes, such as attacks, parry or notice. Default: all traits",
        rounds="How long it lasts, counting this round. Default: until removed",
        remove="Take it off",
    )
    async def effect(
        self,
        interaction: Interaction,
        name: EffectName,
        who: OwnFigures | None = None,
        mod: Modifier = 0,
        on: Changeable | None = None,
        rounds: Rounds | None = None,
        remove: bool = False,
    ) -> None:
        await self.frontend.play(interaction, SetEffect(name, who, mod, on, rounds, remove))

    @app_commands.command(description="Add levels of Fatigue, or take them away")
    @describe(who=_WHOM, levels="Default: 1. Use -1 to remove one", cause="Such as hunger or cold")
    async def fatigue(
        self,
        interaction: Interaction,
        who: OwnFigures | None = None,
        levels: Range[int, -3, 3] = 1,
        cause: Word | None = None,
    ) -> None:
        await self.frontend.play(interaction, ChangeFatigue(who, levels, cause or ""))

    @app_commands.command(description="Roll on the Injury Table")
    @describe(
        who="Who suffers it. Without a name this is a look-up, and changes nothing",
        location="Where a called shot landed, in place of the 2d6",
        roll="A 2d6 total that you rolled yourself",
        lasts="Default: until the Wounds heal, or permanent if there are none",
    )
    async def injury(
        self,
        interaction: Interaction,
        who: OwnFigures | None = None,
        location: LocationName | None = None,
        roll: Range[int, 2, 12] | None = None,
        lasts: LastsName | None = None,
    ) -> None:
        await self.frontend.play(interaction, RollInjury(who, location, roll, lasts))

    @app_commands.command(description="Roll for a Wild Card who has taken one Wound too many")
    @describe(
        who="Who falls. Without a name this is a look-up, and changes nothing",
        vigor="For a look-up, the die for Vigor and Spirit. Default: d6",
        nonlethal="The damage was nonlethal",
        called="Where a called shot landed",
    )
    async def incapacitation(
        self,
        interaction: Interaction,
        who: OwnFigures | None = None,
        vigor: Word = "d6",
        nonlethal: bool = False,
        called: LocationName | None = None,
    ) -> None:
        await self.frontend.play(interaction, Incapacitate(who, vigor, nonlethal, called))

    @app_commands.command(description="Heal Wounds, wake the unconscious or stabilise the dying")
    @describe(
        target="The patient",
        who="The healer. Default: your hero, or for the GM whoever is up",
        how="The Healing skill (default), the healing power, or a natural healing roll now",
        mod="Added to the roll",
        supplies="For the skill: whether the healer has a kit. Default: yes",
    )
    async def heal(
        self,
        interaction: Interaction,
        target: FigureName,
        who: OwnFigures | None = None,
        how: Annotated[Treatment, OneOf(Treatment)] = Treatment.SKILL,
        mod: Modifier = 0,
        supplies: bool | None = None,
    ) -> None:
        await self.frontend.play(interaction, Treat(target, who, how, mod, supplies))
