"""Social Conflict: three opposed rolls, whose tokens decide a request or a trial."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.basics.sheet import Die
from bot.rules.engine.events import Contested, Event
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.opposed import margin, resistance
from bot.rules.rolls.trait_names import trait_named
from bot.rules.rolls.trait_rolls import UNSKILLED, plan_trait, roll_trait
from bot.rules.scenes.kind import (
    Attempt,
    BeginScene,
    Kind,
    Standing,
    begin,
    can_take_part,
    clear_the_stage,
    heroes,
    note,
    titled,
)
from bot.rules.scenes.networking import Networking
from bot.rules.scenes.rolling import plan_part, require_a_part, roll_part, take_part, trait_of
from bot.rules.scenes.stand_ins import someone
from bot.rules.state.figure import Figure, ids
from bot.rules.state.scene import Entry, Outcome, Plea, Scene, SocialTerms

ROUNDS = 3
TO_CONVICT = 3
SPEAKING = "persuasion"
ATTITUDES = {
    2: "Hostile",
    3: "Unfriendly",
    5: "Uncooperative",
    8: "Neutral",
    10: "Cooperative",
    11: "Friendly",
    12: "Helpful",
}
"""Each by the highest roll of 2d6 that gives it."""
_TRIALS = (Plea.ACCUSATION, Plea.DEFENSE)


class SocialFact(Enum):
    ATTITUDE = auto()
    ASKING = auto()
    RIVALLED = auto()
    ACCUSING = auto()
    ACCUSED = auto()
    REFUSED = auto()
    LEAST_HELP = auto()
    AT_A_PRICE = auto()
    MORE_THAN_ASKED = auto()
    ACQUITTED = auto()
    LIGHTEST = auto()
    USUAL_PENALTY = auto()
    HEAVIEST = auto()


_TALLIES = {
    Plea.REQUEST: SocialFact.ASKING,
    Plea.RIVAL: SocialFact.RIVALLED,
    Plea.ACCUSATION: SocialFact.ACCUSING,
    Plea.DEFENSE: SocialFact.ACCUSED,
}
_ANSWERS = {
    0: SocialFact.REFUSED,
    1: SocialFact.LEAST_HELP,
    4: SocialFact.AT_A_PRICE,
    6: SocialFact.MORE_THAN_ASKED,
}
_VERDICTS = {
    0: SocialFact.ACQUITTED,
    TO_CONVICT: SocialFact.LIGHTEST,
    4: SocialFact.USUAL_PENALTY,
    6: SocialFact.HEAVIEST,
}
"""These and `_ANSWERS` are by the fewest tokens that give them."""


class BeginSocial(BeginScene, frozen=True, tag="BeginSocial"):
    against: str
    plea: Plea = Plea.REQUEST
    mod: int = 0
    subject: str | None = None
    who: str | None = None
    attitude: bool = False
    name: str | None = None

    def apply(self, play: Play) -> None:
        clear_the_stage(play)
        cast = heroes(play, self.who)
        if self.plea is Plea.NETWORKING:
            scene = Scene(play.stamp, Networking.id, titled(self.name or self.against), rounds=1)
        else:
            scene = Scene(play.stamp, Social.id, titled(self.name), rounds=ROUNDS)
            subject = trait_named(play, self.subject, cast) if self.subject else ""
            title = "Listener" if self.plea is Plea.REQUEST else "Rival"
            other = someone(play, scene, self.against, title, filter(None, (SPEAKING, subject)))
            if not (cast := [figure for figure in cast if figure is not other]):
                raise Refusal(f"There is nobody to speak against {other.name}.")
            scene.trait, scene.terms = SPEAKING, SocialTerms(other.id, self.plea, subject)
        scene.cast, scene.mod = ids(cast), self.mod
        begin(play, scene)
        if self.attitude:
            first, second = play.faces(None, "attitude", 6, 6)
            mood = next(name for most, name in ATTITUDES.items() if first + second <= most)
            play.note(SocialFact.ATTITUDE, first=first, second=second, attitude=mood)


def _terms(scene: Scene) -> SocialTerms:
    assert isinstance(scene.terms, SocialTerms)
    return scene.terms


def _speeches(scene: Scene) -> list[Entry]:
    return [entry for entry in scene.entries if entry.helps is None]


def _tokens(scene: Scene) -> int:
    return sum(entry.successes for entry in _speeches(scene))


def _on_the_subject(view: View, figure: Figure, plan: TraitPlan, subject: str) -> TraitPlan:
    """The plan with the lower of its own die and the figure's in a specialist's subject."""
    if not subject or UNSKILLED in plan.mods:
        return plan
    known = view.stats(figure).die(subject)
    if known is None:
        return replace(
            plan, die=Die(4), mods=(UNSKILLED, *plan.mods), stepped_by=(subject.title(),)
        )
    return (
        replace(plan, die=known, stepped_by=(subject.title(),))
        if known.rank < plan.die.rank
        else plan
    )


class Social(Kind):
    id = "social"
    title = "Social Conflict"
    moves = (BeginSocial,)
    one_part_a_round = True

    def roll(self, play: Play, scene: Scene, attempt: Attempt) -> None:
        terms, speaker = _terms(scene), attempt.figure
        other = play.table.figure(terms.against)
        if other is None or other.benched or not can_take_part(other):
            raise Refusal("There is nobody left to speak against.", Hint("scene end"))
        if speaker is other:
            raise Refusal(f"{other.name} rolls when the party's speaker does. Name the speaker.")
        require_a_part(scene, speaker)
        if attempt.supports:
            roll_part(play, scene, attempt)
            return

        trait = trait_of(play, attempt)
        take_part(play, scene, attempt, trait)
        ours = plan_part(play, scene, attempt, trait, foe=other)
        if terms.plea is Plea.REQUEST:
            theirs = resistance(play, other, "spirit", trait)
        else:
            theirs = _on_the_subject(play, other, plan_trait(play, other, SPEAKING), terms.subject)
        sides = [(speaker, _on_the_subject(play, speaker, ours, terms.subject)), (other, theirs)]
        (first, plan), (second, answer) = sides[::-1] if terms.plea is Plea.DEFENSE else sides

        roll, resisted = roll_trait(play, first, plan), roll_trait(play, second, answer)
        won_by = margin(roll, resisted, defender_wins_ties=True)
        play.tell(Contested(play.who(first), roll, play.who(second), resisted, won_by))
        scene.entries += (Entry(speaker.id, scene.round, max(won_by, 0), trait=trait),)
        scene.next_round()

    def standing(self, view: View, scene: Scene) -> Standing:
        tokens, plea = _tokens(scene), _terms(scene).plea
        if not scene.out_of_time:
            return Standing(tokens)
        carried = tokens >= (TO_CONVICT if plea in _TRIALS else 1)
        return Standing(tokens, Outcome.WON if carried != (plea is Plea.DEFENSE) else Outcome.LOST)

    def waited_on(self, view: View, scene: Scene) -> list[Figure]:
        """Anyone may speak, but once someone has, only they are called on."""
        spoken = [entry.figure for entry in _speeches(scene)[-1:]]
        able = [each for each in view.table.present if each.standing]
        return [each for each in able if each.id in spoken] or super().waited_on(view, scene)

    def report(self, view: View, scene: Scene) -> Sequence[Event]:
        terms, tokens = _terms(scene), _tokens(scene)
        other = view.table.figure(terms.against)
        who = view.who(other) if other else None
        told = [note(_TALLIES[terms.plea], who, number=tokens)] if who else []
        if scene.out_of_time:
            bands = _VERDICTS if terms.plea in _TRIALS else _ANSWERS
            told.append(note(bands[max(least for least in bands if least <= tokens)]))
        return told

    def check(self, scene: Scene) -> bool:
        return isinstance(scene.terms, SocialTerms) and scene.terms.plea in _TALLIES
