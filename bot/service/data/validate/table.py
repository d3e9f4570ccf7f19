"""The counts of a table, and the ties between its fields, that the rules take for granted.

Decoding has checked only each field's type.
"""

from collections import Counter
from collections.abc import Iterator

from bot.rules.basics.cards import DECK
from bot.rules.basics.names import plain
from bot.rules.basics.settings import Settings
from bot.rules.basics.sheet import MAX_NAME
from bot.rules.basics.switches import SWITCHES
from bot.rules.content.conditions import Condition
from bot.rules.damage.injury import MAX_INJURIES
from bot.rules.damage.manual_conditions import MAX_EFFECTS
from bot.rules.damage.resolve import MAX_QUEUE, MOST_SEVERED
from bot.rules.engine.crews import vehicle_of
from bot.rules.field.squares import base
from bot.rules.figures.joining import MAX_CARD_GROUPS, MAX_FIGURES
from bot.rules.gm.table_packs import MAX_PACKS
from bot.rules.hazards.ordeals import is_possible
from bot.rules.movement.laying import Setting
from bot.rules.powers.casting import MAX_RUNNING
from bot.rules.powers.resisting import MAX_THREATS
from bot.rules.powers.shaking_off import grasps
from bot.rules.queueing import MOST_ACTIONS
from bot.rules.rolls.bennies import MAX_BENNIES, POOL
from bot.rules.rolls.pot import chips_of
from bot.rules.scene_running.kinds import KINDS
from bot.rules.state.chips import Chips, in_order
from bot.rules.state.damage_steps import Blow, Jolt
from bot.rules.state.effect import Source
from bot.rules.state.fight import Fight
from bot.rules.state.figure import FATIGUE_LIMIT, Figure
from bot.rules.state.poll import Poll
from bot.rules.state.props import LARGEST_COUNT, MAX_COUNTERS
from bot.rules.state.scene import Scene
from bot.rules.state.table import Table
from bot.rules.state.unit import MAX_UNITS
from bot.rules.state.vehicle import Craft
from bot.rules.vehicles.criticals import MOST_FAULTS
from bot.service.data.validate.field import check_field
from bot.service.data.validate.halts import stamps_of_free_attacks
from bot.service.data.validate.requiring import distinct, require, within
from bot.service.data.validate.values import check_values
from bot.sheets.packs.pack_limits import check_casting
from bot.store.exported import LARGEST_NUMBER

LONGEST_NAME = MAX_NAME + 20
"""Leaves room for a figure's number."""
MOST_WOUNDS = 20


def check_settings(settings: Settings) -> None:
    for name, switch in SWITCHES.items():
        if switch.most is not None:
            within(name, getattr(settings, name), switch.most)


def mend(table: Table) -> None:
    """Drop any interrupted turn of a group that has left, which play would pass over anyway."""
    if fight := table.fight:
        fight.interrupted = [
            card_group for card_group in fight.interrupted if fight.hand(card_group)
        ]


def check_table(table: Table, revision: int) -> None:
    check_settings(table.settings)
    within("the number of figures", len(table.figures), MAX_FIGURES)
    within(
        "the number of cards", len({figure.card_group for figure in table.present}), MAX_CARD_GROUPS
    )
    within("the number of units", len(table.units), MAX_UNITS)
    within("the number of packs", len(table.packs), MAX_PACKS + 1)  # And the one made in play.
    within("the GM's pool", table.pool, MAX_BENNIES)
    _chips("the GM's pool", chips_of(table, POOL), table.pool)
    within("the Legend chips", table.pot.legends if table.pot else 0, LARGEST_NUMBER)
    within("the clock", table.clock, LARGEST_NUMBER)
    within("the serial", table.serial, LARGEST_NUMBER)
    check_values("a table", table, set())

    ids = [each.id for each in table.figures] + [each.id for each in table.units]
    ids += [each.id for each in table.powers]
    distinct("id", ids)
    for id in (*ids, *(each.card_group for each in table.figures)):
        within("an id", id, table.serial, least=1)
    for stamp in _stamps(table):
        within("a step's stamp", stamp, revision)

    distinct("figure", (plain(figure.name) for figure in table.figures))
    for figure in table.figures:
        _figure(figure)
    if table.fight:
        _fight(table, table.fight)
    if table.scene:
        _scene(table, table.scene)
    if table.poll:
        _poll(table.poll)
    _props(table)
    _units(table)
    _vehicles(table)
    _powers(table)
    placed = [figure for figure in table.figures if figure.at is not None]
    if table.field:
        check_field(table.field, (base(figure).first for figure in placed))
    require(table.field or not placed, "a figure has a square, but its table has no map")
    unmet = (figure for figure in table.figures if figure.unmet)
    require(all(table.field and each.hidden for each in unmet), "an unmet foe waits in no fog")


def check_setting(setting: Setting) -> None:
    check_values("an encounter's map", setting, set())
    check_field(setting.field, (station.at for station in setting.stations))


def _stamps(table: Table) -> Iterator[int]:
    """The revisions of moves that the state records. Later moves must get higher ones."""
    steps = (step for figure in table.figures for step in figure.queue)
    yield from (step.asked for step in steps if not isinstance(step, Blow))
    yield from (grasp.owed for figure in table.figures for _, grasp in grasps(figure))
    yield from (unit.plea.asked for unit in table.units if unit.plea)
    yield from (table.fight.stamp, table.fight.decided) if table.fight else ()
    yield from (hand.ended for hand in table.fight.hands) if table.fight else ()
    yield table.poll.id if table.poll else 0
    yield table.scene.id if table.scene else 0
    yield from table.last_rolls.values()
    yield from (held.stamp for held in table.fight.castings) if table.fight else ()
    yield from stamps_of_free_attacks(table.fight) if table.fight else ()


def _name(name: str) -> None:
    require(plain(name) and len(name) <= LONGEST_NAME, "a name is empty or too long")


def _chips(holder: str, chips: Chips, bennies: int) -> None:
    sound = len(chips) <= max(bennies, 0) and chips == in_order(chips)
    require(sound, f"the chips of {holder} are out of order, or more than the Bennies")


def _figure(figure: Figure) -> None:
    _name(figure.name)
    _chips(figure.name, figure.chips, figure.bennies)
    counts = {
        "severed tentacles": (figure.severed, MOST_SEVERED),
        "Bennies": (figure.bennies, MAX_BENNIES),
        "Conviction": (figure.conviction, MAX_BENNIES),
        "Wounds": (len(figure.wounds), MOST_WOUNDS),
        "Fatigue": (len(figure.fatigue), FATIGUE_LIMIT + 1),
        "injuries": (len(figure.injuries), MAX_INJURIES),
        "effects": (len(figure.modifiers(Source.TABLE)), MAX_EFFECTS),
        "waiting hits": (len(figure.queue), 2 * MAX_QUEUE),
    }
    for what, (count, most) in counts.items():
        within(f"the {what} of {figure.name}", count, most)
    distinct("hazard", (each.key for each in figure.ordeals))
    for ordeal in figure.ordeals:
        require(is_possible(ordeal), f"{figure.name} is in a hazard that cannot run so")


def _vehicles(table: Table) -> None:
    creatures = {each.card_group for each in table.figures if not each.sheet.vehicle}
    for figure in table.figures:
        if figure.sheet.vehicle:
            alone = figure.card_group not in creatures and figure.unit is None
            require(alone and not (figure.wild or figure.shaken), "a vehicle is a creature too")
            within("a vehicle's faults", len(figure.craft.faults), MOST_FAULTS)
            within("a vehicle's speed", figure.craft.mph or 0, LARGEST_NUMBER)
        else:
            jolted = any(isinstance(step, Jolt) for step in figure.queue)
            require(figure.craft == Craft() and not jolted, "a creature has a vehicle's damage")
        if figure.has(Condition.ABOARD):
            vehicle = vehicle_of(table, figure)
            sound = vehicle and vehicle.sheet.vehicle and not figure.sheet.vehicle
            require(sound, "a figure is aboard something that is no vehicle")


def _fight(table: Table, fight: Fight) -> None:
    within("the round", fight.round, LARGEST_NUMBER)
    card_groups = [hand.card_group for hand in fight.hands]
    distinct("hand", card_groups)
    require(
        {figure.card_group for figure in table.present} == set(card_groups),
        "a hand lacks its figures",
    )
    require({fight.turn, *fight.interrupted} <= {None, *card_groups}, "the turn is nobody's")
    distinct("turn", fight.together)
    queued = Counter(action.figure for action in fight.queued)
    require(max(queued.values(), default=0) <= MOST_ACTIONS, "a queued turn is too long")
    require(not fight.together or fight.turn in fight.up, "the turn is with none who are up")
    held = [hand.card for hand in fight.hands if hand.card]
    held += [card for cards in fight.spare.values() for card in cards]
    distinct("card", held)
    require({*held, *fight.drawn} <= set(DECK), "a card is not one of the deck")


def _scene(table: Table, scene: Scene) -> None:
    kind = KINDS.get(scene.kind)
    require(kind and kind.check(scene), "a scene is of no known kind, or lacks its terms")
    require(scene.outcome or table.fight or not scene.dealt, "a scene has lost its cards")
    within("a scene's round", scene.round, scene.rounds or LARGEST_NUMBER, least=1)
    cards = {entry.card for entry in scene.entries}
    require(cards <= {None, *DECK}, "a card is not one of the deck")


def _poll(poll: Poll) -> None:
    answers = (each.figures for each in poll.answers)
    asked = all(figures and set(figures) <= set(poll.asked) for figures in answers)
    require(asked, "a roll was made by someone who was not asked for it")


def _props(table: Table) -> None:
    within("the number of counters", len(table.counters), MAX_COUNTERS)
    distinct("counter", (plain(each.name) for each in table.counters))
    for counter in table.counters:
        _name(counter.name)
        within("a counter", max(abs(counter.count), abs(counter.goal)), LARGEST_COUNT)
    held, drawn = [card for hand in table.deck.hands for card in hand.cards], table.deck.drawn
    distinct("card", held)
    distinct("card", drawn)
    require(set(held) <= set(drawn) <= set(DECK), "a card in a hand is not out of the deck")


def _units(table: Table) -> None:
    distinct("unit", (plain(unit.name) for unit in table.units))
    manned = {figure.unit for figure in table.figures if figure.unit is not None}
    require(manned == {unit.id for unit in table.units}, "a unit lacks its troops")
    for unit in table.units:
        _name(unit.name)
        within(f"the strength of {unit.name}", unit.strength, MAX_FIGURES, least=1)


def _powers(table: Table) -> None:
    within("the number of rolls to resist", len(table.threats), MAX_THREATS)
    within(
        "the number of the banished or swayed", len(table.banished + table.swayed), MAX_FIGURES * 2
    )
    for threat in table.threats:
        within("a casting's id", threat.working.id, table.serial, least=1)
        check_casting(table, threat.working.rule)
    for power in table.powers:
        running = sum(each.caster == power.caster for each in table.powers)
        within("the number of a caster's powers", running, MAX_RUNNING)
