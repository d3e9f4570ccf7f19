"""How guns and grenades work, wherever the two editions differ."""

from collections.abc import Mapping
from typing import NamedTuple


class Gunnery(NamedTuple):
    bullets: tuple[int, ...]
    """Spent for one die, two and so on; empty where each die uses the rate of fire."""
    bursts: Mapping[int, int]
    """What one shot of so many bullets adds to hit and to damage."""
    bursts_are_earned: bool
    """A double tap needs its Edge, and a burst a gun that is made for it."""
    both_barrels: int
    """Added to the damage of one roll; 0 where each barrel has a die of its own."""
    suppression_bullets: int
    """Times those of the full rate of fire, or where there is no table, times the rate itself."""
    suppression_is_resisted: bool
    """Those under it roll Spirit. Otherwise the one Shooting roll is set against each."""
    machine_gun_dice: int
    """The fewest that it fires."""
    machine_gun_reload: int
    powder_reload: int
    reload_on_the_run: int | None
    """The modifier to the Agility roll that it takes, if it takes one."""
    shooting_out_of_melee_exposes: bool
    grenades_are_heavy: bool
    fast_targets: tuple[tuple[int, int], ...]
    """Speeds in miles an hour, each with its modifier; empty where speed is counted in inches."""

    def bullets_used(self, dice: int, rate: int) -> int:
        """For so many Shooting dice of automatic fire, from a gun with this Rate of Fire."""
        return self.bullets[dice - 1] if self.bullets else dice * rate


EXPLORER_GUNS = Gunnery(
    bullets=(),
    bursts={2: 1, 3: 2},
    bursts_are_earned=False,
    both_barrels=0,
    suppression_bullets=5,
    suppression_is_resisted=True,
    machine_gun_dice=1,
    machine_gun_reload=1,
    powder_reload=2,
    reload_on_the_run=None,
    shooting_out_of_melee_exposes=False,
    grenades_are_heavy=False,
    fast_targets=(),
)

SWADE_GUNS = Gunnery(
    bullets=(1, 5, 10, 20, 40, 50),
    bursts={2: 1, 3: 1, 6: 2},
    bursts_are_earned=True,
    both_barrels=4,
    suppression_bullets=3,
    suppression_is_resisted=False,
    machine_gun_dice=2,
    machine_gun_reload=2,
    powder_reload=3,
    reload_on_the_run=-2,
    shooting_out_of_melee_exposes=True,
    grenades_are_heavy=True,
    fast_targets=((60, -1), (120, -2), (240, -4), (767, -6), (1534, -8)),
)
