from bot.rules.content.conditions import Condition
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.manual_damage import DealDamage
from bot.rules.engine.crews import handling, top_speed
from tests.rules.tabletop import ANA, Tabletop
from tests.rules.vehicles.garage import park


def test_a_family_car_takes_17_damage():
    top = Tabletop("swade")
    top.hero("Ana", "driving d8")
    top.add("Cy")
    park(top, "Car", "Ana", "Cy")

    top.do(DealDamage("Car", "17", ap=2), "2 3")
    car = top["Car"]
    assert (len(car.wounds), handling(top.table, car), top_speed(top.table, car)) == (2, -2, 108)
    assert not car.shaken

    top.do(AnswerWait(benny=False), "5 3  3 4", by=ANA)
    assert top["Ana"].has(Condition.DISTRACTED) and top["Cy"].has(Condition.DISTRACTED)
    assert not top["Car"].queue
