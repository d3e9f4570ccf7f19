"""Finds where an Edge's or an ability's own words limit it, or take it back.

A name such as Hardy is applied by itself, and its text nearly always restates the rule, with the
rule's own “if” and “not”. Only wording that narrows the ability is picked out.
"""

import re
from functools import lru_cache

from bot.rules.basics.sheet import Ability
from bot.rules.content.prose.clauses import clauses, said

_PLACING = r"when(?:ever)?|while|if|in|at|on|by|against|vs|versus|from|under|after|near|within"
_NARROWS = re.compile(
    rf"\b(?:only (?:{_PLACING}|to|for|with|once|the|its|appl|work|protect|cover|count|function)"
    r"(?:s|y|ies|ed)?\b|only(?=$|[,)])|while|whilst|during|until|unless|except|save for|apart from"
    r"|other than|(?:as|so) long as|provided that|(?:^|(?<=is )|(?<=are ))lost"
    r"|loses? (?:this|it|the)"
    rf"|(?:not|never|no effect|useless|ends|fails|stops|ceases|suspended) (?:{_PLACING})\b"
    r"|not (?:apply|work|function|protect|cover|count|extend)|no armor|unarmored|unprotected"
    r"|(?:never|not) (?:be )?(?:heal(?:s|ed)?|regenerate[sd]?)|negated|bypass\w*|optional"
    r"|(?:once|twice|times) (?:a|per|each) (?:scene|session|fight|encounter|combat|night)"
    r"|in (?:[\w'-]+ ){1,2}form|for the first|half (?:that|this)|(?:reduced|drops?) to"
    r"|(?:ignores?|halves?|avoids?) (?:this|it)(?: armor)?$|(?:do|does|have|has) not$)\b"
)
_CONDITION = re.compile(
    r"\b(?:when(?:ever)?|if)\b"
    r"|^(?:at|by|in|under|against|vs|versus|near|after)\b(?! (?:add|all|a few|time|fact|short))"
)
_IN_BRACKETS = re.compile(
    rf"(?:{_PLACING}|with|using|not|no longer|only)\b"
    r"|(?:front|rear|back|head|torso|shell|limbs|legs)$"
)
_SPEAKS_OF_ITS_RULE = re.compile(
    r"shak|\bcards?\b|joker|\brolls?\b|attack|\bhits?\b|incapacitat|called shot|adjacent|success"
    r"|raise|the latter|\bdealt\b|\bdraws?\b|penalt|[-+][0-9]"
)
_PART_OF_THE_RULE = re.compile(
    r"unless [a-z' ]{0,40}(?:joker|surpris|unaware)|(?:only|except|unless) [a-z ]{0,20}heavy weapon"
    r"|while (?:\w+ ){0,2}(?:shaken|incapacitated|berserk|enraged)|until it (?:has|gets|draws)"
    r"|until [a-z ]{0,20}(?:card|higher|better|[0-9])|only once (?:a|per|each) (?:round|turn|day)"
)
_TAKES_BACK = re.compile(
    r"\b(?:none of (?:the|th[eo]se|its|their) (?:\w+ )?(?:benefits|abilities|traits|bonuses)"
    r"|(?:lacks|not have|has lost) this (?:ability|edge|trait)|in name only"
    r"|only (?:looks|seems) like one)$"
    r"|^(?:no|none|false|n/a|lost|removed|cured|no longer|not applicable|(?:this )?does not apply)$"
)
_NOT = r"\b(?:not|no longer|never) (?:(?:really|truly|actually|technically|an?|true|have) ){0,3}"
_RESTATED = re.compile(r"taunt|shak|repair|wound|called shot")
"""After a “but”, these tell of the rule's own bounds."""
_ALIVE = re.compile(r"\b(?:is|are) (?:still|actually|in fact|really) (?:alive|living)\b")
_WORD = re.compile(r"[a-z]+(?: [a-z]+)*")


def provisos(ability: Ability, *, plain_only: bool = False) -> list[str]:
    """The clauses, in lower case, that set a condition on it, make an exception or deny it.

    With `plain_only`, a bare “when” or “if” is taken for description, as it is in a Size's text.
    """
    label, aside = _named(ability)
    found = [aside] if _IN_BRACKETS.match(aside) or narrows(aside) or _denies(aside, label) else []
    for clause in dict.fromkeys(clauses(ability.text)):
        text = clause.text
        takes_back = text.startswith("not ") if plain_only else not _RESTATED.search(text)
        if (
            narrows(text, plain_only=plain_only)
            or (clause.opposed and takes_back)
            or _denies(text, label)
            or re.search(_NOT + label, text)
        ):
            found.append(text)
    return found


def narrows(clause: str, *, plain_only: bool = False) -> bool:
    if _NARROWS.search(_PART_OF_THE_RULE.sub("", clause)):
        return True
    return not plain_only and is_conditional(clause) and not _SPEAKS_OF_ITS_RULE.search(clause)


def is_conditional(clause: str) -> bool:
    return bool(_CONDITION.search(clause))


@lru_cache(maxsize=2048)
def is_denied(ability: Ability) -> bool:
    """Whether it says outright that its creature does not have it."""
    label, aside = _named(ability)
    return any(_denies(clause, label) for clause in (aside, *said(ability.text)))


def _named(ability: Ability) -> tuple[str, str]:
    """The words of its name, and what follows them in brackets."""
    name, _, aside = ability.name.lower().partition("(")
    words = _WORD.search(name)
    return words[0] if words else re.escape(name), aside.strip(") ")


def _denies(clause: str, label: str) -> bool:
    outright = re.search(rf"{_NOT}{label}(?: at all| creature)?(?:$|,| and\b)", clause)
    alive = label == "undead" and _ALIVE.search(clause)
    if not (outright or alive or _TAKES_BACK.search(clause)):
        return False
    return not (_NARROWS.search(clause[:-5]) or is_conditional(clause.removeprefix("in name")))
