"""A night of scenes through the real client, played by pressing."""

from tests.wholebot.night import game_night

TRAITS = "spirit d8, vigor d8, fighting d8, repair d8, persuasion d8, driving d8"


def told(night):
    return night.last(night.bo).content


async def test_a_night_of_scenes_needs_nothing_on_paper(tmp_path):
    async with game_night(tmp_path) as night:
        gm, ana, bo = night.gm, night.ana, night.bo
        for name, player in (("Ana", ana), ("Bo", bo)):
            await night.slash(player, "fight join", name=name, traits=TRAITS)

        await night.slash(gm, "scene interlude")
        await night.slash(gm, "gm settings", edition="swade")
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

        await night.slash(gm, "fight add", name="Thief", traits="driving d6")
        for car, crew in (("Sports car", "Ana, Bo"), ("Family car", "Thief")):
            await night.slash(gm, "fight add", name=car)
            await night.click(gm, night.last(gm), f"Use {car}")
            await night.slash(gm, "vehicle board", vehicle=car, who=crew)
        night.fix(cards="4H 9S KD 7C 2H JS 5D QC 8H  10H 6D")
        await night.slash(gm, "scene chase", fleeing=True, lead=3)
        night.fix("7 2")
        await night.click(ana, night.tracker, "Change Position")
        assert "gap 5" in night.tracked
        night.fix("5 2")
        await night.slash(ana, "scene maneuver", what="flee")
        assert "Chase: won" in told(night) and not night.channel.pinned_messages()
        await night.slash(gm, "fight remove", who="Thief, Family car, Sports car")

        await night.slash(gm, "fight start", names="2 Thugs")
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
