"""/gm: everything that is private to the GM. Discord wants one group's commands in one place."""

from typing import Annotated, Literal

from discord import Attachment, Interaction, Member, Role, app_commands
from discord.app_commands import Range, describe

from bot.rules.actions.party_roll import AskParty, AskSecretly
from bot.rules.basics.switches import OWN_OPTIONS, SWITCHES
from bot.rules.gm.concealing import Conceal
from bot.rules.gm.corrections import CorrectFigure
from bot.rules.recovery.altitude import Altitude
from bot.rules.recovery.endangering import Danger
from bot.rules.recovery.forage import Forage
from bot.rules.recovery.passing_time import PassTime
from bot.rules.state.poll import Fear
from bot.service.commands.fights.encounters import Prepare
from bot.service.commands.forecast import ShowForecast
from bot.service.commands.gm import ChooseGmRole, HandOver, SetFigure, ShowScreen, Undo
from bot.service.commands.hazards import RunHazard
from bot.service.commands.log import SaveLog, ShowLog
from bot.service.commands.typed_numbers import Typed
from bot.service.data.export_file import LARGEST_FILE
from bot.service.data.exporting import Export
from bot.service.data.forgetting import AskToForgetServer
from bot.service.data.restoring import Restore
from bot.service.panel.settings import ChangeSettings
from cogs.attachments import download
from cogs.frontend import Commands
from cogs.options import (
    NUMBERS,
    Bennies,
    Circumstances,
    EncounterName,
    FigureNames,
    HazardName,
    Line,
    Modifier,
    OneOf,
    Size,
    Statistic,
    SwitchName,
    SwitchValue,
    TraitName,
    Word,
    id_of,
)

Span = Range[int, 0, 100_000]
Percentage = Range[int, 0, 100]
Health = Literal["up", "incapacitated", "unconscious", "bleeding out", "dying", "dead"]


class GameMaster(Commands):
    gm = app_commands.Group(name="gm", description="The GM's own commands, answered privately")

    @gm.command(description="The whole table with every number, hidden figures included")
    async def screen(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, ShowScreen())

    @gm.command(description="Take back the last step, up to 50 times")
    async def undo(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, Undo())

    @gm.command(description="Bring back the step that was undone")
    async def redo(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, Undo(redo=True))

    @gm.command(description="Change any number or state of a figure")
    @describe(
        who="One figure or several",
        wounds="Wounds",
        fatigue="Levels of Fatigue",
        bennies="Its own Bennies",
        shaken="Whether it is Shaken",
        health="Whether it is up, or how it is down",
        lift_injury="An injury to end, such as Battered",
        card="Its Action Card, such as AS, 10H or JOKER",
        pace="Pace",
        size="Size",
        power_points="Power Points left. For a figure that has none, its maximum too",
        max_power_points="The most Power Points that it can have",
        name="A new name",
        side="party, foes, or a side of your own",
        wild="Whether it is a Wild Card",
        player="The player who runs it",
        **NUMBERS | {"edges": "A new list of Edges and abilities, or none"},
    )
    async def set(
        self,
        interaction: Interaction,
        who: FigureNames,
        wounds: Range[int, 0, 20] | None = None,
        fatigue: Range[int, 0, 3] | None = None,
        bennies: Bennies | None = None,
        shaken: bool | None = None,
        health: Health | None = None,
        lift_injury: Word | None = None,
        card: Word | None = None,
        parry: Statistic | None = None,
        toughness: Statistic | None = None,
        armor: Statistic | None = None,
        pace: Statistic | None = None,
        size: Size | None = None,
        traits: Line | None = None,
        edges: Line | None = None,
        weapon: Line | None = None,
        power_points: Statistic | None = None,
        name: Word | None = None,
        side: Word | None = None,
        wild: bool | None = None,
        player: Member | None = None,
        max_power_points: Statistic | None = None,
    ) -> None:
        correction = CorrectFigure(
            who,
            wounds=wounds,
            fatigue=fatigue,
            bennies=bennies,
            power_points=power_points,
            max_power_points=max_power_points,
            shaken=shaken,
            health=health,
            lift_injury=lift_injury,
            card=card,
            name=name,
            side=side,
            wild=wild,
            player=id_of(player),
        )
        typed = Typed(
            parry=parry,
            toughness=toughness,
            armor=armor,
            pace=pace,
            size=size,
            traits=traits,
            edges=edges,
            weapon=weapon,
        )
        await self.frontend.play(interaction, SetFigure(correction, typed))

    @gm.command(description="See this table's settings, or change some")
    @describe(
        rule="Any setting by name, such as Wound Cap. Some can be changed only so",
        value="What to set that rule to, such as on or off",
        **{name: SWITCHES[name].about for name in OWN_OPTIONS},
    )
    async def settings(
        self,
        interaction: Interaction,
        edition: Literal["explorer", "swade"] | None = None,
        rule: SwitchName | None = None,
        value: SwitchValue | None = None,
        wound_cap: bool | None = None,
        hide_numbers: bool | None = None,
        gritty_damage: bool | None = None,
        jokers_wild: bool | None = None,
        difficult_healing: bool | None = None,
        all_out_move: bool | None = None,
        desperate_attack: bool | None = None,
        stream_template: bool | None = None,
        defeat_the_caster: bool | None = None,
        high_altitude: bool | None = None,
        auto_morale: bool | None = None,
        morale_losses: Percentage | None = None,
        morale_strength: Percentage | None = None,
        morale_penalty: Range[int, 0, 10] | None = None,
        morale_command: Range[int, 0, 10] | None = None,
        change_formation: bool | None = None,
        remind_hours: Range[int, 0, 720] | None = None,
        style: Literal["live", "simple", "post"] | None = None,
        turn_pings: bool | None = None,
        strict_actions: bool | None = None,
        ammunition: Literal["off", "wild-cards", "everyone"] | None = None,
        bystanders: bool | None = None,
    ) -> None:
        given = locals()
        changes = {name: given[name] for name in OWN_OPTIONS if given[name] is not None}
        await self.frontend.play(interaction, ChangeSettings(changes, rule, value))

    @gm.command(description="Hide figures from the players")
    @describe(who="One figure or several", numbers="Hide only their numbers again")
    async def hide(self, interaction: Interaction, who: FigureNames, numbers: bool = False) -> None:
        await self.frontend.play(interaction, Conceal(who, hidden=True, numbers=numbers))

    @gm.command(description="Show hidden figures to the players, or only their numbers")
    @describe(who="One figure or several", numbers="Show their numbers despite hide_numbers")
    async def reveal(
        self, interaction: Interaction, who: FigureNames, numbers: bool = False
    ) -> None:
        await self.frontend.play(interaction, Conceal(who, hidden=False, numbers=numbers))

    @gm.command(description="Ask the party for a roll, with one button that each player presses")
    @describe(
        trait="Such as notice. A Fear check needs none",
        mod="Added to every roll",
        tn="The target number. Default: 4",
        fear="Make it a Fear check, with its table",
        who="Default: the whole party",
        secret="Roll for them at once, and tell only you",
    )
    async def ask(
        self,
        interaction: Interaction,
        trait: TraitName | None = None,
        mod: Modifier = 0,
        tn: Range[int, 1, 50] | None = None,
        fear: Annotated[Fear, OneOf(Fear)] | None = None,
        who: FigureNames | None = None,
        secret: bool = False,
    ) -> None:
        ask = AskSecretly if secret else AskParty
        await self.frontend.play(interaction, ask(trait, mod, tn, fear, who))

    @gm.command(description="Move this table's clock on, and see what follows")
    @describe(
        minutes="Minutes",
        hours="Hours",
        days="Days",
        resting="Whether the party rests. Default: yes",
        care="Added to natural healing, such as -2 for rough travel",
        fed="Whether the party has food and water. Default: yes",
    )
    async def time(
        self,
        interaction: Interaction,
        minutes: Span = 0,
        hours: Span = 0,
        days: Span = 0,
        resting: bool = True,
        care: Modifier = 0,
        fed: bool | None = None,
    ) -> None:
        await self.frontend.play(interaction, PassTime(minutes, hours, days, resting, care, fed))

    @gm.command(description="Run High Altitude for the party over a stretch of hours")
    @describe(
        height="In feet or metres, such as 12000 or 3500 m",
        hours="Default: 4, which is one roll",
        acclimated="Those who are used to it, or all",
        who="Default: the whole party",
    )
    async def altitude(
        self,
        interaction: Interaction,
        height: Word,
        hours: Span = 4,
        acclimated: FigureNames | None = None,
        who: FigureNames | None = None,
    ) -> None:
        await self.frontend.play(interaction, Altitude(height, hours, acclimated, who))

    @gm.command(description="Run a fall, cold, smoke, poison or another hazard, or end one")
    @describe(
        kind="Which hazard. /rule explains each",
        who="Default: the whole party",
        amount="A fall's height or a temperature, such as 30 ft, 10 F or 40 C",
        situation="Such as: winter gear, water, lethal, high voltage",
        mod="Added to the roll, or else to the damage",
        hours="Time that passes in it. Default: until its next roll",
        minutes="Added to the hours",
        rounds="Added to the hours",
        end="Take them out of it",
    )
    async def hazard(
        self,
        interaction: Interaction,
        kind: HazardName,
        who: FigureNames | None = None,
        amount: Word | None = None,
        situation: Circumstances | None = None,
        mod: Modifier = 0,
        hours: Span | None = None,
        minutes: Span | None = None,
        rounds: Span | None = None,
        end: bool = False,
    ) -> None:
        danger = Danger(kind, who, amount, situation, mod)
        await self.frontend.play(interaction, RunHazard(danger, hours, minutes, rounds, end))

    @gm.command(description="Run a day of living off the land: Survival, hunger and thirst")
    @describe(
        who="Who forages. Default: the party's best",
        mod="Added to the Survival rolls",
        rations="How many more are fed from stores",
        water="There is water to drink, whatever is found",
        first="Who eats first",
    )
    async def forage(
        self,
        interaction: Interaction,
        who: FigureNames | None = None,
        mod: Modifier = 0,
        rations: Range[int, 0, 400] = 0,
        water: bool = False,
        first: FigureNames | None = None,
    ) -> None:
        await self.frontend.play(interaction, Forage(who, mod, rations, water, first))

    @gm.command(description="Save an encounter for /fight start, or list the ones that you have")
    @describe(
        name="What to call it. Alone, it shows that encounter",
        names="Who is in it, such as: 4 Orcs, Troll wild, 2 Archers hidden",
        delete="Delete the encounter of that name",
        map="Keep this table's map with it, and where everyone stands. False drops its map",
    )
    async def prepare(
        self,
        interaction: Interaction,
        name: EncounterName | None = None,
        names: Line | None = None,
        delete: bool = False,
        map: bool | None = None,
    ) -> None:
        await self.frontend.play(interaction, Prepare(name, names, delete, map))

    @gm.command(description="Will this fight kill the party? Play it 400 times, changing nothing")
    @describe(
        names="Foes for the party, such as: 4 Orcs, Troll. Default: the fight on the table",
        encounter="One that you prepared with /gm prepare",
    )
    async def forecast(
        self,
        interaction: Interaction,
        names: Line | None = None,
        encounter: EncounterName | None = None,
    ) -> None:
        await self.frontend.play(interaction, ShowForecast(names, encounter))

    @gm.command(description="Who did what at this table, with the dice")
    @describe(
        file="Get it as a Markdown file of what the players were told",
        secrets="Get the file with your secrets in it too",
    )
    async def log(
        self, interaction: Interaction, file: bool = False, secrets: bool = False
    ) -> None:
        await self.frontend.play(interaction, SaveLog(secrets) if file or secrets else ShowLog())

    @gm.command(description="Hand this table to another GM")
    @describe(to="The new GM")
    async def handover(self, interaction: Interaction, to: Member) -> None:
        await self.frontend.play(interaction, HandOver(to.id, to.display_name))

    @gm.command(description="Manage Server: choose the role whose members are GMs everywhere")
    @describe(role="Leave it out for none")
    async def role(self, interaction: Interaction, role: Role | None = None) -> None:
        await self.frontend.play(
            interaction, ChooseGmRole(role.id, role.name) if role else ChooseGmRole()
        )

    @gm.command(description="Server GMs: all of this server's data, as one file")
    async def export(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, Export())

    @gm.command(description="Server GMs: replace all of this server's data with an export")
    @describe(file="A file from /gm export")
    async def restore(self, interaction: Interaction, file: Attachment) -> None:
        await self.frontend.play(
            interaction, Restore(file.size, await download(file, LARGEST_FILE))
        )

    @gm.command(description="Server GMs: delete all of this server's data, after a confirmation")
    async def forget(self, interaction: Interaction) -> None:
        await self.frontend.play(interaction, AskToForgetServer())
