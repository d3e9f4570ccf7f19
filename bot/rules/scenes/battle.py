"""Mass Battles: the armies, the commanders' opposed roll, losses and morale."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, added, typed_mod
from bot.rules.basics.settings import Edition
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import require_command
from bot.rules.engine.play import Move, Offer, Play, offer_of
from bot.rules.engine.view import View
from bot.rules.recovery.passing_time import PassTime
from bot.rules.rolls.bennies import is_hero
from bot.rules.rolls.opposed import contest
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.scenes.armies import (
    FULL_STRENGTH,
    BattleEffect,
    Force,
    force_tokens,
    forces,
    losses,
    outcome_of,
    terms_of,
)
from bot.rules.scenes.finding import is_over, scene_in_play
from bot.rules.scenes.fray import KeepEffect, fighting_skills, join_the_fray, may_keep_effect
from bot.rules.scenes.kind import (
    Attempt,
    BeginScene,
    Kind,
    Standing,
    begin,
    can_take_part,
    clear_the_stage,
    in_this_edition,
    note,
    titled,
)
from bot.rules.scenes.rolling import trait_of
from bot.rules.scenes.stand_ins import someone
from bot.rules.state.figure import PARTY, Figure
from bot.rules.state.scene import Army, BattleTerms, Entry, Role, Scene

MOST_TROOPS = 10_000_000
USUAL_COMMANDER = "d6"
_BATTLE_SKILLS = ("battle", "knowledge (battle)")
MOST_CHOICES = 8
HOURS_A_ROUND = 2


class BattleFact(Enum):
    MADE_UP = auto()
    ARMIES = auto()
    LOSSES = auto()
    GIVES_WAY = auto()
    FIGHTS_ON = auto()
    RETREAT = auto()
    ROUT = auto()
    DESTROYED = auto()
    AMMUNITION = auto()
    LASTED = auto()


class Commands(Event, frozen=True):
    """The two commanders, and what the battle adds to the next roll of each."""

    ours: Who
    theirs: Who
    bonuses: tuple[int, int]


def _battle_skill(view: View, figure: Figure | None) -> str:
    """Battle or Knowledge (Battle): whichever the sheet has, or else the edition's."""
    had = (name for name in _BATTLE_SKILLS if figure and name in figure.sheet.skills)
    return next(had, in_this_edition(view, "battle"))


def _ablest(view: View, *, foes: bool) -> Figure | None:
    """Whoever of a side is on their feet, in sight, and the best at Battle."""
    side = (each for each in view.table.present if each.in_party != foes)
    able = filter(can_take_part, side)
    dice = ((view.stats(each).die(_battle_skill(view, each)), each) for each in able)
    ranked = [(die.rank if die else -1, each) for die, each in dice]
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def commander_of(view: View, scene: Scene, *, foes: bool) -> Figure | None:
    """The one who was put in command, or after a fall the ablest who is left."""
    terms = terms_of(scene)
    figure = view.table.figure((terms.foes if foes else terms.party).commander)
    fit = figure and can_take_part(figure) and not figure.benched
    return figure if fit else _ablest(view, foes=foes)


class BeginBattle(BeginScene, frozen=True, tag="BeginBattle"):
    party: int
    foes: int
    commander: str | None = None
    enemy: str | None = None
    mod: int = 0
    enemy_mod: int = 0
    morale: int = 0
    enemy_morale: int = 0
    name: str | None = None

    def apply(self, play: Play) -> None:
        clear_the_stage(play)
        scene = Scene(play.stamp, Battle.id, titled(self.name))
        ours = _appoint(play, scene, self.commander, foes=False)
        theirs = _appoint(play, scene, self.enemy, foes=True)
        party = (each for each in play.table.present if is_hero(each) and each is not ours)
        scene.cast = tuple(each.id for each in party if can_take_part(each))
        tokens = force_tokens(self.party, self.foes)
        scene.terms = BattleTerms(
            Army(tokens[0], ours.id, self.mod, self.morale),
            Army(tokens[1], theirs.id, self.enemy_mod, self.enemy_morale),
        )
        begin(play, scene)


def _appoint(play: Play, scene: Scene, named: str | None, *, foes: bool) -> Figure:
    ablest = _ablest(play, foes=foes)
    if not named and ablest and _battle_skill(play, ablest) in ablest.sheet.skills:
        return ablest
    title, skill = "Enemy commander" if foes else "Commander", _battle_skill(play, None)
    figure = someone(play, scene, named or USUAL_COMMANDER, title, [skill], wild=True)
    if figure.id in scene.stand_ins and not foes:
        # It is no hero, so the GM's pool gets no Benny for it.
        figure.side = PARTY
        play.table.pool_counted += (figure.id,)
    if figure.in_party == foes:
        raise Refusal(f"{figure.name} is on the wrong side to command that army.")
    if not named:
        play.note(BattleFact.MADE_UP, figure, die=USUAL_COMMANDER)
    return figure


def _command_mods(own: Force, other: Force) -> list[Mod]:
    lead = (own.tokens + own.round.broken) - (other.tokens + other.round.broken)
    return [
        Mod("Force Tokens", max(lead, 0)),
        Mod("Position and plan", own.army.mod),
        Mod("Heroes", own.round.support),
        Mod("Battle Effect", own.round.hindered),
    ]


def _clash(play: Play, scene: Scene, attempt: Attempt | None = None) -> None:
    """Roll the commanders' Battle, take the losses, and roll morale for each army that had any."""
    leaders = [commander_of(play, scene, foes=foes) for foes in (False, True)]
    ours, theirs = leaders
    if ours is None or theirs is None:
        raise Refusal("An army has nobody left to command it.", Hint("fight add", name="Captain"))
    edition = play.book.edition
    before = forces(edition, scene)

    def plan(leader: Figure, own: Force, other: Force) -> TraitPlan:
        typed = attempt.mod if attempt and attempt.figure is leader else 0
        mods = [*_command_mods(own, other), typed_mod(typed)]
        return plan_trait(play, leader, _battle_skill(play, leader), mods=mods)

    plans = plan(ours, *before), plan(theirs, *before[::-1])
    play.acting |= {ours.id, theirs.id}
    lost = losses(edition, contest(play, ours, plans[0], theirs, plans[1], "Battle", even=True))
    play.note(BattleFact.LOSSES, party=lost[0], foes=lost[1])
    for leader, foes in ((ours, False), (theirs, True)):
        scene.entries += (
            Entry(leader.id, scene.round, role=Role.COMMAND, foes=foes, lost=lost[foes]),
        )

    after = forces(edition, scene)
    for leader, foes in ((ours, False), (theirs, True)):
        if (lost[foes] or after[foes].round.broken) and all(force.tokens for force in after):
            _roll_morale(play, scene, leader, after[foes], foes=foes)
    if outcome_of(*forces(edition, scene)) is None:
        scene.next_round()


def _roll_morale(play: Play, scene: Scene, leader: Figure, force: Force, *, foes: bool) -> None:
    mods = [
        Mod("Tokens lost", -force.lost),
        Mod("Morale", force.army.morale),
        Mod("Battle Effect", force.round.dismayed),
    ]
    plan = plan_trait(play, leader, "spirit", mods=mods, mishap=True)
    roll = check(play, leader, plan, "Morale", BattleFact.GIVES_WAY, BattleFact.FIGHTS_ON)
    entry = Entry(
        leader.id, scene.round, roll.successes, roll.critical, role=Role.MORALE, foes=foes
    )
    scene.entries += (entry,)


class Clash(Move, frozen=True, tag="Clash"):
    """The button for the commanders' roll, which ends the round."""

    scene: int
    round: int

    def lapsed(self, view: View) -> bool:
        return is_over(view, self.scene, self.round)

    def apply(self, play: Play) -> None:
        scene = scene_in_play(play, self.scene, self.round)
        if ours := commander_of(play, scene, foes=False):
            require_command(play, ours)
        _clash(play, scene)


class Battle(Kind):
    id = "battle"
    title = "Mass Battle"
    moves = (BeginBattle, Clash, KeepEffect)
    supported = False

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        figure = attempt.figure
        if not _commands(play, scene, figure):
            join_the_fray(play, scene, attempt)
        elif trait_of(play, attempt) in _BATTLE_SKILLS:
            _clash(play, scene, attempt)
        else:
            cause = f"{figure.name} is in command, and so rolls Battle, which ends the round."
            raise Refusal(cause, Hint("scene roll", trait="Battle", who=figure.name))

    def standing(self, view: View, scene: Scene) -> Standing:
        party, foes = forces(view.book.edition, scene)
        return Standing({"party": party.tokens, "foes": foes.tokens}, outcome_of(party, foes))

    def waited_on(self, view: View, scene: Scene) -> list[Figure]:
        ours = commander_of(view, scene, foes=False)
        due = [figure for figure in super().waited_on(view, scene) if figure is not ours]
        return due or ([ours] if ours else [])

    def roller_of(self, view: View, scene: Scene, trait: str) -> Figure | None:
        ours = commander_of(view, scene, foes=False)
        return ours if plain(trait) in map(plain, _BATTLE_SKILLS) else None

    def usual_trait(self, view: View, scene: Scene, figure: Figure | None) -> str:
        if figure is None:
            return ""
        if _commands(view, scene, figure):
            return _battle_skill(view, figure)
        dice = {skill: view.stats(figure).die(skill) for skill in fighting_skills(figure)}
        return max(dice, key=lambda skill: die.rank if (die := dice[skill]) else -1)

    def traits(self, view: View, scene: Scene, figure: Figure) -> Sequence[str]:
        if _commands(view, scene, figure):
            return [_battle_skill(view, figure)]
        return fighting_skills(figure) if view.book.edition is Edition.EXPLORER else ()

    def mods(self, view: View, scene: Scene, attempt: Attempt) -> list[Mod]:
        if not _commands(view, scene, attempt.figure):
            return []
        both, foes = forces(view.book.edition, scene), not attempt.figure.in_party
        return _command_mods(both[foes], both[not foes])

    def further_offers(self, view: View, scene: Scene) -> Sequence[Offer]:
        def offer(label: str, move: Move, figure: Figure | None) -> Offer:
            return offer_of(view, Choice.IN_A_SCENE, move, figure, lasting=True, subject=label)

        rolled = {entry.figure for entry in scene.entries if entry.round == scene.round}
        choosing = [
            f for f in view.table.present if f.id in rolled and may_keep_effect(scene, f.id)
        ]
        offers = [
            offer("Keep the effect", KeepEffect(scene.id, scene.round, figure.id), figure)
            for figure in choosing[:MOST_CHOICES]
        ]
        ours = commander_of(view, scene, foes=False)
        return [*offers, offer("Commanders roll", Clash(scene.id, scene.round), ours)]

    def close(self, play: Play, scene: Scene) -> None:
        """Offer to move the clock. Doing it unasked would shut the last rolls to Bennies."""
        if hours := _hours(scene):
            move, label = PassTime(hours=hours, resting=False), f"Pass {hours} hours (GM)"
            play.offers.append(Offer(Choice.IN_A_SCENE, move, for_gm=True, subject=label))

    def report(self, view: View, scene: Scene) -> Sequence[Event]:
        return list(self._report(view, scene))

    def _report(self, view: View, scene: Scene) -> Iterator[Event]:
        party, foes = forces(view.book.edition, scene)
        yield note(BattleFact.ARMIES, party=party.tokens, foes=foes.tokens)
        for name, own in (("The party's army", party), ("The enemy", foes)):
            if not own.tokens:
                yield note(BattleFact.DESTROYED, army=name)
            elif own.morale:
                yield note(
                    BattleFact.ROUT if own.morale.critical else BattleFact.RETREAT, army=name
                )
        ours, theirs = (commander_of(view, scene, foes=side) for side in (False, True))
        if ours and theirs and not scene.outcome:
            bonuses = added(_command_mods(party, foes)), added(_command_mods(foes, party))
            yield Commands(view.who(ours), view.who(theirs), bonuses)
        if scene.outcome and (hours := _hours(scene)):
            yield note(BattleFact.LASTED, number=hours)
        fired: Counter[int] = Counter()
        for entry in scene.entries:
            fired[entry.figure] += entry.bullets
        for figure in view.table.present if scene.outcome else ():
            if fired[figure.id]:
                yield note(BattleFact.AMMUNITION, view.who(figure), number=fired[figure.id])

    def check(self, scene: Scene) -> bool:
        if not isinstance(terms := scene.terms, BattleTerms):
            return False
        effects = (0 <= entry.effect <= BattleEffect.BREAKS.value for entry in scene.entries)
        return all(effects) and all(
            0 < army.tokens <= FULL_STRENGTH for army in (terms.party, terms.foes)
        )


def _hours(scene: Scene) -> int:
    fought = {entry.round for entry in scene.entries if entry.role is Role.COMMAND}
    return HOURS_A_ROUND * len(fought)


def _commands(view: View, scene: Scene, figure: Figure) -> bool:
    return figure is commander_of(view, scene, foes=not figure.in_party)
