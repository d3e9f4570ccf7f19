import pytest

from bot.rules.basics.refusal import Refusal
from bot.rules.scene_running.moves import EndScene, SceneRoll
from bot.rules.scenes.interlude import BeginInterlude, TaleDrawn
from bot.rules.scenes.networking import Network, NetworkFact
from bot.rules.scenes.social import BeginSocial, SocialFact
from bot.rules.state.scene import Plea
from tests.rules.scenes.staged import harm, reported, standing, total
from tests.rules.tabletop import ANA, BO, Tabletop


def speaker(edition="swade", traits="persuasion d8"):
    top = Tabletop(edition)
    top.hero("Ana", traits)
    return top


def speak(top, *rounds):
    tokens = []
    for dice in rounds:
        top.do(SceneRoll(), dice, by=ANA)
        tokens.append(standing(top)[0])
    return tokens


@pytest.mark.parametrize("edition", ["swade", "explorer"])
def test_two_tokens_get_the_least_help_and_a_tie_gains_none(edition):
    top = speaker(edition)
    top.add("Guard")
    top.do(BeginSocial("Guard"))
    assert speak(top, "8 1 2 4", "5 3 5", "7 1 6 1") == [2, 2, 2]
    assert standing(top) == (2, "won") and SocialFact.LEAST_HELP in reported(top)


def test_a_trial_is_rolled_from_the_accusers_side_and_under_4_gains_nothing():
    top = speaker(traits="persuasion d6")
    top.do(BeginSocial("Accuser wild d10", Plea.DEFENSE))
    assert speak(top, "10 3 2 4 1", "3 2 2 1", "9 4 5 3") == [3, 3, 5]
    assert standing(top) == (5, "lost") and SocialFact.USUAL_PENALTY in reported(top)
    assert [figure.name for figure in top.table.present] == ["Ana"]


@pytest.mark.parametrize(
    ("plea", "dice", "result", "outcome"),
    [
        (Plea.REQUEST, "3 2", SocialFact.REFUSED, "lost"),
        (Plea.REQUEST, "8 3 2", SocialFact.LEAST_HELP, "won"),
        (Plea.RIVAL, "8 7 2", SocialFact.AT_A_PRICE, "won"),
        (Plea.RIVAL, "8 8 7 2", SocialFact.MORE_THAN_ASKED, "won"),
        (Plea.ACCUSATION, "7 2", SocialFact.ACQUITTED, "lost"),
        (Plea.ACCUSATION, "8 3 2", SocialFact.LIGHTEST, "won"),
        (Plea.ACCUSATION, "8 8 7 2", SocialFact.HEAVIEST, "won"),
    ],
)
def test_each_band_of_tokens(plea, dice, result, outcome):
    top = speaker()
    top.do(BeginSocial("d6", plea))
    speak(top, f"{dice} 3", "2 3 5", "2 3 5")
    assert reported(top)[-1] is result and standing(top)[1] == outcome


@pytest.mark.parametrize(
    ("subject", "sides", "mod"), [("science", 6, 0), ("occult", 8, 0), ("hacking", 4, -2)]
)
def test_a_subject_caps_the_speakers_die(subject, sides, mod):
    top = speaker(traits="persuasion d8, science d6, occult d12")
    top.do(BeginSocial("d6", subject=subject))
    speak(top, "3 2 3")
    assert (top.play.rolls[0].plan.die.sides, total(top)) == (sides, 3 + mod)


def test_a_stand_in_who_leaves_a_fight_is_no_fallen_foe():
    top = speaker()
    top.mid_fight(Ana="KS")
    top.do(BeginSocial("d6"), cards="2S")
    top.do(EndScene())
    assert not top.table.fight.decided


def test_a_second_tap_on_a_button_plays_no_second_round():
    top = speaker()
    top.do(BeginSocial("d6"))
    button = top.play.offers[0].move
    top.do(button, "5 1 2", by=ANA)
    with pytest.raises(Refusal, match="out of date"):
        top.do(button, by=ANA)


@pytest.mark.parametrize("against", ["Nobody", "Ana", "d7"])
def test_there_must_be_someone_else_to_speak_against(against):
    with pytest.raises(Refusal):
        speaker().do(BeginSocial(against))


@pytest.mark.parametrize(
    ("dice", "attitude"),
    [("1 1", "Hostile"), ("1 2", "Unfriendly"), ("2 2", "Uncooperative"), ("3 3", "Neutral"),
     ("4 4", "Neutral"), ("4 5", "Cooperative"), ("5 6", "Friendly"), ("6 6", "Helpful")],
)  # fmt: skip
def test_first_attitude(dice, attitude):
    top = speaker()
    top.do(BeginSocial("d6", attitude=True), dice)
    assert top.told(SocialFact.ATTITUDE)[0].values["attitude"] == attitude


@pytest.mark.parametrize(
    ("way", "dice", "result", "bruises"),
    [
        ("persuasion", "1 1", NetworkFact.SHUT_OUT, 0),
        ("intimidation", "1 1", NetworkFact.NOTHING, 1),
        ("intimidation", "2 1", NetworkFact.NOTHING, 0),
        ("money", "2 1", NetworkFact.MOST, 0),
        ("violence", "6 1", NetworkFact.MORE, 0),
    ],
)
def test_networking(way, dice, result, bruises):
    top = speaker(traits="persuasion d8, intimidation d8")
    top.do(BeginSocial("the docks", Plea.NETWORKING))
    helped = way in ("money", "violence")
    top.do(
        Network(top.table.scene.id, way == "violence") if helped else SceneRoll(way), dice, by=ANA
    )
    assert top.told(result) and harm(top["Ana"])[1] == bruises


@pytest.fixture
def campfire():
    top = Tabletop("swade")
    top.hero("Ana", bennies=2, edges="Level Headed")
    top.hero("Bo", bennies=3, player=BO.user)
    top.do(BeginInterlude())
    return top


def test_a_tale_earns_a_benny_and_sitting_out_none(campfire):
    campfire.do(SceneRoll("backstory"), cards="7H", by=ANA)
    assert campfire.told(TaleDrawn)[0].themes == (("Backstory", "Love"),)
    campfire.do(EndScene())
    assert (campfire["Ana"].bennies, campfire["Bo"].bennies) == (3, 3)


def test_the_gm_must_say_whose_part_it_is(campfire):
    with pytest.raises(Refusal, match="say whose"):
        campfire.do(SceneRoll())


def test_a_joker_gives_every_hero_one_more(campfire):
    campfire.do(SceneRoll(), cards="JOKER", by=ANA)
    campfire.do(SceneRoll(), cards="KC", by=BO)
    assert (campfire["Ana"].bennies, campfire["Bo"].bennies) == (4, 5)
    assert standing(campfire) == (0, "ended")
