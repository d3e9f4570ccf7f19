"""A night of scenes through the real client, played by pressing."""

from tests.wholebot.night import game_night

TRAITS = "spirit d8, vigor d8, fighting d8, repair d8, persuasion d8"


def told(night):
    return night.last(night.bo).content


async def test_a_night_of_scenes_needs_nothing_on_paper(tmp_path):
    async with game_night(tmp_path) as night:
        gm, ana, bo = night.gm, night.ana, night.bo
        for name, player in (("Ana", ana), ("Bo", bo)):
            await night.slash(player, "fight join", name=name, traits=TRAITS)

        await night.slash(gm, "scene interlude")
        for player, card in ((bo, "7H"), (ana, "KS")):
            night.fix(cards=card)
            await night.click(player, night.tracker, "Draw a card")
        assert "Victory" in told(night) and not night.channel.pinned_messages()

        await night.slash(gm, "scene social", against="Duchess d6")
        await night.click(bo, night.tracker, "Other trait or Support")
        await night.pick(bo, night.last(bo), "Support Ana")
        night.fix("5 1")
        await night.pick(bo, night.last(bo), "Persuasion d8")
        for dice in ("7 1 4", "8 1 1 5", "2 3 5"):
            night.fix(dice)
            await night.click(ana, night.tracker, "Roll Persuasion")
        assert "granted, at a price" in told(night)

        await night.slash(gm, "fight start", names="2 Thugs", edition="swade")
        night.fix(cards="9C 5D 3S")
        await night.slash(gm, "scene task", tokens=2, rounds=3, trait="Repair", name="The bomb")
        assert "Complication** for Ana" in night.tracked
        await night.restart()
        night.fix("5 2")
        await night.click(ana, night.tracker, "Roll Repair")
        assert "The bomb: lost" in told(night)
        night.fix("8 2 1")
        await night.click(ana, night.last(ana), "Benny")
        assert "The bomb: won" in told(night) and "Thug" in night.tracked
        await night.slash(gm, "fight end")

        await night.slash(gm, "scene battle", party=700, foes=1000, commander="Duchess d8")
        night.fix("6 2  4 1")
        await night.click(gm, night.tracker, "GM: roll for the rest")
        assert "party 7, foes 10" in night.tracked and "Duchess +2" in night.tracked
        night.fix("8 1 2  4 1  5 1")
        await night.click(gm, night.tracker, "Commanders roll")
        assert "Mass Battle: won" in told(night) and not night.channel.pinned_messages()

        await night.slash(gm, "fight show")
        assert told(night).count("Fatigued") == 2
