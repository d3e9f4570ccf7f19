"""Checks that what players are shown of a map or a chase gives away no figure and no ground."""

import math

from msgspec.structs import replace

from bot.render.battlemap.board import Board, board_of
from bot.rules.field.fog import in_the_open
from bot.rules.state.field import Square
from bot.rules.state.figure import PARTY


def check(drawn_from, table):
    """Check a `Board` or a chase's `Lineup`, which is all that its picture is drawn from."""
    if isinstance(drawn_from, Board):
        _check_board(drawn_from, table)
    else:
        shown = {who.id for spot in drawn_from.spots for who in (spot.who, *spot.crew)}
        hidden = [each.name for each in table.figures if each.hidden and each.id in shown]
        assert not hidden, f"A secret reached a chase's picture: {hidden}"


def _check_board(board, table):
    field, figures = table.field, {each.name: each for each in table.figures}
    for token in board.tokens:
        figure = figures[token.name]
        own = figure.side == PARTY or figure.run_by is not None
        lit = own or any(map(field.shows, token.block.squares))
        assert lit and not figure.hidden, f"A secret reached a picture: {token.name}"

    ground = board.ground
    squares = [*ground.solid, *ground.cover, *ground.difficult, *ground.dark]
    squares += [each for each in board.window.squares if each not in board.unseen]
    points = [point for line in (*board.walls, *board.trails) for point in line]
    points += [door.middle for door, _ in board.doors]
    unseen = [each.name for each in squares if not field.shows(each)]
    unseen += [each for each in points if not _beside_the_seen(field, *each)]
    assert not unseen, f"A secret reached a picture: the ground at {unseen[:5]}"

    # A trap, or whoever is out of sight, must change nothing, not even the frame or a label.
    known = [each for each in table.figures if each.benched or in_the_open(field, each)]
    if len(known) < len(table.figures) or field.traps:
        bare, field = replace(table, figures=known), replace(field, traps=())
        twins = (board_of(bare, field, whole=whole) for whole in (False, True))
        assert board in twins, "A secret reached a picture: it differs without those out of sight"


def _beside_the_seen(field, x, y):
    near = [(x + across, y + down) for across in (-0.6, 0, 0.6) for down in (-0.6, 0, 0.6)]
    return any(field.shows(Square(math.floor(a), math.floor(b))) for a, b in near)
