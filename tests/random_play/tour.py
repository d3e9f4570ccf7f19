"""Sittings from one opening after another, until everything has been carried out."""

import itertools
from collections import Counter

from bot.rules.basics.settings import Style
from tests.random_play.exporting import Exports
from tests.random_play.goals import Goals
from tests.random_play.improviser import Improviser
from tests.random_play.invariants import Refusals, check_reply, check_state
from tests.random_play.openings import OPENINGS
from tests.random_play.secrecy import Secrecy
from tests.random_play.sitting import GM, PLAYERS, Sitting, quickened

MOST_MORE = 6000
"""Exchanges that may be spent on what the first round of openings has missed."""
_LOOK_EVERY = 40
_RETRY_TURNS = 60
_TOLD = 6
_ADVICE = """Random play never carried these out:
{}
If users can, add an opening that leads there to tests/random_play/openings.toml, with a piece of \
the name above in its `aims`. Words that an option or a form needs go in wording.py.
Try the opening with: python -m tests.random_play --opening NAME"""


class Tour:
    def __init__(self, edition, seed, length=1):
        self.edition = edition
        self.seed = seed
        self.length = length
        self.goals = Goals()
        self.counts = Counter()
        self._styles = itertools.islice(itertools.cycle(Style), seed % len(Style), None)
        self.styles = set()
        self._seen_in = {}

    async def play(self):
        for opening in OPENINGS.values():
            if opening.turns or any(map(opening.aims_at, self.goals.missing)):
                await self.sit(opening, round(opening.turns * self.length))
        cap = self.counts["exchanges"] + MOST_MORE
        for opening in self._further():
            if not self.goals.missing or self.counts["exchanges"] > cap:
                break
            await self.sit(opening, min(opening.turns, _RETRY_TURNS))
        assert not self.goals.missing, _ADVICE.format("\n".join(self.goals.missing))

    def _further(self):
        """Yield the openings that aim at a missing goal or have shown it, and others between."""
        for other in itertools.cycle(each for each in OPENINGS.values() if each.turns):
            for opening in OPENINGS.values():
                missing = self.goals.missing
                if any(opening.aims_at(g) or self._seen_in.get(g) is opening for g in missing):
                    yield opening
            yield other

    async def sit(self, opening, turns):
        """Play one sitting, and return its exchanges. A fault is given a note of the last few."""
        self.counts["sittings"] += 1
        seed = f"{self.edition} {self.seed} {self.counts['sittings']}"
        with self.goals.listening(), quickened():
            sitting = await Sitting.begin(self.goals, seed)
            try:
                await self._play_out(sitting, opening, turns, seed)
            except Exception as fault:
                fault.history = sitting.history
                fault.add_note("\n".join(map(str, ["", *sitting.history[-_TOLD:]])))
                fault.add_note(f"In “{opening.name}”, {self.edition}, seed {self.seed}.")
                raise
            finally:
                await sitting.close()
                self._count(sitting, opening)
        return sitting.history

    async def _play_out(self, sitting, opening, turns, seed):
        secrecy, exports = Secrecy(sitting), Exports(sitting)
        improviser = Improviser(sitting, opening, seed)
        sitting.checks += [check_reply, check_state, sitting.check_kept_table]
        sitting.checks += [secrecy, exports, Refusals()]
        style = opening.style or (next(self._styles).value if turns else "live")
        self.styles.add(style)
        await sitting.say(
            GM, f"/gm settings edition:{opening.edition or self.edition} style:{style}"
        )
        await opening.stage(sitting, seed, improviser, secrecy)
        for turn in range(1, turns + 1):
            await improviser.turn()
            if turn % _LOOK_EVERY == 0:
                await secrecy.look_around(PLAYERS[turn // _LOOK_EVERY % 2])
        if turns:
            await sitting.say(GM, "/fight end")
            await sitting.say(GM, "/gm log file:true")
        await exports.whole_server()

    def _count(self, sitting, opening):
        for each in sitting.history:
            self.counts.update(exchanges=1, refusals=each.reply.refused, states=each.steps)
            self.counts["refusals with dice"] += bool(each.reply.refused and each.thrown)
            self._seen_in |= {goal: opening for shown in each.shown for goal in shown.goals}
