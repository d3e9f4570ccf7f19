import pytest

from bot.render.events.ordeals import ordeal_mark
from bot.rules.content.hazards import Hazard
from bot.rules.state.ordeal import Ordeal, Stage


@pytest.mark.parametrize(
    ("seconds", "told"), [(96, "16 rounds"), (120, "20 rounds"), (126, "2 minutes 6 seconds")]
)
def test_a_hazard_of_up_to_twenty_rounds_is_told_in_rounds(seconds, told):
    dying = Ordeal(Hazard.DROWNING, due=600 + seconds, stage=Stage.DYING)
    assert ordeal_mark(dying, 600) == f"**dies in {told}** (drowning)"
