"""The pages of `/help`, and what a server is told when the bot arrives."""

from collections.abc import Iterable

from bot.render.hints import hint

WELCOME = "**Wild Die** runs Savage Worlds. To begin, use `/help` wherever you will play."

FIRST, START, PICK = "First fight", "Start a fight", "Pick a hero"
PACKS = "Packs"
_WAYS_IN = {
    START: f"The GM presses **{START}**, and gets ready-made foes.",
    PICK: f"A player presses **{PICK}**.",
}

_SMALL_PRINT = f"""\
{hint("roll", dice="s8")} works at any time.
-# A free, unofficial fan project. Savage Worlds is a trademark of Pinnacle Entertainment Group, \
which has not endorsed it. You need the rulebook to play."""

_OWN_FIGHT = f"""\
**Running the table**
{hint("fight start", names="Ana, Bo quick, 3 Orcs")} starts a fight of your own. Players press \
**Join**, and you press **Deal**. The bot asks for any numbers that it lacks."""

_DICE = f"""\
**Dice**
{hint("roll", dice="s8")} a Wild Card's d8, with the Wild Die
{hint("roll", dice="e6")} an Extra's d6
{hint("roll", dice="s8+2 t6")} with a modifier, against 6
{hint("roll", dice="2d6!+1")} damage that aces
{hint("odds", dice="s8-2")} the exact chances
`/macro save` names a roll, and `/luck` checks your dice."""

TOUR = {
    FIRST: f"On your turn, press **Attack**, **Roll** and **End turn**.\n{_SMALL_PRINT}",
    "Dice": _DICE,
    "Players": f"""\
**Your hero**
`/sheet import` or `/sheet paste` reads your own character, `/sheet new` makes one from a few \
dice, and `/fight join` brings it.
Your turn's buttons do everything: **Attack**, **Again**, **Cast**, **Move** and **More**.
After **Hold**, press **Act now** or **Interrupt**.
Under your roll, **Benny** rerolls it, and **Adjust** adds a modifier to the same dice.
To type instead: {hint("attack", target="Orc 1")}, `/action`, `/move`, `/power`, `/heal`, or \
{hint("trait", trait="Notice")}.
`/sheet show` gives your numbers, and `/rule` explains a rule, an Edge or a power.""",
    "GM": f"""\
{_OWN_FIGHT}
`/sheet paste` puts a stat block in your bestiary, and `/fight add` brings it on.
`/pack import` adds a whole setting: its Edges, powers, gear and creatures.
On a foe's turn, **Play for me** has the bot play it.
`/damage`, `/injury`, `/condition`, `/effect` and `/fatigue` cover whatever else happens.
`/benny reset` starts a game night, and `/gm ask` calls for a roll from everyone.
`/gm screen` shows every number, `/gm set` changes one, and `/gm undo` steps back.
`/gm settings` picks the edition, the style of play and setting rules.
`/fight end` posts the recap, and `/gm export` saves everything.""",
    "Maps": """\
**Maps**
A map measures range, cover, gang up, Pace and templates. It is always optional.
`/map new` lays out a blank field, or takes a picture or a Universal VTT file with its walls \
and doors. Its `fog` hides what the party has not seen.
`/map mark` adds walls and cover, and `/map place` puts figures anywhere.
A map stays from one fight to the next, until `/map end`.
On your turn, **Move** offers places to go, and `/go` takes a square or a figure.""",
    "Dungeons": f"""\
**A dungeon.** Have the heroes join, and set it up while no fight is on.
{hint("map new", fog=True)} takes a Universal VTT `file`, with its walls and doors. On a picture \
or a blank field, `/map mark` draws walls.
{hint("map place", who="party", at="A5")} is the way in. **Map** shows you every square's name.
{hint("fight add", name="Skeleton (starter)", count=3, at="K5")} stocks a room. They are secret \
until seen. Add `hidden` for an ambush.
{hint("map mark", what="trap", at="C4:C7")} stops the first hero to step there, and gives you \
buttons to spring it.
Players walk with **North**, **To a door** and **Open door**. For a lock, `/gm ask` calls for a \
roll. **More** has skills, healing, rest and a trap on the spot.
When foes come into sight, press **Start fight**. The other rooms stay stocked until `/map end`.""",
    "Powers": f"""\
**Powers**
A caster's sheet needs an arcane skill and these lines, which `/sheet paste` reads:
`Powers: Bolt, Healing, Fire Dart (bolt)`
`Power Points: 10`
On your turn, **Cast** shows each power with its cost, and rolls, pays and applies it.
Between fights, press **More** or type {hint("power cast", name="Healing", target="Bo")}.
The tracker counts points and rounds, and **Maintain** appears when a power is running out.
For a power that the bot does not know, it asks once what it is like. `/rule` explains the rest.""",
    "Guns": """\
**Guns and dynamite**
Write them in a sheet's Gear as a book does:
`Colt (Range 12/24/48, Damage 2d6+1, AP 1, Shots 6)`
`3 sticks of dynamite (Range 4/8/16, Damage 2d6)`
The tracker counts a Wild Card's shots and sticks. `/gm settings` can count everyone's.
With no map, pick range and cover under **Attack**. They are remembered for that target.
**Reload** is under **More**, or under **Attack** once a gun is empty. A fight's end loads all.
For dynamite with no map, pick everyone in the blast as a target.""",
    "Chases": f"""\
**A chase**, here on horseback after a coach
{hint("fight add", name="Stagecoach (starter)")}
{hint("fight add", name="Bandit (starter)", count=2)}
{hint("vehicle board", who="Bandits")} The first of them drives.
{hint("scene chase", riders="party")}
On foot, you need only foes and `/scene chase`. Its `fleeing` puts the party ahead.
On your turn, **Change Position** is a free roll to move along the cards. You can still \
**Attack**, at the range of the gap. **Maneuver** has Evade, Force, Ram, Board and Flee.
A side wins by stopping the other, or by Flee from a gap of 4. `/scene end` ends it sooner.""",
    "Scenes": f"""\
**Scenes**
The GM starts one, and its buttons do the rest. `/rule` explains each.
{hint("scene social", against="Barkeep d6")} a Social Conflict, against a Spirit of d6
`/scene task` a Dramatic Task
`/scene quick` a Quick Encounter
`/scene interlude` an Interlude
`/scene battle` a Mass Battle
`/gm hazard` runs falls, cold and poison, and `/gm time` lets days pass. \
`/draw` and `/counter` keep any other cards and counts.""",
    PACKS: """\
**Packs**
A pack is the GM's own Edges, Hindrances, gear, creatures and powers, in one text.
**Write a pack** opens a short one that works, with notes. Change it, and submit it.
For a long pack, edit the **Sample file** and send it with `/pack import`.
A sheet then needs only to name an Edge, a weapon or a power, and `/fight add` finds the creatures.
`/rule` shows how the bot read an entry, and `/pack list` lets you edit a pack.""",
    "Prepare": """\
**Before the night**
`/fight add` suggests ready-made creatures and vehicles, each marked “(starter)”.
`/gm prepare` keeps an encounter, with its map, for `/fight start`.
`/gm forecast` plays it many times against your party, and says how it tends to go.""",
    "Units": f"""\
**Showdown units** are Extras who act as one. The GM adds them, then starts the fight.
{hint("unit add", name="Redcoats", count=10, formation="formed", leader="Major")}
Add `player:` for a player's unit, whose `leader` may be a hero.
They are musketeers, unless your bestiary has their name. **Formed** units fire a volley every \
other turn, **Irregular** ones a shot for each three, and any others every turn.
On a unit's card, press **Command**, pick a target, and give one order.
Losses bring a morale roll. If it breaks them, the GM may press **Surrender**. Others can \
**Demand surrender**, under **Command** or a hero's **More**.
**End fight** rolls for the fallen. The party's units stay, and foes and prisoners leave.
`/rule` has Morale, Surrender and Prisoners.""",
    "By post": f"""\
**Play by post**
The GM types {hint("gm settings", style="post")}. The party's cards up to the next foe's then act \
in any order, and whoever holds up play for a day is reminded.
**Catch up** tells what you missed, with the buttons that wait for you.
**Queue turn** chooses your hero's or unit's next turn now, and the bot plays it on the card.
It also has the standing orders **Always Soak** and **Play on automatic**. `/orders` has more, \
and `/lend` hands your hero to a friend.
The GM can leave foes to the bot: {hint("orders", who="Orcs", automatic=True)}""",
    "Settings": f"""\
**The table's settings** are the GM's, and can change at any time.
{hint("gm settings", edition="explorer")} is Explorer's Edition with its errata, the default. \
`swade` is Adventure Edition.
{hint("gm settings", style="live")} has everything, with a button for each move. `post` is that, \
paced for play by post. `simple` is only dice, cards and Wounds.
`/gm settings` alone opens a panel with the setting rules, and `/rule` explains each.""",
}

SIMPLE_TOUR = {
    FIRST: f"On your turn, use `/attack` or `/roll`, and press **End turn**.\n{_SMALL_PRINT}",
    "Dice": _DICE,
    "Players": f"""\
**Your hero**
Press **Join** to take a card, and **End turn** when you have acted.
After **Hold**, press **Act now** or **Interrupt**.
Roll with `/roll`, `/attack` or {hint("trait", trait="Notice")}, and press **Benny** to reroll.
When you are hurt, press **Soak** or **Take it**. If you are Shaken, press **Unshake**.""",
    "GM": f"""\
{_OWN_FIGHT}
`/fight add` brings on more figures, and `/sheet paste` reads a stat block for them.
`/damage` deals a blow, and `/heal` mends it.
`/benny reset` starts a game night.
`/gm set` changes any number, `/gm undo` steps back, and `/fight end` posts the recap.
-# This table plays **simple**: dice, cards and Wounds. `/gm settings` changes that.""",
}


def first_page(text: str, ways_in: Iterable[str]) -> str:
    """The first page, with a line for each of these buttons."""
    lines = (_WAYS_IN[label] for label in ways_in)
    return "\n".join(("**Wild Die** runs Savage Worlds, and shows its sums.", *lines, text))
