"""The buttons between fights: beside a map's compass, or with no map under the recap."""

from bot.rules.actions.trait_roll import RollTrait
from bot.rules.damage.shaken import Unshake
from bot.rules.engine.view import BETWEEN_FIGHTS, View
from bot.rules.map_moves.exploring import (
    Whereabouts,
    at_ease_with_no_map,
    foes_in_sight,
    party_on_foot,
    party_standing,
    whereabouts,
)
from bot.rules.map_moves.traps import ComeUponTrap
from bot.rules.options.turn import Topic, may_use
from bot.rules.powers.heal_command import tending_offers
from bot.rules.recovery.natural_healing import HEALING_DAYS
from bot.rules.recovery.passing_time import PassTime
from bot.rules.recovery.treatment import harms
from bot.rules.state.figure import PARTY, Figure
from bot.service.commands.fights.starting import StartFight
from bot.service.context import Context
from bot.service.orders import Order, Outcome, Request
from bot.service.panel.controls import ShowPanel
from bot.service.panel.draft import Draft
from bot.service.reply import Reply, refused, whisper
from bot.store.buttons import Life

_MOST_HEROES = 6
_SKILLS = ("notice", "stealth")
_IF_TRAINED = ("thievery", "lockpicking", "athletics", "climbing", "occult")


class _WhileExploring(Request, frozen=True):
    offered: Whereabouts | None
    """None at a table with no map."""

    def lapsed(self, view: View) -> bool:
        return view.table.fight is not None or whereabouts(view.table) != self.offered


class FightFoesMet(_WhileExploring, frozen=True, tag="FightFoesMet"):
    """Start a fight with those who are already on the map."""

    gm_only = True

    async def run(self, context: Context) -> Outcome:
        if whereabouts(context.table) is None or not foes_in_sight(context.table):
            return refused("That button is out of date. `/fight start` starts a fight.")
        return await StartFight().run(context)


class ExploreMore(_WhileExploring, frozen=True, tag="ExploreMore"):
    """Offer a player casting and the rolls that exploring calls for, and the GM traps and rest."""

    private = True

    async def run(self, context: Context) -> Reply:
        view = context.look()
        on_a_map = whereabouts(view.table) is not None
        if not (on_a_map or at_ease_with_no_map(view.table)):
            return refused("The party is no longer exploring, so this button is out of date.")
        party = party_on_foot(view.table) if on_a_map else party_standing(view.table)
        own = [each for each in party if each.run_by == context.caller.user]
        hero = max(own, key=lambda each: each.wild, default=None)
        ways = _own_ways(view, hero) if hero else {}
        if context.actor.gm:
            heroes = [each for each in party if each.wild and on_a_map][:_MOST_HEROES]
            ways |= {f"Trap for {each.name}": ComeUponTrap(each.id) for each in heroes}
            ways |= _rests(view)
        if not ways:
            return refused("You have nobody here who can act.")
        healer = None if context.actor.gm else hero
        ways |= {each.subject: each.move for each in tending_offers(view, healer)}
        buttons = [context.button(label, move, Life.STEP) for label, move in ways.items()]
        text = "**Between fights**\n-# `/trait` rolls any other skill."
        return whisper(text, *buttons)


def _rests(view: View) -> dict[str, Order]:
    rests: dict[str, Order] = {"Rest an hour": PassTime(hours=1), "Rest 8 hours": PassTime(hours=8)}
    if any(each.side == PARTY and not each.dead and harms(each) for each in view.table.present):
        rests[f"Rest {HEALING_DAYS} days to heal"] = PassTime(days=HEALING_DAYS)
    return rests


def _own_ways(view: View, hero: Figure) -> dict[str, Order]:
    skills = (*_SKILLS, *(each for each in _IF_TRAINED if each in hero.sheet.skills))
    ways: dict[str, Order] = {"Unshake": Unshake((hero.id,))} if hero.shaken else {}
    if may_use(view, Topic.CAST, hero):
        ways["Cast"] = ShowPanel(Draft(view.actor.user, BETWEEN_FIGHTS, Topic.CAST, (hero.id,)))
    return ways | {each.title(): RollTrait(each, (hero.id,)) for each in skills}
