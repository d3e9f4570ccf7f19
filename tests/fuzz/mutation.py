"""Small changes to a valid file, which keep enough of its structure to pass the first checks."""

import re
import struct
import zlib
from collections import defaultdict
from copy import deepcopy
from functools import cache

from msgspec import inspect

NUMBERS = (0, 0, 1, 1, -1, 2, 3, 4, 5, 6, 7, 12, 13, 20, 99, 100, -100, 999, 10**4, 10**6, 2**40)
_WILD_NUMBERS = (-(2**40), 2**63, 10**30, 0.5, 1e-320, 1e308, float("nan"), float("inf"))
_TEXTS = (
    *("", " ", "0", "-1", "d0", "d1", "0d6", "50d100", "Str+d", "9" * 5000, "1/2", "1e9", "²", "٣"),
    *("@everyone", "<@1>", "```", "**", "\\", "{0}", "%s", "\n", "\x00", "\u202e", "\ud800", "İß"),
    *("AS", "fighting", "vigor", "party", "Sweep", "Bolt", "Ana", "x" * 61, "x " * 125, "😀" * 60),
)
_ANYTHING = (None, True, False, [], {}, [[]], [None], {"": {}}, *_WILD_NUMBERS, *NUMBERS[:5], "x")
_RUNS = (" ", "(", ")", ",", ", a", "\n", "d6+", "1", "a", "A ", "* ", ":", "-", ". ", "|", "<b>")
_TOKEN = re.compile(r"\d+|[^\W\d]+|\s+|.", re.DOTALL)
_ANY = inspect.AnyType()


def changes(random):
    """Return how many changes to make. One alone is the likeliest to be accepted."""
    return random.choice((1, 1, 1, 2, 2, 3, 6))


def mutated_text(random, text, others=()):
    """Change words, numbers and lines, or splice in a line of another sample."""
    for _ in range(changes(random)):
        lines = text.split("\n")
        tokens = _TOKEN.findall(text) or [""]
        at, line = random.randrange(len(tokens)), random.randrange(len(lines))
        numbers = [place for place, token in enumerate(tokens) if token.isdecimal()] or [at]
        other = random.choice(others or [text])
        match random.randrange(10):
            case 0 | 1:
                tokens[random.choice(numbers)] = str(random.choice((*NUMBERS, "9" * 5000, "²")))
            case 2:
                tokens[at] = random.choice(_TEXTS)
            case 3:
                del tokens[at : at + random.choice((1, 3, 10, len(tokens)))]
            case 4:
                run = (
                    random.choice((*_RUNS, "".join(tokens[at : at + random.randint(1, 8)]))) or " "
                )
                tokens.insert(at, run * (random.choice((30, 1900, 90_000)) // len(run)))
            case 5:
                borrowed = _TOKEN.findall(other) or [""]
                start = random.randrange(len(borrowed))
                tokens[at:at] = borrowed[start : start + random.randint(1, 20)]
            case 6:
                tokens = [random.choice((" ", "\n\n", "\r")).join(lines)]
            case kind:
                added = {7: [], 8: [lines[line]] * random.choice((2, 250))}
                lines[line : line + 1] = added.get(kind, [random.choice(other.split("\n"))])
                tokens = ["\n".join(lines)]
        text = "".join(tokens)[:200_000]
    return text


def mutated_bytes(random, data):
    """Change a few bytes, most often in the header. A PNG's checksums are made good again."""
    data = bytearray(data)
    for _ in range(changes(random)):
        at = random.randrange(min(len(data), random.choice((40, 300, len(data)))) or 1)
        match random.randrange(6):
            case 0:
                del data[at : at + random.choice((1, 16, len(data)))]
            case 1:
                data[at:at] = data[at : at + random.randint(1, 200)] * random.choice((1, 300))
            case 2:
                data[at : at + 2] = random.choice((b"\0\0", b"\0\1", b"\x7f\xff", b"\xff\xff"))
            case _:
                data[at : at + 1] = bytes(
                    [random.choice((random.randrange(20), random.randrange(256)))]
                )
    at = 8
    while data.startswith(b"\x89PNG") and at + 12 <= len(data):
        end = at + 8 + struct.unpack_from(">I", data, at)[0]
        if end + 4 <= len(data):
            struct.pack_into(">I", data, end, zlib.crc32(data[at + 4 : end]))
        at = end + 4
    return bytes(data)


def mutated_tree(random, tree, kind=None):
    """Change values of decoded JSON or TOML.

    Given its type, most new values are of the right type, and fields that were left out are added.
    Each kind of field is as likely as any other, however often it occurs.
    """
    root = [deepcopy(tree)]
    for _ in range(changes(random)):
        places = defaultdict(list)
        _survey(root, 0, _type_of(kind), "", places)
        name = random.choice(list(places))
        holder, key, expected = random.choice(places[name])
        present = key in holder if isinstance(holder, dict) else True
        if present and holder is not root and random.random() < 0.1:
            del holder[key]
        else:
            value = holder[key] if present else None
            holder[key] = _changed(random, value, expected, places[name])
    return root[0]


@cache
def _type_of(kind):
    return inspect.type_info(kind) if kind else _ANY


def _survey(holder, key, expected, name, places):
    """List every place for a value, by the field that it is."""
    places[name].append((holder, key, expected))
    value = holder.get(key) if isinstance(holder, dict) else holder[key]
    form = _form_of(value, expected)
    if isinstance(value, dict) and isinstance(form, inspect.StructType):
        for field in form.fields:
            _survey(value, field.encode_name, field.type, f"{form.cls}.{field.name}", places)
    elif isinstance(value, dict):
        inner = getattr(form, "value_type", _ANY)
        for each in value:
            _survey(value, each, inner, each if form == _ANY else f"{name}{{}}", places)
    elif isinstance(value, list):
        for place in range(min(len(value), 40)):
            _survey(value, place, getattr(form, "item_type", _ANY), f"{name}[]", places)


def _form_of(value, expected):
    """Return the member of a union that a list or a record is."""
    for form in getattr(expected, "types", [getattr(expected, "type", expected)]):
        if isinstance(form, inspect.StructType) and isinstance(value, dict):
            if form.tag is None or value.get(form.tag_field) == form.tag:
                return form
        elif hasattr(form, "item_type" if isinstance(value, list) else "value_type"):
            return form
    return _ANY


def _changed(random, value, expected, alike):
    pick, chance = random.choice, random.random()
    if chance < 0.06 or (expected == _ANY and chance < 0.25):
        return deepcopy(pick(_ANYTHING))
    if chance < 0.2 or (expected == _ANY and chance < 0.35):
        holder, key, _ = pick(alike)
        return deepcopy(holder.get(key) if isinstance(holder, dict) else holder[key])
    if isinstance(value, list) and value and (chance < 0.6 or expected == _ANY):
        longer = value[:1] * pick((2, 12, 200, 800))
        return deepcopy(pick((value[1:], value[:-1], value[::-1], value * 2, longer, [])))
    if isinstance(value, str) and (expected == _ANY or isinstance(expected, inspect.StrType)):
        return mutated_text(random, value) if chance < 0.75 else pick(_TEXTS)
    if isinstance(value, int | float) and expected == _ANY:
        return pick((*NUMBERS, value + 1, value - 1, -value))
    return _invented(random, expected, depth=0)


def _invented(random, expected, depth):
    pick = random.choice

    def inner(kind):
        return _invented(random, kind, depth + 1)

    match expected:
        case inspect.Metadata():
            return inner(expected.type)
        case inspect.UnionType():
            return inner(pick(expected.types))
        case inspect.NoneType():
            return None
        case inspect.BoolType():
            return pick((True, True, False))
        case inspect.IntType() | inspect.FloatType():
            return pick(NUMBERS[:12] if depth and random.random() < 0.8 else NUMBERS)
        case inspect.StrType():
            return pick(_TEXTS[-11:] if depth else _TEXTS)
        case inspect.EnumType():
            return pick(list(expected.cls)).value
        case inspect.LiteralType():
            return pick(expected.values)
        case inspect.TupleType():
            return [inner(each) for each in expected.item_types]
        case inspect.CollectionType():
            return [inner(expected.item_type) for _ in range(pick((1, 1, 2)) * (depth < 6))]
        case inspect.DictType():
            return {str(inner(expected.key_type)): inner(expected.value_type)}
        case inspect.NamedTupleType():
            return [inner(field.type) for field in expected.fields]
        case inspect.StructType():
            odds = 1.5 / (len(expected.fields) + 1 + depth)
            fields = [each for each in expected.fields if each.required or random.random() < odds]
            tag = {expected.tag_field: expected.tag} if expected.tag else {}
            return tag | {field.encode_name: inner(field.type) for field in fields}
    return deepcopy(pick(_ANYTHING))
