from bot.rules.actions.party_roll import AnswerPoll, AskParty
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.engine.choice import Choice
from bot.rules.engine.view import View
from bot.rules.figures.start_and_end import BeginFight
from bot.rules.turns.initiative import Deal, EndTurn
from bot.rules.waits import Awaited, answers, waits
from tests.rules.tabletop import ANA, BO, GM, Tabletop


def table():
    top = Tabletop()
    top.hero("Ana", bennies=1)
    top.hero("Bo", player=BO.user)
    top.add("Troll", wild=True, bennies=2)
    return top


def listed(top, viewer=GM):
    return [
        (wait.kind, wait.user, [who.name for who in wait.figures])
        for wait in waits(View(top.table, viewer))
    ]


def test_the_deal_is_the_gms_and_a_turn_is_its_players():
    top = table()
    assert listed(top) == []
    top.do(BeginFight())
    assert listed(top) == [(Awaited.DEAL, None, [])]
    top.do(Deal(), cards="KS 4C 9H")
    assert listed(top) == [(Awaited.TURN, ANA.user, ["Ana"])]
    top.do(EndTurn())
    assert listed(top) == [(Awaited.TURN, None, ["Troll"])]


def test_a_hidden_figures_choice_is_known_only_to_the_gm():
    top = table()
    top["Troll"].hidden = True
    top.do(DealDamage("Ana, Troll", "9"))
    own = (Awaited.CHOICE, ANA.user, ["Ana"])
    assert listed(top, ANA) == [own]
    assert listed(top) == [own, (Awaited.CHOICE, None, ["Troll"])]
    view = View(top.table, GM)
    assert [o.kind for o in answers(view, waits(view)[0])] == [Choice.SOAK, Choice.TAKE_WOUNDS]


def test_an_ask_waits_for_each_player_until_they_roll():
    top = table()
    top.do(AskParty("spirit"))
    _, bos = waits(View(top.table, GM))
    top.do(AnswerPoll(top.table.poll.id), "4 1", by=ANA)
    assert listed(top) == [(Awaited.ROLL, BO.user, ["Bo"])]
    assert waits(View(top.table, GM))[0].key == bos.key


def test_a_heros_turn_does_not_wait_for_the_gm_who_runs_her_mount():
    top = table()
    top.add("Horse", card_group=top["Ana"].card_group)
    top.mid_fight()
    assert listed(top) == [(Awaited.TURN, ANA.user, ["Ana"])]
