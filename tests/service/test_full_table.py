"""The largest table that there can be still fits Discord's messages."""

from tests.random_play.invariants import check_sendable


async def test_a_full_table_with_the_longest_names_fits_discord(game):
    await game("/fight start edition:swade")
    for card_group in range(36):
        name = f"{'_*' * 27}{chr(97 + card_group % 26)}{chr(97 + card_group // 26)}"
        await game(f'/fight add "{name}" count:11 toughness:5 traits:"vigor d6, spirit d6"')
        await game(f'/effect "{"e" * 50}" who:"{name} 1, 3, 5, 7" mod:2 rounds:9')
        await game(f'/damage "{name} 2-9" 2d6')
    assert "36 cards" in await game.refused("/fight add One")
    for line in ("/fight deal", "/fight show", "/gm screen", "/gm undo", "/fight end"):
        await game(line)
        check_sendable(game.reply, game.reply.messages)
