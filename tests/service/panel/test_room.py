"""A panel's buttons fit the row that its menus leave, and those that matter most stay."""

ARMED = 'traits:"fighting d8, strength d8" weapon:"Axe (Str+d8), Knife (Str+d4)"'


async def test_describe_gives_way_to_who_acts_when_there_are_two_ways_to_close(game, unpainted):
    await game(f"""
        /fight start edition:explorer
        /fight add Ana player:Ana parry:5 toughness:5
        /fight add Orc count:2 edges:"Charge In" {ARMED}
        /map new apart:8
        .cards 2C AS
        /fight deal
        .press Attack
    """)
    (panel,) = game.reply.messages
    labels = [button.label for button in panel.buttons]
    assert len(panel.menus) == 4
    assert labels[2:] == ["Do it anyway", "Modifier", "Who acts"], labels
