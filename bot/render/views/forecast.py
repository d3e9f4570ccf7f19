"""A forecast in words: one line, and in small type what it rests on."""

from bot.forecast.fairness import Scores
from bot.forecast.tally import Forecast, Risk
from bot.render.markup import counted, escape, percent, shorten, small
from bot.rules.state.figure import PARTY
from bot.rules.tactics.brief import Tactic

_LONGEST_FOES, _LONGEST_UNCOUNTED = 250, 600
"""With a search's finding and a footnote, the whole must fit one message."""
_ASSUMED = {
    Tactic.PLAIN: "each figure recovers and makes one plain attack, and Wild Cards Soak",
    Tactic.SHARP: (
        "both sides pick targets, and use Wild Attacks, second attacks, Edges, attack powers and "
        "Bennies, but no Tests, Support, grapples, called shots, grenades or lasting powers"
    ),
}


def show_forecast(forecast: Forecast, remark: str = "") -> str:
    """Return the whole message. The `remark` says why it has no more fights than it has."""
    points = counted(_points(forecast.margin), "point")
    basis = f"{percent(forecast.party_wins)} ±{points}, from {counted(forecast.fights, 'fight')}"
    foes = _listed(opposition(forecast), ", ", _LONGEST_FOES)
    lines = [
        verdict(forecast),
        small(f"Against {foes}: {basis}. {remark}".strip()),
        small(
            f"Assumes {forecast.tactics} tactics: {_ASSUMED[forecast.tactics]}. "
            "Nobody chooses to flee, or gives first aid. "
            "It plays without the map, so all are in reach, with no range or cover."
        ),
    ]
    if forecast.side != PARTY:
        lines.insert(1, small(f"Here the party is the side called {escape(forecast.side)}."))
    if forecast.uncounted:
        whose = [f"{name}: {', '.join(things)}" for name, things in forecast.uncounted.items()]
        lines.append(small(f"Not counted. {_listed(whose, '; ', _LONGEST_UNCOUNTED)}."))
    return "\n".join(lines)


def show_search(foe: str, scores: Scores) -> str:
    """Return how far the search for a fair fight has come."""
    looking = f"Looking for the number of {escape(foe)} that makes an even fight…"
    if not scores:
        return looking
    played = counted(sum(each.fights for each in scores.values()), "fight")
    return f"{looking}\n" + small(f"After {played}, the party wins {_against(scores)}.")


def show_found(foe: str, count: int, scores: Scores, most: int, *, settled: bool) -> str:
    """Return what a search came to, with the counts next to it for comparison."""
    score, found = scores[count], f"{escape(foe)} ×{count}"
    if not score.unsure and count == 1 and score.lead < 0:
        return f"No number makes an even fight: even {found} is too many."
    if not score.unsure and count == most and score.lead > 0:
        return f"No number makes an even fight: {found} is the most that can be played."
    line = f"{found} is the nearest to an even fight."
    if not settled:
        line = f"Time ran out. So far, {line}"
    fewer, more = (n for n in scores if n < count), (n for n in scores if n > count)
    beside = {n: scores[n] for n in (max(fewer, default=0), min(more, default=0)) if n}
    return f"{line}\n" + small(f"The party wins {_against(beside)}.") if beside else line


def _against(scores: Scores) -> str:
    return ", ".join(
        f"{percent(each.wins)} ±{_points(each.margin)} against {count}"
        for count, each in sorted(scores.items())
    )


def _points(margin: float) -> int:
    return max(round(margin * 100), 1)


def _listed(parts: list[str], between: str, limit: int) -> str:
    return shorten(escape(between.join(parts)), limit)


def opposition(forecast: Forecast) -> list[str]:
    return [_so_many(name, count) for name, count in forecast.foes.items()]


def _so_many(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def verdict(forecast: Forecast) -> str:
    if forecast.stalemates == 1:
        return "**A stalemate**: neither side can finish the other."
    rounds = counted(round(forecast.rounds), "round")
    parts = [f"**The party {_wins(forecast.party_wins)}**, in about {rounds}"]
    if forecast.stalemates:
        parts.append(f"it is a stalemate in {_often(forecast.stalemates)}")
    if forecast.someone_down:
        dead = forecast.someone_dead
        dies = f"and dies in {_often(dead)}" if dead else "but nobody dies"
        parts.append(f"someone goes down in {_often(forecast.someone_down)}, {dies}")
    elif forecast.someone_dead:
        parts.append(f"someone who is already down dies in {_often(forecast.someone_dead)}")
    elif forecast.heroes:
        parts.append("no hero goes down")
    return "; ".join(parts) + "."


def _wins(chance: float) -> str:
    if chance in (0, 1):
        return f"wins {'all' if chance else 'none'} of these fights"
    if 0 < (tenths := _tenths(chance)) < 10:
        return f"wins {counted(tenths, 'time')} in 10"
    return "nearly always wins" if tenths else "hardly ever wins"


def _often(chance: float) -> str:
    """Return a share of the fights, as in “in 1 of 12”."""
    if chance < 0.25:
        return f"1 of {round(1 / chance)}"
    tenths = _tenths(chance)
    return "all" if chance == 1 else {5: "half", 10: "nearly all"}.get(tenths, f"{tenths} of 10")


def _tenths(chance: float) -> int:
    return int(chance * 10 + 0.5)


def endings(forecast: Forecast) -> dict[str, str]:
    """Return how often the party wins, loses and is held, in points that add up to 100."""
    wins, held = forecast.party_wins, forecast.stalemates
    rest = (100 - round(100 * wins) - round(100 * held)) / 100
    lost = rest if 0.01 <= forecast.party_loses <= 0.99 else forecast.party_loses
    shares = {"wins": wins, "loses": lost} | ({"stalemate": held} if held else {})
    return {end: percent(share) for end, share in shares.items()}


def costs(risk: Risk) -> str:
    return f"{risk.wounds:.1f} Wounds, {risk.bennies:.1f} Bennies"


def culprits(forecast: Forecast) -> dict[str, float]:
    return {_so_many(name, forecast.foes[name]): each for name, each in forecast.harm.items()}


def chart_in_words(forecast: Forecast) -> str:
    """Return what the chart shows as plain text, for a terminal and for a screen reader."""
    lines = [
        f"{name}: down {percent(risk.down)}, left dying {percent(risk.dying)}, "
        f"dead {percent(risk.dead)}; {costs(risk)}"
        for name, risk in forecast.heroes.items()
    ]
    dealt = ", ".join(f"{name} {wounds:.1f}" for name, wounds in culprits(forecast).items())
    return "\n".join([*lines, f"Wounds dealt in a fight: {dealt}"])
