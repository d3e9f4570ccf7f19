"""Once the GM has added the figures, a whole fight is played without typing anything."""

import pytest

from tests.wholebot.night import game_night

ATTRIBUTES = "agility d8, smarts d6, spirit d6, strength d8, vigor d6, athletics d6"
FIGURES = (
    {"name": "Ana", "traits": f"{ATTRIBUTES}, fighting d8", "weapon": "Sabre (Str+d6)"},
    {"name": "Bo", "traits": f"{ATTRIBUTES}, shooting d8", "weapon": "Bow (12/24/48, 2d6)"},
    {"name": "Orc", "count": 2, "traits": f"{ATTRIBUTES}, fighting d6", "weapon": "Axe (Str+d6)"},
)
"""Everyone has Toughness 5. Ana has Parry 6, Bo 2, and the orcs 5."""

FIGHT = (
    # Who, what is pressed or picked, the dice that it throws, and what the table is then told.
    ("gm", "press Deal", "", "Round 1"),
    ("ana", "press Hold", "", "On Hold: Ana"),
    ("bo", "press Attack", "", ""),
    ("bo", "pick Orc 2", "", ""),
    ("bo", "press Roll", "2 3", "Bo misses Orc 2"),
    # 5 hits, and 4 + 5 is a raise over Toughness 5.
    ("bo", "press Benny", "5 1  4 5", "Orc 2 is out"),
    ("bo", "press End turn", "", "Up now: **Orc 1"),
    ("gm", "press Attack", "", ""),
    ("gm", "pick Bo", "", ""),
    # 5 hits Parry 2 with no raise, and 7 + 3 is one Wound.
    ("gm", "press Roll", "5  7 3", "Soak 1 Wound?"),
    ("bo", "press Soak", "5 2", "Bo Soaks it all"),
    ("ana", "press Act now", "", "Up now: **Ana"),
    ("ana", "press Attack", "", ""),
    ("ana", "press Roll", "4 2", "Ana misses Orc 1"),
    ("ana", "press Adjust", "", ""),
    # The same 4, with 2 more, reaches Parry 5.
    ("ana", "pick +2", "7 5", "Orc 1 is out"),
    # Each orc rolls Vigor for its Aftermath.
    ("gm", "press End fight", "2 5", "The fight is over"),
)
CARDS = "KS 9H 4C"
EDITIONS = pytest.mark.parametrize("edition", ["explorer", "swade"])


def controls(night, member):
    """Each button and menu that the member can see, the newest first, with its message."""
    for message in reversed(night.channel.history(viewer=member)):
        if not message.embeds or "Deal" in str(message.components):
            for row in message.components:
                yield from ((message, control) for control in row.children)


async def press(night, member, start):
    shown = ((m, c.label) for m, c in controls(night, member) if hasattr(c, "label"))
    message, label = next((m, label) for m, label in shown if label.startswith(start))
    await night.click(member, message, label)


async def pick(night, member, start):
    message, menu, value = next(
        (message, control, option.value)
        for message, control in controls(night, member)
        for option in getattr(control, "options", ())
        if option.label.startswith(start)
    )
    assert (await member.select(message, [value], custom_id=menu.custom_id)).acknowledged


@EDITIONS
async def test_in_discord(tmp_path, edition):
    async with game_night(tmp_path) as night:
        await night.slash(night.gm, "fight start", edition=edition)
        for figure, player in zip(FIGURES, (night.ana, night.bo, None), strict=True):
            await night.slash(
                night.gm, "fight add", **figure, **{"player": player} if player else {}
            )

        for place, (who, step, dice, told) in enumerate(FIGHT):
            before = {each.id for each in night.channel.history()}
            night.fix(dice, "" if place else CARDS)
            verb, label = step.split(maxsplit=1)
            await {"press": press, "pick": pick}[verb](night, getattr(night, who), label)
            new = [each.content for each in night.channel.history() if each.id not in before]
            assert told in "\n".join(new), step
            assert told or not new, step
        assert not night.env.errors and not night.chance.faces
        assert not night.channel.pinned_messages()


@EDITIONS
async def test_at_the_terminal(game, edition):
    await game(f"/fight start edition:{edition}\n.cards {CARDS}")
    for figure, player in zip(FIGURES, (" player:Ana", " player:Bo", ""), strict=True):
        await game("/fight add " + " ".join(f"{k}:{v}" for k, v in figure.items()) + player)

    for who, step, dice, told in FIGHT:
        printed = await game(f".as {'GM' if who == 'gm' else who.title()}\n.dice {dice}\n.{step}")
        assert told.replace("**", "") in printed, step

    state = await game.state()
    assert state["round"] == 0
    assert [(f["name"], f["wounds"], f["bennies"]) for f in state["figures"]] == [
        ("Ana", 0, 3),
        ("Bo", 0, 1),
    ]
