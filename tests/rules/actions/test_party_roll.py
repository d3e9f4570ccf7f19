import pytest

from bot.render.audience import Audience
from bot.render.events.party_roll import poll_lines
from bot.rules.actions.party_roll import AnswerPoll, AskParty, ClosePoll, Polled, standing_of
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Sheet
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Checked
from bot.rules.state.figure import PARTY, Down, Health
from tests.rules.actions.scenes import duel, next_round
from tests.rules.tabletop import ANA, BO, Tabletop, User


@pytest.fixture
def top():
    top = Tabletop()
    top.hero("Ana", "notice d8")
    top.hero("Bo", "notice d6", player=BO.user)
    top.add("Orc")
    return top


def ask(top, *args, **options):
    top.do(AskParty(*args, **options))
    return [offer.move for offer in top.play.offers]


def results(top):
    return [(answer.total, answer.successes) for answer in top.table.poll.answers]


def test_one_button_serves_each_player_and_no_press_repeats_the_results(top):
    roll, _ = ask(top, "notice", mod=-1, tn=5)
    assert [(offer.lasting, offer.for_gm) for offer in top.play.offers] == [
        (True, False),
        (True, True),
    ]
    top.do(roll, "5 1", by=BO)
    assert [each.who.name for each in top.told(Checked)] == ["Bo"]
    assert not top.told(Polled)
    top.do(roll, "8 2 1", by=ANA)
    assert results(top) == [(4, 0), (9, 2)]
    assert not top.told(Polled)
    with pytest.raises(Refusal, match="is over"):
        top.do(roll, by=ANA)


def test_nobody_rolls_twice_or_unasked(top):
    roll, _ = ask(top, "notice")
    top.do(roll, "5 1", by=ANA)
    with pytest.raises(Refusal, match="no roll left"):
        top.do(roll, by=ANA)
    with pytest.raises(Refusal, match="not asked"):
        top.do(roll, by=User(9, "Stranger"))


def test_only_the_gm_asks_and_rolls_for_the_rest(top):
    roll, rest = ask(top, "notice")
    for move in (AskParty("notice"), rest):
        with pytest.raises(Refusal, match="Only this table's GM"):
            top.do(move, by=ANA)
    top.do(roll, "5 1", by=ANA)
    top.do(rest, "2 3")
    assert results(top) == [(5, 1), (3, 0)]
    assert top.table.poll.closed


def test_a_new_call_kills_the_old_buttons(top):
    old = ask(top, "notice")
    ask(top, "agility")
    for move in old:
        with pytest.raises(Refusal, match="is over"):
            top.do(move)


def test_a_press_rolls_for_a_players_allies_as_a_group_and_for_a_lent_hero(top):
    for number in (1, 2):
        top.add(f"Scout {number}", "notice d6", side=PARTY, player=ANA.user)
    top["Bo"].lent_to = ANA.user
    roll, _ = ask(top, "notice")
    top.do(roll, "5 1 2 1 1 4", by=ANA)
    assert results(top) == [(5, 1), (2, 0), (4, 1)]
    assert top.table.poll.closed


def test_one_who_falls_meanwhile_is_not_waited_for(top):
    roll, _ = ask(top, "notice")
    top["Bo"].down = Down(Health.UNCONSCIOUS)
    top.do(roll, "5 1", by=ANA)
    assert [who.name for who in standing_of(top.table, top.table.poll).figures] == ["Ana"]
    assert top.table.poll.closed


def test_a_figure_with_no_numbers_does_not_hold_up_the_rest(top):
    top["Bo"].sheet = Sheet("Bo")
    _, rest = ask(top, "notice")
    top.do(rest, "5 1")
    assert results(top) == [(None, 0), (5, 1)]


def test_asking_only_the_hidden_shows_players_nothing(top):
    top["Orc"].hidden = True
    top.do(AskParty("smarts", who="Orc"), "5")
    assert not any(map(PLAYERS.hears, top.play.events))
    assert not top.play.offers
    assert top.table.poll is None


def test_the_tally_keeps_hidden_figures_and_veiled_totals_from_players():
    top = Tabletop(hide_numbers=True)
    top.hero("Ana")
    top.add("Orc")
    top.add("Spy", hidden=True)
    top.do(AskParty("smarts", who="Ana, Orc, Spy"), "3")
    top.do(AnswerPoll(top.table.poll.id), "5")
    assert poll_lines(top.table, Audience())[1:] == ["- Orc: success", "Waiting for Ana."]
    assert poll_lines(top.table, Audience(gm=True))[1:3] == [
        "- Orc: 5, success",
        "- Spy: 3, failure",
    ]


def test_a_finished_poll_is_forgotten_with_the_round_and_an_open_one_is_not():
    top = duel()
    ask(top, "smarts")
    next_round(top)
    top.do(AnswerPoll(top.table.poll.id), "5 1", by=ANA)
    next_round(top)
    assert top.table.poll is None
    with pytest.raises(Refusal, match="is over"):
        top.do(ClosePoll(1))


@pytest.mark.parametrize(("trait", "cause"), [("notise", "Did you mean"), (None, "Name a trait")])
def test_the_trait_is_checked_when_it_is_asked_for(top, trait, cause):
    with pytest.raises(Refusal, match=cause):
        ask(top, trait)


def test_there_must_be_someone_to_ask():
    with pytest.raises(Refusal, match="no party"):
        ask(Tabletop(), "notice")
