"""The pages of `/help`."""

from bot.render.hints import hint

TOUR = {
    "First fight": f"""\
**Wild Die** runs Savage Worlds here, and shows its sums.
1. {hint("fight start", names="Ana, Bo quick, 3 Orcs")} makes you this channel's GM.
2. Players press **Join**. You press **Deal**.
3. On a turn, press **Attack**, or type {hint("attack", target="Orc 1")}. Then **End turn**.

The bot asks for any numbers that it lacks. `/gm undo` takes back any step, and \
{hint("roll", dice="s8")} works at any time.
-# A free, unofficial fan project. Savage Worlds is a trademark of Pinnacle Entertainment Group, \
which has not endorsed it. You need the rulebook to play.""",
    "Dice": f"""\
**Dice**
{hint("roll", dice="s8")} a Wild Card's d8, with the Wild Die
{hint("roll", dice="e6")} an Extra's d6
{hint("roll", dice="s8+2 t6")} with a modifier, against 6
{hint("roll", dice="2d6!+1")} damage that aces
{hint("odds", dice="s8-2")} the exact chances
`/macro save` names a roll, and `/luck` checks your dice.""",
    "Players": f"""\
**Your hero**
`/sheet import` or `/sheet paste` reads a character, and `/fight join` brings it.
Your turn's buttons do everything: **Attack**, **Again**, **Cast**, **Move** and **More**.
After **Hold**, press **Act now** or **Interrupt**.
Under your roll, **Benny** rerolls it, and **Adjust** adds a modifier to the same dice.
To type instead: `/attack`, `/action`, `/move`, `/power`, `/heal`, or \
{hint("trait", trait="Notice")}.
Away? `/orders` Soaks for you, and `/lend` hands your hero to a friend.""",
    "GM": """\
**Running the table**
`/sheet paste` puts a stat block in your bestiary, and `/fight add` brings it on.
`/damage`, `/injury`, `/condition`, `/effect` and `/fatigue` cover whatever else happens.
`/draw` and `/counter` keep cards and counts for any other purpose.
`/gm hazard` runs falls, cold, smoke, poison and the rest.
`/benny reset` starts a game night. `/gm ask` calls for a roll from everyone.
`/scene` runs a Dramatic Task, an Interlude, a Mass Battle and the like.
`/gm screen` shows every number, `/gm set` changes one, and `/gm undo` steps back.
`/gm settings` picks the edition, the style of play and setting rules, and `/rule` explains them.
`/unit` runs Showdown troops. `/fight end` posts the recap, and `/gm export` saves everything.""",
}
