"""Words for one blow at one figure: what it did, and then the sums from the aim to the Soak."""

from bot.render.audience import Audience
from bot.render.events.attempts import shown_roll, small_print, working
from bot.render.events.vehicles import jolt
from bot.render.figure_summary import toughness
from bot.render.markup import counted, escape, headline, number
from bot.render.passages import SOAK, Strike, Volley
from bot.render.roll_breakdown import damage_working, modifiers, outcome, with_raises
from bot.render.words import Words
from bot.rules.attack.events import Compared, Swung
from bot.rules.basics.roll_plans import TARGET
from bot.rules.damage.resolve import Damaged, Struck
from bot.rules.damage.toughness import WOUND_CAP, Defence, Shield
from bot.rules.damage.wounds import Wounded
from bot.rules.engine.events import Checked
from bot.rules.vehicles.jolts import Jolted

_SHIELDS = {
    Shield.HEAVY_ARMOR: "Heavy Armor yields only to a Heavy Weapon",
    Shield.INVULNERABLE: "Invulnerability",
    Shield.SWARM: "blades and missiles pass through a swarm",
    Shield.INTANGIBLE: "only the supernatural touches the intangible",
    Shield.TENTACLE: "only a tentacle",
    Shield.HALVED: "half damage",
    Shield.HARDY: "Hardy",
    Shield.WOUND_CAP: f"Wound Cap of {WOUND_CAP}",
}
_WAITS = "damage waits"

WORDS = Words()


def _causes(struck: Struck) -> str:
    impact = struck.impact
    causes = [_SHIELDS[impact.shield]] if impact.shield else []
    causes += ["Shaken again"] * impact.from_second_shaken
    causes += ["already down"] * (impact.shakes and not (struck.standing or impact.wounds))
    causes += ["nonlethal"] * (struck.blow.nonlethal and impact.wounds > 0)
    return f" ({', '.join(causes)})" if causes else ""


def _only_shakes(struck: Struck) -> bool:
    return struck.impact.shakes and struck.standing and not struck.impact.wounds


def harm(strike: Strike) -> str:
    """What the blow's damage did, without the figure's name; nothing if none was rolled."""
    struck, ending = strike.struck, strike.ending
    if isinstance(ending, Wounded):
        if ending.overwhelmed:
            return "Incapacitated" if ending.wild else "out"
        return counted(ending.taken, "Wound") + ", Shaken" * ending.shaken
    if isinstance(ending, Jolted):
        return jolt(ending)
    if ending:
        return "Soaked"
    if struck is None:
        return _WAITS if strike.damaged else ""
    if struck.impact.wounds:
        return counted(struck.impact.wounds, "Wound")
    return ("Shaken" if _only_shakes(struck) else "no effect") + _causes(struck)


def _harm_by_name(strike: Strike, audience: Audience) -> str:
    """The same as a sentence about the figure, where the blow has changed its state."""
    ending, struck = strike.ending, strike.struck
    if isinstance(ending, Jolted):
        return audience.say(ending)[0]
    if (isinstance(ending, Wounded) and ending.overwhelmed) or (struck and _only_shakes(struck)):
        return f"{escape(strike.who.name)} is {harm(strike)}"
    return audience.say(ending)[0] if ending else ""


def fumbled(strike: Strike) -> bool:
    return isinstance(strike.aim, Swung | Checked) and strike.aim.roll.critical


def outcome_line(strike: Strike, audience: Audience) -> str:
    """As in “Ana hits Orc 2 with a raise: Orc 2 is out”."""
    name, named = escape(strike.who.name), _harm_by_name(strike, audience)
    if compared := strike.compared:
        # Against hidden numbers it tells of one raise at most, as the bonus die does.
        level = compared.successes if audience.knows(strike.who) else min(compared.successes, 2)
        deed = f"{escape(compared.by.name)} {'hits' if level else 'misses'} {name}"
        deed = with_raises(deed, level) + ": critical failure" * fumbled(strike)
    elif strike.aim:
        deed = f"{name} {'is caught' if strike.lands else 'gets clear'}"
    else:
        return headline(named or f"A hit on {name}: {harm(strike)}")
    return headline(": ".join(filter(None, (deed, named or harm(strike)))))


def _target_number(compared: Compared, audience: Audience) -> str:
    if not compared.parried:
        return f" vs {compared.number}"
    return f" vs Parry {compared.number}" if audience.knows(compared.who) else ""


def _to_hit(strike: Strike, audience: Audience) -> str:
    match aim := strike.aim:
        case Swung(only=Compared() as only):
            return shown_roll(aim.who, aim.roll, audience) + _target_number(only, audience)
        case Compared():
            against = _target_number(aim, audience)
            if not audience.knows(aim.by):
                return against.lstrip()
            total = " · ".join(modifiers(aim.mods)) + " = " * bool(aim.mods) + number(aim.total)
            return f"To hit {total}{against}" if against or aim.mods else ""
        case Checked():
            return working(aim, audience) + ": critical failure" * aim.roll.critical
    return ""


def _rolled(damaged: Damaged, audience: Audience) -> str:
    # The dice would show the dealer's Strength, and the modifiers its Edges.
    veiled = damaged.source is not None and not audience.knows(damaged.source)
    return f"Damage {damaged.roll.total if veiled else damage_working(damaged.roll)}"


def _against(defence: Defence) -> str:
    changed, helped = (
        "".join(f" {each}" for each in modifiers(mods))
        for mods in (defence.to_damage, defence.to_toughness)
    )
    pierced = f" − {defence.pierced} AP" if defence.pierced else ""
    return f"{changed} vs {toughness(defence.toughness, defence.armor)}{helped}{pierced}"


def _damage(strike: Strike, audience: Audience) -> str:
    struck, rolled = strike.struck, _rolled(strike.damaged, audience) if strike.damaged else ""
    if struck is None:
        return rolled and f"{rolled}. It lands after the choice that is waiting."
    if (given := struck.blow.outright) is not None:
        line = f"Damage given as {counted(given, 'Wound') if given else 'Shaken'}"
        return line + _causes(struck) * bool(struck.impact.wounds)
    line = rolled or f"The next hit: damage {struck.blow.damage}"
    line += _against(struck.defence) if audience.knows(strike.who) else ""
    wounds, causes = counted(struck.impact.wounds, "Wound"), _causes(struck)
    untold = struck.impact.wounds and (causes or not harm(strike).startswith(wounds))
    return line + (f": {wounds}{causes}" if untold else "")


def sums(strike: Strike, audience: Audience, means: str = "") -> list[str]:
    """The blow's small print. `means` is the weapon, and any rules that no modifier names."""
    lines = [
        " · ".join(filter(None, (means, _to_hit(strike, audience)))),
        _damage(strike, audience),
        *(f"{SOAK} · {working(each, audience)}: {outcome(each.roll)}" for each in strike.soaks),
    ]
    return small_print(strike, filter(None, lines), audience)


@WORDS.tells
def _strike(event: Strike, audience: Audience) -> list[str]:
    return [outcome_line(event, audience), *sums(event, audience)]


@WORDS.tells
def _volley(event: Volley, audience: Audience) -> list[str]:
    swung, roll = event.swung, event.swung.roll
    line = f"{escape(swung.who.name)} · {shown_roll(swung.who, roll, audience)}"
    if roll.critical:
        line += ": critical failure"
    elif swung.placed is not None:
        result = with_raises("on target", roll.successes) if swung.placed else "miss"
        line += f" vs {TARGET}: {result}"
    return small_print(event, [line], audience)
