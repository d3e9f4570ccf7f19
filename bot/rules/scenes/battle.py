"""The Mass Battle as a kind of scene: beginning one, whose roll is due, and how it stands."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, added
from bot.rules.basics.settings import Edition
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Offer, Play
from bot.rules.engine.view import View
from bot.rules.recovery.passing_time import PassTime
from bot.rules.rolls.bennies import is_hero
from bot.rules.scenes.armies import (
    FULL_STRENGTH,
    BattleEffect,
    force_tokens,
    forces,
    outcome_of,
)
from bot.rules.scenes.commanders import (
    BATTLE_SKILLS,
    BattleFact,
    Clash,
    appoint,
    battle_skill,
    clash,
    command_mods,
    commander_of,
    is_in_command,
)
from bot.rules.scenes.fray import KeepEffect, fighting_skills, join_the_fray, may_keep_effect
from bot.rules.scenes.kind import (
    Attempt,
    BeginScene,
    Kind,
    Standing,
    begin,
    button,
    can_take_part,
    clear_the_stage,
    note,
    titled,
)
from bot.rules.scenes.rolling import trait_of
from bot.rules.state.figure import Figure, ids
from bot.rules.state.scene import Army, BattleTerms, Role, Scene

MOST_TROOPS = 10_000_000
MOST_CHOICES = 8
HOURS_A_ROUND = 2


class Commands(Event, frozen=True):
    """The two commanders, and what the battle adds to the next roll of each."""

    ours: Who
    theirs: Who
    bonuses: tuple[int, int]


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
        ours = appoint(play, scene, self.commander, foes=False)
        theirs = appoint(play, scene, self.enemy, foes=True)
        party = (each for each in play.table.present if is_hero(each) and each is not ours)
        scene.cast = ids(filter(can_take_part, party))
        tokens = force_tokens(self.party, self.foes)
        scene.terms = BattleTerms(
            Army(tokens[0], ours.id, self.mod, self.morale),
            Army(tokens[1], theirs.id, self.enemy_mod, self.enemy_morale),
        )
        begin(play, scene)


class Battle(Kind):
    id = "battle"
    title = "Mass Battle"
    moves = (BeginBattle, Clash, KeepEffect)
    supported = False

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        figure = attempt.figure
        if not is_in_command(play, scene, figure):
            join_the_fray(play, scene, attempt)
        elif trait_of(play, attempt) in BATTLE_SKILLS:
            clash(play, scene, attempt)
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
        return ours if plain(trait) in map(plain, BATTLE_SKILLS) else None

    def usual_trait(self, view: View, scene: Scene, figure: Figure | None) -> str:
        if figure is None:
            return ""
        if is_in_command(view, scene, figure):
            return battle_skill(view, figure)
        dice = {skill: view.stats(figure).die(skill) for skill in fighting_skills(figure)}
        return max(dice, key=lambda skill: die.rank if (die := dice[skill]) else -1)

    def traits(self, view: View, scene: Scene, figure: Figure) -> Sequence[str]:
        if is_in_command(view, scene, figure):
            return [battle_skill(view, figure)]
        return fighting_skills(figure) if view.book.edition is Edition.EXPLORER else ()

    def mods(self, view: View, scene: Scene, attempt: Attempt) -> list[Mod]:
        if not is_in_command(view, scene, attempt.figure):
            return []
        both, foes = forces(view.book.edition, scene), not attempt.figure.in_party
        return command_mods(both[foes], both[not foes])

    def further_offers(self, view: View, scene: Scene) -> Sequence[Offer]:
        rolled = {entry.figure for entry in scene.entries if entry.round == scene.round}
        choosing = [
            f for f in view.table.present if f.id in rolled and may_keep_effect(scene, f.id)
        ]
        offers = [
            button(view, "Keep the effect", KeepEffect(scene.id, scene.round, figure.id), figure)
            for figure in choosing[:MOST_CHOICES]
        ]
        ours = commander_of(view, scene, foes=False)
        return [*offers, button(view, "Commanders roll", Clash(scene.id, scene.round), ours)]

    def close(self, play: Play, scene: Scene) -> None:
        """Offer to move the clock. Doing it unasked would shut the last rolls to Bennies."""
        if hours := _hours(scene):
            move, label = PassTime(hours=hours, resting=False), f"Pass {hours} hours (GM)"
            play.offers.append(Offer(Choice.IN_A_SCENE, move, for_gm=True, subject=label))

    def report(self, view: View, scene: Scene) -> Iterator[Event]:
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
            bonuses = added(command_mods(party, foes)), added(command_mods(foes, party))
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
