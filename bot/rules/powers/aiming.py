"""Whom and what a casting is aimed at, and whether that is within its range."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from bot.rules.attack.engagement import engage
from bot.rules.attack.intent import Intent, Spell
from bot.rules.attack.pursuit import at_gap
from bot.rules.attack.reach import gap_between, inches_to
from bot.rules.attack.situation import BANDS, Situation, read_situation
from bot.rules.attack.template_aiming import Found
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod
from bot.rules.basics.sheet import ATTRIBUTES, Damage, Weapon
from bot.rules.content.power_rules import Aim, Feat, PowerRule, Reach
from bot.rules.engine import figure_lookup
from bot.rules.engine.figure_lookup import NoHero, Ref
from bot.rules.engine.view import View
from bot.rules.field.measuring import on_map
from bot.rules.field.squares import block_named
from bot.rules.movement.mapping import named_block
from bot.rules.powers.arcane_skills import arcane_skill, own_arcane_skill
from bot.rules.powers.barriers import require_room
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.countering import held_casting
from bot.rules.powers.dispelling import dispelled
from bot.rules.powers.flinging import plan_teleport
from bot.rules.powers.healing import require_remedy
from bot.rules.powers.misfit import Misfit
from bot.rules.powers.modifiers import choose, times_bought
from bot.rules.powers.ranging import require_in_range, within_range
from bot.rules.state.field import Area, Block, Square
from bot.rules.state.figure import Figure

MAX_TARGETS = 20
_TIMES_SMARTS = {Reach.SMARTS: 1, Reach.SMARTS_2: 2, Reach.SMARTS_5: 5}


class Aiming(NamedTuple):
    targets: list[Figure]
    mods: tuple[Mod, ...] = ()
    """What the aim adds to the casting roll."""
    subjects: tuple[int, ...] = ()
    """As on a `Working`."""
    unseen: tuple[Figure, ...] = ()
    """Hidden figures whom a template finds on the map."""
    area: Area | None = None
    destination: Square | None = None
    wall: Block | None = None

    @property
    def source(self) -> Block | None:
        """The square, or the four around a corner, that a burst is centred on."""
        if self.area is None or not self.area.template.bursts:
            return None
        x, y = self.area.origin
        return Block(Square(math.ceil(x) - 1, math.ceil(y) - 1), Square(int(x), int(y)))


def named_target(rule: PowerRule, asked: Casting) -> Ref:
    if asked.target is None:
        raise (Refusal if rule.attack else Misfit)(
            f"Add target: to say whom {rule.name} is for.",
            Hint("power cast", name=rule.name, target="Orc"),
        )
    return asked.target


def inches_of(view: View, caster: Figure, rule: PowerRule) -> int | None:
    """How far the power reaches: 0 for a touch, and None for no limit that the bot knows of."""
    if isinstance(rule.range, tuple):
        return rule.range[-1] * rule.farther
    if rule.range in (Reach.SELF, Reach.TOUCH):
        return 0
    smarts, times = view.stats(caster).die("smarts"), _TIMES_SMARTS.get(rule.range)
    if smarts is None or times is None or not rule.like:
        return None
    return (smarts.sides + max(smarts.bonus, 0) * (smarts.sides == 12)) * times * rule.farther


def require_range(
    view: View, caster: Figure, rule: PowerRule, target: Ref, situation: Situation
) -> Found | None:
    """Refuse a distance that is beyond the power, and give whom the map finds, if it has a say.

    A distance that was typed wins over the map's. An attack's bands are the attack's to check.
    """
    situation = _in_a_chase(view, caster, target, situation)
    inches, most = situation.inches, inches_of(view, caster, rule)
    if rule.attack and isinstance(rule.range, tuple):
        return None
    measured = rule.template is None or rule.template.bursts
    if measured and inches is not None and most is not None and inches > max(most, 1):
        farther = Hint("power cast", name=rule.name, modifiers="range 2")
        cure = farther if view.book.arcana.general_modifiers and rule.farther == 1 else None
        raise Refusal(f'Range: {rule.name} reaches {most}", and that is {inches}" away.', cure)
    if rule.attack and (situation.placed or situation.cover is not None):
        return None
    most = None if situation.placed else most
    return within_range(view, caster, target, rule.name, inches=most, template=rule.template)


def _in_a_chase(view: View, caster: Figure, target: Ref, situation: Situation) -> Situation:
    """Return the situation with the distance to the farthest target, if a chase gives one."""
    if (chase := view.table.chase) is None or view.table.field:
        return situation
    named = figure_lookup.several(view, target, vehicles=True)
    gaps = (gap_between(view, caster, each) for each in named)
    return at_gap(chase, max(gap or 0 for gap in gaps), situation)


def aim_of(view: View, caster: Figure, rule: PowerRule, asked: Casting) -> Aiming:
    """Work out the targets of a power that is no attack, and refuse any that it cannot serve."""
    aim = _found(view, caster, rule, asked)
    targets = aim.targets
    if len(targets) > MAX_TARGETS:
        raise Refusal(f"One casting is limited to {MAX_TARGETS} targets.")
    _require_traits(view, rule, targets)
    if rule.heal and targets:
        return aim._replace(subjects=require_remedy(view, caster, rule, targets, asked.on))

    rivals = [own_arcane_skill(each) for each in targets[:1]]
    held = held_casting(view, targets[0]) if rule.feat is Feat.DISPEL and targets else None
    counters = held and caster.id in held.rivals and len(targets) == 1 and not asked.on
    if rule.feat in (Feat.DISPEL, Feat.DISPEL_ALL) and targets and not counters:
        if len(targets) > 1:
            raise Misfit(f"One casting of {rule.name} has one target.")
        powers = dispelled(view, caster, rule, targets[0], asked.on)
        aim, rivals = aim._replace(subjects=tuple(p.id for p in powers)), [powers[0].skill]
    if rule.resist and any(each not in ("", arcane_skill(caster, asked.skill)) for each in rivals):
        aim = aim._replace(mods=(*aim.mods, Mod("Another background", rule.resist.foreign)))
    return aim


def _found(view: View, caster: Figure, rule: PowerRule, asked: Casting) -> Aiming:
    rest, block = _block_in(view, caster, rule, asked)
    if rest is None and rule.aimed_at is not Aim.FOE:
        aim = Aiming([caster] if rule.aimed_at is Aim.FRIEND else [])
    else:
        aim = _caught(view, caster, rule, named_target(rule, replace(asked, target=rest)), asked)
    if rule.summon and not rule.summon.corpses:
        # Its target only says whom the new figure appears beside.
        aim = Aiming([], destination=next((each.at for each in aim.targets), None))
    if rule.passengers_tire and caster not in aim.targets:
        aim = aim._replace(targets=[caster, *aim.targets])
    if block is None or (field := view.table.field) is None:
        return aim
    square = block.first
    if rule.wall:
        chosen = times_bought(choose(view, caster, rule, asked))
        require_room(field, rule, chosen, block)
        aim = aim._replace(wall=block)
    if rule.feat is Feat.TELEPORT:
        aim = aim._replace(mods=plan_teleport(view, caster, rule, asked, aim.targets, square))
    else:
        inches = inches_of(view, caster, rule)
        require_in_range(view, field, caster, block, block.name, rule.name, inches)
    return aim._replace(destination=square)


def _block_in(
    view: View, caster: Figure, rule: PowerRule, asked: Casting
) -> tuple[Ref | None, Block | None]:
    """Split from the targets the squares at their end, for a power that has a use for them."""
    field, target = on_map(view.table, caster), asked.target
    useful = rule.feat is Feat.TELEPORT or (rule.aimed_at is Aim.PLACE and not rule.template)
    if field and useful and asked.at:
        return target, named_block(field, asked.at)
    if not (field and useful and isinstance(target, str)):
        return target, None
    rest, _, last = target.rpartition(",")
    try:
        figure_lookup.several(view, last, vehicles=True)
    except NoHero:
        if block := block_named(field, last):
            return rest.strip() or None, block
    return target, None


def _caught(view: View, caster: Figure, rule: PowerRule, target: Ref, asked: Casting) -> Aiming:
    situation = read_situation(asked.situation, view.book.edition)
    situation = _in_a_chase(view, caster, target, situation)
    found = require_range(view, caster, rule, target, situation)
    if found is None and rule.template:
        intent = Intent(template=rule.template, spell=Spell(Weapon(rule.name, Damage()), ""))
        found = Found(engage(view, [caster], target, intent).targets, [])
    seen, unseen, area = found or Found(figure_lookup.targets(view, target), [])
    if not rule.template:
        figure_lookup.require_creatures(seen)
    seen, unseen = ([f for f in some if not f.sheet.vehicle] for some in (seen, unseen))
    if rule.selective:
        hostile = rule.aimed_at is Aim.FOE
        seen, unseen = (
            [f for f in some if (f.side != caster.side) == hostile] for some in (seen, unseen)
        )
    aim = Aiming(seen, unseen=tuple(unseen), area=area)
    return aim._replace(mods=_range_mods(view, caster, rule, aim, situation))


def _range_mods(
    view: View, caster: Figure, rule: PowerRule, aim: Aiming, situation: Situation
) -> tuple[Mod, ...]:
    """The penalty for range, for a power that has bands."""
    if not isinstance(rule.range, tuple):
        return ()
    inches, band = situation.inches, situation.band or 0
    places = [aim.source] if aim.source else [each for each in aim.targets if each.at]
    if caster.at and places and not situation.placed:
        inches = max(inches_to(caster, place) for place in places)
    if inches is not None:
        band = sum(inches > limit * rule.farther for limit in rule.range[:-1])
    if band >= len(rule.range):
        raise Refusal(f"Range: that is farther than {rule.name} can reach.")
    far = f" ({situation.how_far})" if situation.gap else ""
    return (Mod(BANDS[band] + far, view.book.ranges[band]),)


def _require_traits(view: View, rule: PowerRule, targets: list[Figure]) -> None:
    for bonus in () if rule.form else rule.bonus:
        trait = bonus.on.removesuffix(" die")
        for target in targets if trait != bonus.on else ():
            # Boosting a skill that is truly lacking, and not just unknown, starts it at d4.
            if bonus.amounts[0] < 0 or target.quick or trait in ATTRIBUTES:
                view.stats(target).needed_die(trait)
