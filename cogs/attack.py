"""Attacks, and the movement that changes them."""

from typing import Annotated

from discord import Interaction, app_commands
from discord.app_commands import Range, describe

from bot.rules.attack.attack import Attack
from bot.rules.attack.firing import MAX_SHOTS
from bot.rules.attack.preview import PreviewAttack
from bot.rules.content.features import AttackEdge
from bot.rules.movement.running import ChangeGait, Gait
from cogs.frontend import Commands
from cogs.options import (
    NOTE,
    WHO,
    CalledName,
    FigureNames,
    ManeuverName,
    Modifier,
    Note,
    OneOf,
    OwnFigures,
    Situation,
    Statistic,
    TemplateName,
    WeaponName,
    Word,
)

EdgeName = Annotated[AttackEdge, OneOf(AttackEdge)]
GaitName = Annotated[Gait, OneOf(Gait)]
Shots = Range[int, 1, MAX_SHOTS]


class Attacks(Commands):
    @app_commands.command(description="Roll to hit, then damage, and follow it through")
    @describe(
        target="Who is attacked. Several, such as Orc 1-3, for a Sweep, template or group attack",
        who="Who attacks, such as Orc 1-4. Default: your hero, or for the GM whoever is up",
        weapon="From the sheet, or unarmed, or dice such as Str+d8. Default: the one last used",
        mod="Any other modifier to hit",
        maneuver="Wild: +2 to hit and damage, but open. Desperate: more to hit, less damage",
        edge="An Edge to use on this attack",
        called="A called shot",
        situation="A list, such as: long range, light cover, gang up 2, the drop, 2 actions",
        preview="Privately show the odds of each maneuver, and roll nothing",
        note=NOTE,
        nonlethal="Aim to knock out, and not to kill",
        shots="How many Shooting dice, up to the rate of fire",
        template="An area: a cone, a stream, or a small, medium or large burst",
        ap="Armor Piercing, in place of the weapon's",
        kind="Such as magic, fire or silver, if the weapon's name or notes do not say",
        uncapped="GM: waive the Wound Cap for this attack",
    )
    async def attack(
        self,
        interaction: Interaction,
        target: FigureNames,
        who: OwnFigures | None = None,
        weapon: WeaponName | None = None,
        mod: Modifier = 0,
        maneuver: ManeuverName | None = None,
        edge: EdgeName | None = None,
        called: CalledName | None = None,
        situation: Situation | None = None,
        preview: bool = False,
        note: Note | None = None,
        nonlethal: bool = False,
        shots: Shots | None = None,
        template: TemplateName | None = None,
        ap: Statistic | None = None,
        kind: Word | None = None,
        uncapped: bool = False,
    ) -> None:
        attack = Attack(
            target,
            who,
            weapon,
            mod=mod,
            maneuver=maneuver,
            edge=edge,
            called=called,
            situation=situation,
            note=note,
            nonlethal=nonlethal,
            shots=shots,
            template=template,
            ap=ap,
            kind=kind,
            uncapped=uncapped,
        )
        await self.frontend.play(interaction, PreviewAttack(attack) if preview else attack)

    @app_commands.command(description="Run, make an All-Out Move, drop prone or stand up")
    @describe(how="An All-Out Move is twice Pace and a run die, and the whole turn", who=WHO)
    async def move(
        self, interaction: Interaction, how: GaitName, who: OwnFigures | None = None
    ) -> None:
        await self.frontend.play(interaction, ChangeGait(how, who))
