"""For each reader of users' files: how a sample is spoilt, and the play that must then work.

Each returns whether its file was accepted.
"""

import json
import tomllib
from base64 import b64encode
from functools import cache
from pathlib import Path

from PIL import Image

from bot.rules.basics.sheet import Sheet
from bot.rules.content.packs import Pack
from bot.service.data import export_file
from bot.sheets import export, read_file
from bot.sheets.packs.pack_file import _toml
from bot.sheets.packs.pack_limits import SECTIONS
from bot.store.exported import Archive
from bot.store.parts import Outline
from bot.terminal.names import Named
from tests.fuzz.mutation import mutated_bytes, mutated_text, mutated_tree
from tests.maps.files import picture, two_rooms

ROOT = Path(__file__).parents[2]
_TRAITS = "agility d8, smarts d8, spirit d8, strength d8, vigor d8, fighting d8, spellcasting d12"
_STATS = f'traits:"{_TRAITS}, shooting d8" weapon:"Axe (Str+d8), Bow (12/24/48, 2d6)" toughness:6'
_ENCODINGS = ("utf-8",) * 12 + ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")


@cache
def _texts(pattern):
    found = [path for path in sorted(ROOT.glob(pattern)) if ".expected" not in path.name]
    return [path.read_text(encoding="utf-8") for path in found]


def _saved(random, text):
    data = text.encode(random.choice(_ENCODINGS), errors="surrogatepass")
    return mutated_bytes(random, data) if random.random() < 0.06 else data


async def _fight(sitting, extra=""):
    await sitting.say(f"""/fight start edition:{sitting.random.choice(("swade", "explorer"))}
/fight add Ana wild:true side:party {_STATS} {extra}
/fight add Orc count:2 {_STATS}""")


async def stat_blocks(sitting):
    blocks = _texts("tests/sheets/samples/*.txt")
    return await _sheet(
        sitting, mutated_text(sitting.random, sitting.random.choice(blocks), blocks)
    )


async def characters(sitting):
    """Exports from savaged.us and Foundry."""
    sample = json.loads(sitting.random.choice(_texts("tests/sheets/samples/*.json")))
    return await _sheet(sitting, json.dumps(mutated_tree(sitting.random, sample)))


async def sheet_exports(sitting):
    block = sitting.random.choice(_texts("tests/sheets/samples/[01]*.*"))
    document = json.loads(export(read_file(block.encode())[0].sheet))
    document["sheet"] = mutated_tree(sitting.random, document["sheet"], Sheet)
    return await _sheet(sitting, json.dumps(document))


async def _sheet(sitting, text):
    await _fight(sitting)
    if not await sitting.upload(
        "/sheet import name:Odd bestiary:true", _saved(sitting.random, text)
    ):
        return False
    await sitting.say("/fight add Odd wild:true\n/fight deal")
    await sitting.play(
        """/sheet show Odd
/attack Ana who:Odd
/attack Odd who:Ana mod:9
/power list who:Odd
/damage Odd 25
/next""",
        improvised=1,
    )
    for message in (await sitting.say("/sheet export Odd")).messages:
        for file in message.files:
            read_file(file.data)
    await sitting.check_export()
    return True


@cache
def _rows():
    """Every row of the catalogue and of the example, as a GM might copy it into a pack."""
    texts = _texts("bot/rules/content/catalogue/*.toml") + _texts("docs/examples/*.toml")
    packs = [tomllib.loads(text) for text in texts]
    return {
        section: [row for pack in packs for row in pack.get(section, ())] for section in SECTIONS
    }


async def packs(sitting):
    random = sitting.random
    section = random.choice((*SECTIONS, "power", "power", "power", "edge"))
    row = random.choice(_rows()[section]) | {"name": "Odd"}
    row = {key: value for key, value in row.items() if key not in ("only", "also")}
    if random.random() < 0.15:
        text = mutated_text(random, _texts("docs/examples/*.toml")[0])
    else:
        (kind,) = Pack.__annotations__[section].__args__[:1]
        text = f'name = "Own"\n{section} = [{_toml(mutated_tree(random, row, kind))}]'
    await sitting.say("/fight start")
    if not await sitting.upload("/pack import", _saved(random, text)):
        return False
    await sitting.say("/fight end")
    await _fight(sitting, 'edges:"Odd, Arcane Background (Magic)"')
    await sitting.say("/gm set Ana power_points:50\n/fight add Odd\n/fight deal")
    cast = '/power cast Odd who:Ana mod:9 target:"{}"'.format(
        random.choice(("Orc 1-2", "Orc 1", "Ana"))
    )
    casting = f'{cast} preview:true\n{cast}\n/power use "Orc 1" who:Ana\n' * (section == "power")
    await sitting.play(
        f"""{casting}/rule Odd
/attack "Orc 1" who:Ana
/attack Ana who:"Orc 2" mod:9
/next
/next
/next
/gm time minutes:5""",
        improvised=1,
    )
    for message in (await sitting.say("/pack export Own")).messages:
        for file in message.files:
            assert await sitting.upload("/pack import", file.data), "An exported pack is refused"
    await sitting.check_export()
    return True


@cache
def _pictures():
    turned = Image.Exif()
    turned[0x0112], turned[0x010E] = 6, "A map"
    second = {"save_all": True, "append_images": [Image.new("RGB", (120, 80))]}
    return [
        *(picture(mode=mode) for mode in ("RGB", "RGBA", "P", "1", "LA", "I;16")),
        *(picture(form="JPEG", mode=mode) for mode in ("RGB", "L", "CMYK")),
        *(picture(form=form, exif=turned) for form in ("PNG", "JPEG", "WEBP")),
        *(picture(form=form, **second) for form in ("PNG", "MPO", "WEBP")),
        picture(mode="P", transparency=1, icc_profile=b"profile"),
        picture(form="JPEG", progressive=True),
        picture(form="WEBP", mode="RGBA", lossless=True),
        picture((2, 3000)),
    ]


def _picture(random):
    return mutated_bytes(random, random.choice(_pictures()))


async def maps(sitting):
    random = sitting.random
    sample = json.loads(random.choice((two_rooms(), *_texts("tests/transcripts/*.dd2vtt"))))
    match random.randrange(6):
        case 0:
            data = _picture(random)
        case 1:
            data = two_rooms(image=b64encode(_picture(random)).decode())
        case _:
            data = _saved(random, json.dumps(mutated_tree(random, sample)))
    await _fight(sitting)
    size = random.choice(("12x8", "2x2", "100x2", "7x9"))
    if not await sitting.upload(f"/map new size:{size} fog:{random.random() < 0.5}", data):
        return False
    await sitting.play("""/fight deal
/attack "Orc 1" who:Ana weapon:Bow
/go "Orc 2" who:Ana
/map mark open F4
/go cover who:Orc
/map show""")
    await sitting.check_export()
    return True


async def portraits(sitting):
    await sitting.say(f"/sheet new Odd {_STATS}")
    if not await sitting.upload("/sheet portrait name:Odd", _picture(sitting.random)):
        return False
    await sitting.say("/fight start\n/fight add Odd\n/map new 3x3\n/map show")
    await sitting.check_export()
    return True


async def servers(sitting):
    """Exports of a server. Whoever edits one on purpose drops its checksum, so these have none."""
    random = sitting.random
    sample = random.choice(sorted(sitting.samples.glob("*.json")))
    document = json.loads(sample.read_bytes())
    del document["checksum"]
    tables = document["data"]["tables"]
    channels = [each["channel"] for each in tables]
    if document["version"] == export_file.VERSION and random.random() < 0.85:
        tables[0]["state"] = mutated_tree(random, tables[0]["state"], Outline)
    else:
        document["data"] = mutated_tree(random, document["data"], Archive)
    await _fight(sitting)
    offered = await sitting.upload("/gm restore", json.dumps(document).encode())
    if not offered:
        return False
    restored = await sitting.use(offered.messages[0].buttons[0])
    assert not restored.refused, "A file was offered for restoring, and then refused"
    sitting.terminal.channel = Named(channels[0], "restored")
    await sitting.play("/fight show")
    for name in random.sample(_USUAL, 4):
        await sitting.play(await sitting.typist.line(name))
    await sitting.play("/next\n/next", improvised=2)
    await sitting.play(random.choice(_ENDINGS))
    await sitting.check_export()
    return True


_USUAL = (
    *("attack", "attack", "damage", "soak", "power cast", "power list", "go", "heal", "trait"),
    *("scene roll", "scene maneuver", "unit show", "unit fire", "vehicle show", "gm screen"),
)
_ENDINGS = ("/fight end\n/gm time days:6", "/scene end\n/fight deal", "/fight play", "/map show")


READERS = {
    each.__name__: each
    for each in (stat_blocks, characters, sheet_exports, packs, maps, portraits, servers)
}
