"""A GM, two players and a stranger try every command and button, through the real client.

The GM runs one table and nothing of the server's. Each trial has a table of its own, at which
Ana is up, and a figure named Lurker is hidden.
"""

import discord
import pytest
from discord import AppCommandOptionType as OptionType

from bot.service.service import Service
from bot.terminal import slash
from tests.maps.files import picture
from tests.wholebot.night import game_night

ANYONE = ("gm", "ana", "bo", "stranger")
AT_THE_TABLE = ("gm", "ana", "bo")
OWNER = ("gm", "ana")
GM = ("gm",)
SERVER_GM = ("admin",)

SEATED = """
    gm /fight start edition:swade
    gm /fight add Ana player:ana wild:true traits:"fighting d8, strength d8, spirit d6, vigor d6,
       smarts d6, notice d6, healing d6, spellcasting d8" weapon:Str+d6
    gm /fight add Bo player:bo wild:true traits:"vigor d6, notice d6" parry:5 toughness:5
    gm /fight add Orc traits:"vigor d6" parry:5 toughness:5
    gm /fight add Lurker hidden:true
"""
DEALT = f"{SEATED}; .cards AS 5C 4C 3C; gm /fight deal"
DUEL = """
    gm /fight start edition:swade
    gm /fight add Ana player:ana wild:true traits:"fighting d12+9, strength d12+9" weapon:Str+d6
    gm /gm set Ana parry:30 toughness:50
    gm /fight add Lurker hidden:true traits:"fighting d4, strength d4, vigor d4" weapon:Str+d4
"""
UNITS = f"""{SEATED}
    gm /gm settings change_formation:true auto_morale:false
    gm /unit add Guards 9 formation:irregular side:party player:ana bloodthirsty:true
    gm /unit add Rebels 4 formation:formed side:foes
    .cards 6C 5C 4C 3C AS 2C; gm /fight deal
"""
MAPPED = f"{DEALT}; gm /map new"
HOLDING = f"{SEATED}; .cards AS; ana /draw keep:true"
HIT = f"{DEALT}; gm /damage Ana 9"
SHAKEN = f"{DEALT}; gm /gm set Ana shaken:true"
ALL_RED = f"""{DEALT}; gm /gm settings rule:white_chips value:0
    gm /gm settings rule:blue_chips value:0; gm /gm settings rule:coloured_bennies value:on
"""
CONVINCED = f"{DEALT}; gm /benny give Ana conviction:true; ana /benny conviction"
CASTER = f"{DEALT}; gm /gm set Ana power_points:10"
CAST = f"{CASTER}; .dice 7 1; ana /power cast Deflection"
HOLY = f"""{CASTER}; gm /gm settings edition:explorer
    gm /gm set Ana edges:"Holy Warrior"; gm /gm set Orc traits:"spirit d6"
"""
ASLEEP = f"{CASTER}; .dice 7 1 1 2; ana /power cast Slumber target:Ana; ana /power resist"
WALLED = f"{CASTER}; .dice 7 1; ana /power cast Barrier modifiers:damage"
BROKEN = f"{UNITS}; gm /unit morale Rebels result:broken"
THINNED = UNITS + "".join(f"; gm /unit losses Guards 1 cell:{cell}" for cell in (1, 2, 3))
OFFERED = f"{BROKEN}; gm /unit surrender Rebels 9 0 captor:Guards"
CAPTIVE = f"{OFFERED}; gm /unit quarter Rebels true"
FIRED = UNITS.replace("irregular", "formed") + "; gm /unit fire Guards Orc"
FIRED += "; gm /fight deal"

PARKED = f'{DEALT}; gm /fight add "Family car (starter)"'
DRIVING = f"{PARKED}; ana /vehicle board"

PACK = b'name = "Own"\nedge = [{ name = "Keen", bonus = [{ on = "notice" }] }]'

COMMANDS = [
    (ANYONE, "", "/roll s8"),
    (ANYONE, "", "/r s8"),
    (ANYONE, "", "/odds d6"),
    (ANYONE, "", "/help"),
    (ANYONE, "", '/rule "Wound Cap"'),
    (ANYONE, "", "/luck"),
    (ANYONE, "", "/forget"),
    (ANYONE, DEALT, "/fight show"),
    (ANYONE, DEALT, "/fight catchup"),
    (OWNER, DEALT, "/fight queue who:Ana"),
    (ANYONE, UNITS, "/unit show"),
    (ANYONE, "", "/fight start"),
    (("stranger",), f"{SEATED}", "/fight join Pip", ()),
    (ANYONE, "", "/macro save axe d8"),
    (ANYONE, "", "/macro list"),
    (ANYONE, "you /macro save axe d8", "/macro delete axe"),
    (ANYONE, "", "/sheet list"),
    (ANYONE, "", "/sheet paste"),
    (ANYONE, "", "/sheet import file"),
    (ANYONE, "", "/sheet new Pip"),
    (ANYONE, "you /sheet new Kit", "/sheet delete Kit"),
    (ANYONE, "you /sheet new Mo bestiary:false", "/sheet use Mo"),
    (GM, "gm /fight start; gm /sheet new Lich", "/sheet show Lich"),
    (GM, "gm /fight start; gm /sheet new Lich", "/sheet edit Lich pace:5"),
    (GM, "gm /fight start; gm /sheet new Lich", "/sheet export Lich"),
    (GM, "gm /fight start; gm /sheet new Lich", "/sheet portrait file:face name:Lich"),
    (AT_THE_TABLE, DEALT, "/damage Orc 3"),
    (OWNER, DEALT, "/attack Orc who:Ana"),
    (OWNER, DEALT, "/action defend who:Ana"),
    (OWNER, f"{DEALT}; gm /gm set Ana edges:McGyver", "/edge mcgyver who:Ana"),
    (OWNER, DEALT, "/move run who:Ana"),
    (OWNER, DEALT, "/trait notice who:Ana"),
    (OWNER, DEALT, "/next"),
    (OWNER, DEALT, "/hold Ana"),
    (OWNER, f"{DEALT}; ana /hold", "/act Ana"),
    (OWNER, DEALT, "/benny card Ana"),
    (OWNER, DEALT, "/benny spend Ana"),
    (OWNER, f"{ALL_RED}; .dice 2 3; ana /trait notice", "/benny chips add:red who:Ana"),
    (GM, ALL_RED, "/benny legend"),
    (OWNER, f"{DEALT}; gm /benny give Ana conviction:true", "/benny conviction Ana"),
    (OWNER, DEALT, "/condition Prone who:Ana"),
    (OWNER, DEALT, "/effect Keen mod:1 who:Ana"),
    (OWNER, DEALT, "/fatigue Ana"),
    (OWNER, DEALT, "/injury Ana"),
    (OWNER, DEALT, "/incapacitation Ana"),
    (OWNER, DEALT, "/orders soak:true who:Ana"),
    (OWNER, DEALT, "/lend bo who:Ana"),
    (OWNER, DEALT, "/fight remove Ana"),
    (OWNER, f"{SEATED}; gm /gm set Bo wounds:1", "/heal Bo who:Ana"),
    (OWNER, HIT, "/soak Ana"),
    (OWNER, SHAKEN, "/unshake Ana"),
    (OWNER, CASTER, "/power cast Armor who:Ana"),
    (OWNER, CASTER, "/power save Zap power:Bolt who:Ana"),
    (OWNER, CASTER, "/power list Ana"),
    (OWNER, f"{CASTER}; ana /power save Zap power:Bolt", "/power delete Zap who:Ana"),
    (OWNER, CASTER, "/power points Ana change:-1"),
    (OWNER, f"{CASTER}; .dice 7 1; ana /power cast Stun target:Ana", "/power resist Ana"),
    (OWNER, HOLY, "/power repel Orc who:Ana"),
    (OWNER, CAST, "/power maintain Deflection who:Ana"),
    (OWNER, CAST, "/power drop Deflection who:Ana"),
    (OWNER, ASLEEP, "/power shake who:Ana"),
    (OWNER, WALLED, "/power use Orc who:Ana"),
    (OWNER, UNITS, "/unit fire Guards Rebels"),
    (OWNER, UNITS, "/unit melee Guards Rebels"),
    (OWNER, UNITS, "/unit move Guards 2"),
    (OWNER, UNITS, "/unit formation Guards"),
    (OWNER, UNITS, '/unit regroup Guards sizes:"4, 5"'),
    (OWNER, UNITS, "/unit morale Guards"),
    (OWNER, FIRED, "/unit reload Guards"),
    (OWNER, BROKEN, "/unit intimidate Guards Rebels"),
    (OWNER, OFFERED, "/unit quarter Rebels true"),
    (OWNER, CAPTIVE, "/unit guard Rebels count:2"),
    (OWNER, CAPTIVE, "/unit free Rebels"),
    (GM, BROKEN, "/unit surrender Rebels 9 0 captor:Guards"),
    (GM, UNITS, "/unit losses Guards 1"),
    (GM, UNITS, "/unit remove Guards"),
    (GM, DEALT, "/unit add Band 3"),
    (GM, DEALT, "/benny give Ana"),
    (GM, DEALT, "/benny pool"),
    (GM, DEALT, "/benny reset"),
    (GM, DEALT, "/fight add Wolf"),
    (GM, DEALT, "/fight deal"),
    (OWNER, DEALT, "/fight play"),
    (GM, DEALT, "/fight end"),
    (GM, DEALT, "/fight light dim"),
    (GM, SEATED, "/fight surprise"),
    (GM, DEALT, "/gm ask notice"),
    (GM, DEALT, "/gm handover bo"),
    (GM, DEALT, "/gm hide Orc"),
    (GM, DEALT, "/gm reveal Lurker"),
    (GM, DEALT, "/gm log"),
    (GM, DEALT, "/gm prepare Ford names:Orc"),
    (GM, DUEL, "/gm forecast"),
    (GM, DEALT, "/gm screen"),
    (GM, DEALT, "/gm set Ana wounds:1"),
    (GM, DEALT, "/gm settings wound_cap:true"),
    (GM, DEALT, "/gm undo"),
    (GM, DEALT, "/scene task 4 3"),
    (GM, SEATED, "/scene quick"),
    (GM, SEATED, "/scene chase"),
    (OWNER, f"{SEATED}; gm /scene chase; gm /scene place Ana 2", "/scene maneuver evade who:Ana"),
    (GM, f"{SEATED}; gm /scene chase", "/scene place Orc 5"),
    (GM, SEATED, "/scene social Orc"),
    (GM, SEATED, "/scene interlude"),
    (GM, SEATED, "/scene battle 7 10"),
    (OWNER, f"{DEALT}; gm /scene task 4 3", "/scene roll notice who:Ana"),
    (GM, f"{DEALT}; gm /scene task 4 3", "/scene end"),
    (ANYONE, DEALT, "/draw"),
    (AT_THE_TABLE, DEALT, "/counter Alarm 1"),
    (OWNER, HOLDING, "/hand show Ana"),
    (OWNER, HOLDING, "/hand play AS who:Ana"),
    (OWNER, HOLDING, "/hand give AS Bo who:Ana"),
    (OWNER, HOLDING, "/hand discard AS who:Ana"),
    (GM, HOLDING, "/hand recall"),
    (GM, DEALT, "/map new"),
    (GM, MAPPED, "/map place Orc C4"),
    (GM, MAPPED, "/map mark cover C4"),
    (GM, MAPPED, "/map end"),
    (OWNER, MAPPED, "/go K9 who:Ana"),
    (("bo",), MAPPED, "/map show", ()),
    (GM, DEALT, "/pack list"),
    (GM, DEALT, "/pack import pack"),
    (GM, f"{DEALT}; gm /pack import pack", "/pack export Own"),
    (GM, f"{DEALT}; gm /pack import pack", "/pack remove Own"),
    (GM, f"{DEALT}; gm /gm undo", "/gm redo"),
    (OWNER, f"{DEALT}; .dice 2 3; ana /attack Orc", "/adjust mod:1 who:Ana"),
    (GM, f"{SEATED}; gm /fight end", "/gm time hours:1"),
    (GM, f"{SEATED}; gm /fight end", "/gm forage Ana"),
    (ANYONE, PARKED, "/vehicle show"),
    (OWNER, PARKED, "/vehicle board who:Ana"),
    (OWNER, DRIVING, "/vehicle leave Ana"),
    (OWNER, DRIVING, "/vehicle speed 30"),
    (OWNER, DRIVING, "/vehicle ram Orc who:Ana"),
    (OWNER, DRIVING, "/vehicle control"),
    (OWNER, f"{DRIVING}; gm /gm set car wounds:1; gm /fight end", "/vehicle repair who:Ana"),
    (GM, f"{SEATED}; gm /fight end", "/gm altitude 12000"),
    (GM, DEALT, "/gm hazard smoke"),
    (SERVER_GM, DEALT, "/gm export"),
    (SERVER_GM, f"{DEALT}; admin /gm export", "/gm restore file"),
    (SERVER_GM, DEALT, "/gm forget"),
    (SERVER_GM, DEALT, "/gm role"),
]

BUTTONS = [
    (ANYONE, "ana /roll s8", "Roll again"),
    (ANYONE, f"{UNITS}; ana /unit fire Guards Rebels", "Show dice"),
    (("stranger",), SEATED, "Join", ()),
    (OWNER, f"{SEATED}; ana /roll s8 secret:true", "Peek"),
    (("ana",), f"{SEATED}; .dice 2 3; ana /roll s8", "Benny"),
    (OWNER, f"{DEALT}; .dice 2 3; ana /attack Orc", "Benny"),
    (OWNER, f"{DEALT}; .dice 2 3; ana /attack Orc", "Adjust"),
    (GM, f"{DEALT}; .dice 2 3; ana /attack Orc; ana /adjust situation:wild", "Allow"),
    (GM, f"{DEALT}; .dice 2 3; ana /attack Orc; ana /adjust situation:wild", "Decline"),
    (OWNER, DEALT, "End turn"),
    (OWNER, DEALT, "Hold"),
    *((OWNER, DEALT, label) for label in ("Attack", "Cast", "Move", "More")),
    (OWNER, f"{DEALT}; ana /action declare actions:2; .dice 2 3; ana /attack Orc", "Again"),
    (OWNER, f"{DEALT}; ana /hold", "Act"),
    (OWNER, SHAKEN, "Unshake"),
    (OWNER, f"{SHAKEN}; .dice 2 3; ana /unshake", "Benny to act"),
    (OWNER, HIT, "Soak"),
    (OWNER, f"{DRIVING}; gm /damage car 11", "Roll for control"),
    (OWNER, HIT, "Take it"),
    (OWNER, OFFERED, "Accept"),
    (OWNER, OFFERED, "Refuse"),
    (("ana",), f"{SEATED}; gm /gm ask notice who:Ana", "Roll Notice"),
    (GM, f"{SEATED}; gm /gm ask notice", "GM: roll for the rest"),
    (GM, f"{DEALT}; gm /benny pool change:2; ana /damage Orc 9", "Soak for Orc"),
    (OWNER, f"{DEALT}; ana /hold; gm /next", "Interrupt"),
    (OWNER, f"{DEALT}; gm /damage Ana 13; .dice 2 3; ana /soak", "Soak again"),
    (OWNER, f"{CONVINCED}; .cards AS 5C 4C 3C; gm /fight deal", "Keep Conviction"),
    (OWNER, f"{CAST} rounds:2; .cards AS 5C 4C 3C; gm /fight deal", "Maintain"),
    (OWNER, f"{THINNED}; .cards 6C 5C 4C 3C AS 2C; gm /fight deal", "Regroup"),
    (GM, f"{DEALT}; gm /fight add Bat; ana /damage Bat 9", "Give"),
    (ANYONE, "you /sheet new Kit; you /sheet delete Kit", "Delete Kit"),
    (GM, SEATED, "Deal"),
    (GM, DEALT, "Deal new round"),
]


class Trial:
    def __init__(self, night, replies):
        self.night, self.replies = night, replies
        self.guild = guild = night.guild
        manager = guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        self.people = {
            **{name: getattr(night, name) for name in AT_THE_TABLE},
            "stranger": guild.add_member(night.env.create_user("sam")),
            "admin": guild.add_member(night.env.create_user("al"), roles=[manager]),
        }
        self.commands = slash.commands_of(night.bot.cogs.values())
        self.file = b"Pip\nAttributes: Agility d6, Vigor d6\n"

    async def set_table(self, scene, you):
        self.night.channel = self.guild.create_text_channel("table")
        for line in filter(
            None, map(str.strip, scene.replace(",\n", ",").replace(";", "\n").split("\n"))
        ):
            who, _, rest = line.partition(" ")
            if who in (".dice", ".cards"):
                self.night.fix(**{who[1:]: rest})
                continue
            reply = await self.say(you if who == "you" else who, rest)
            assert not reply.form, line
            assert not reply.refused or reply.messages[0].buttons, (line, reply)
            self.file = next((f.data for m in reply.messages for f in m.files), self.file)

    async def say(self, who, line):
        command, rest = slash.find_command(self.commands, line)
        convert = {
            OptionType.integer: int,
            OptionType.number: float,
            OptionType.boolean: "true".__eq__,
            OptionType.user: self.people.get,
            OptionType.attachment: lambda word: (
                "brought.txt",
                {"pack": PACK, "face": picture()}.get(word, self.file),
            ),
        }
        kinds = {option.display_name: option.type for option in command.parameters}
        given = slash.read_options(command, rest).items()
        options = {name: convert.get(kinds[name], str)(text) for name, text in given}
        self.result = await self.night.slash(self.people[who], command.qualified_name, **options)
        return self.replies[-1]

    async def press(self, who, label):
        member = self.people[who]
        offered = [
            (message, button.label)
            for message in self.night.channel.history(viewer=member)
            for row in message.components
            for button in row.children
            if button.label.startswith(label)
        ]
        exact = [each for each in offered if each[1] == label]
        self.result = await self.night.click(member, *(exact or offered)[-1])
        return self.replies[-1]

    async def state(self):
        return await self.night.bot.service.state(self.replies.caller)

    async def hold(self, attempt, what, scene, entitled, barred):
        if barred:
            await self.set_table(scene, "gm")
        for who in barred:
            before = await self.state()
            assert (await attempt(who, what)).refused, f"{who} may not"
            assert self.result.ephemeral
            assert await self.state() == before
        for who in entitled:
            if not barred or who != entitled[0]:
                await self.set_table(scene, who)
            reply = await attempt(who, what)
            assert not reply.refused, (who, reply.messages[0].text)
            assert self.result.ephemeral or not what.startswith("/gm")
            if what != "/gm reveal Lurker":
                assert "Lurker" not in self.seen_by_players()

    def seen_by_players(self):
        players = (self.people[name] for name in ("ana", "bo", "stranger"))
        messages = [
            each for player in players for each in self.night.channel.history(viewer=player)
        ]
        return repr([(each.content, [e.to_dict() for e in each.embeds]) for each in messages])


class Replies(list):
    caller = None


@pytest.fixture
def replies(monkeypatch):
    heard, answer = Replies(), Service._answer

    async def overheard(service, caller, source):
        heard.caller = caller
        heard.append(await answer(service, caller, source))
        return heard[-1]

    monkeypatch.setattr(Service, "_answer", overheard)
    return heard


def with_barred(rows):
    """Everyone who is not entitled is barred, unless the row says who is."""
    for entitled, scene, what, *named in rows:
        barred = named[0] if named else [who for who in ANYONE if who not in entitled]
        yield pytest.param(entitled, barred, scene, what, id=what)


@pytest.mark.parametrize(("entitled", "barred", "scene", "line"), list(with_barred(COMMANDS)))
async def test_a_command(tmp_path, replies, entitled, barred, scene, line):
    async with game_night(tmp_path) as night:
        trial = Trial(night, replies)
        await trial.hold(trial.say, line, scene, entitled, barred)


@pytest.mark.parametrize(("entitled", "barred", "scene", "label"), list(with_barred(BUTTONS)))
async def test_a_button(tmp_path, replies, entitled, barred, scene, label):
    async with game_night(tmp_path) as night:
        trial = Trial(night, replies)
        await trial.hold(trial.press, label, scene, entitled, barred)


async def test_every_command_is_tried(game):
    commands = game.terminal.commands
    tried = {slash.find_command(commands, row[2])[0].qualified_name for row in COMMANDS}
    assert tried == set(commands)


async def test_the_gm_of_one_table_is_a_player_at_another(tmp_path, replies):
    async with game_night(tmp_path) as night:
        trial = Trial(night, replies)
        await trial.set_table(DEALT, "gm")
        await trial.set_table("bo /fight start; bo /fight add Lurker hidden:true", "bo")
        assert (await trial.say("gm", "/gm screen")).refused
        assert not await night.gm.autocomplete(night.channel, "gm reveal", "who", "lu")
        assert await night.bo.autocomplete(night.channel, "gm reveal", "who", "lu")
