"""Words for how a scene stands, and for tasks, encounters, speeches and tales."""

from bot.render.audience import Audience, bold
from bot.render.markup import escape, signed
from bot.render.pictures import emoji
from bot.render.words import Words
from bot.rules.scene_running.course import SceneStands
from bot.rules.scenes.interlude import InterludeFact, TaleDrawn
from bot.rules.scenes.networking import NetworkFact
from bot.rules.scenes.quick import QuickFact
from bot.rules.scenes.social import SocialFact
from bot.rules.scenes.task import TaskFact
from bot.rules.scenes.toll import TollFact

WORDS = Words(
    {
        TaskFact.TOKENS: "Tokens: **{n} of {goal}**",
        TaskFact.COUNTED: "Tokens: **{n}**",
        TaskFact.STEP: "Step {step} of {steps}: {trait}",
        TaskFact.COMPLICATIONS: "**Complication** for {group}: −2, and a failure loses the task. "
        "End the turn to decline.",
        TaskFact.BOTCHED: "{who} failed on a Complication.",
        TaskFact.OUT_OF_TIME: "Time has run out.",
        QuickFact.SUCCESSES: "Successes: **{n} of {goal}**",
        QuickFact.DANGEROUS: "It is dangerous: a success costs Bumps and Bruises, and a failure "
        "a Wound.",
        QuickFact.SETBACK: "{who} suffers a setback of the GM's choosing.",
        TollFact.UNHURT: "{who} comes through unhurt.",
        TollFact.BRUISED: "{who} takes Bumps and Bruises.",
        TollFact.MAULED: "A critical failure costs {code} Wounds: {n}",
        TollFact.POINTS: "Power Points used: {n}",
        TollFact.BURSTS: "Bursts fired: {n}",
        TollFact.BULLETS: "{who} uses {n} shots ({weapon}).",
        SocialFact.ATTITUDE: "First attitude, 2d6 [{first}, {second}]: **{attitude}**.",
        SocialFact.ASKING: "Asking {who}. Tokens: **{n}**",
        SocialFact.RIVALLED: "Arguing against {who}. Tokens: **{n}**",
        SocialFact.ACCUSING: "The party accuses, and {who} defends. Tokens: **{n}**",
        SocialFact.ACCUSED: "{who} accuses, and the party defends. The accuser's tokens: **{n}**",
        SocialFact.REFUSED: "The request is refused.",
        SocialFact.LEAST_HELP: "The party gets the least help that will do.",
        SocialFact.AT_A_PRICE: "The request is granted, at a price.",
        SocialFact.MORE_THAN_ASKED: "The party gets more than it asked for.",
        SocialFact.ACQUITTED: "The accused is acquitted.",
        SocialFact.LIGHTEST: "The accused is convicted, with the lightest penalty.",
        SocialFact.USUAL_PENALTY: "The accused is convicted, with the usual penalty.",
        SocialFact.HEAVIEST: "The accused is convicted, with the heaviest penalty.",
        NetworkFact.NOTHING: "{who} gets nowhere.",
        NetworkFact.MOST: "{who} gets most of what was sought.",
        NetworkFact.MORE: "{who} gets what was sought, and more.",
        NetworkFact.SHUT_OUT: "That circle is shut to {who} for about a week.",
        InterludeFact.JOKER: "The Joker gives every hero one more Benny.",
    }
)


@WORDS.tells
def _tale_drawn(event: TaleDrawn, audience: Audience) -> list[str]:
    themes = ", or ".join(f"**{theme}** ({tale})" for tale, theme in event.themes)
    return [f"{emoji.card(event.card)} {bold(event.who)} tells a tale of {themes or 'any kind'}."]


@WORDS.tells
def _scene_stands(event: SceneStands, audience: Audience) -> list[str]:
    scene = event.scene
    name = escape(scene.name) or event.title
    details = [
        line for each in filter(audience.hears, event.details) for line in audience.say(each)
    ]
    if scene.outcome:
        return [f"**{name}: {scene.outcome.value}.**", *details]

    terms = [event.title] * bool(scene.name)
    if scene.rounds != 1:
        terms.append(f"round {scene.round}" + f" of {scene.rounds}" * bool(scene.rounds))
    if scene.trait or scene.mod:
        rolled = escape(scene.trait.title()) or "rolls"
        terms.append(rolled + f" at {signed(scene.mod)}" * bool(scene.mod))
    due = "One of these rolls for all: {}." if event.one_will_do else "Still to go: {}."
    if event.one_will_do and len(event.waiting) == 1:
        due = "To roll for all: {}, or any other hero."
    waiting = [due.format(audience.names(event.waiting))] if event.waiting else []
    return [" · ".join((f"**{name}**", *terms)), *details, *waiting]
