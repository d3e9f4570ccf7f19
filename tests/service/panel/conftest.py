import pytest

ANA = (
    'traits:"fighting d8, shooting d10, spellcasting d8, healing d6, notice d6, taunt d6, '
    "intimidation d6, athletics d6, throwing d6, agility d6, smarts d6, spirit d6, strength d8, "
    'vigor d6" parry:6 toughness:6 edges:"Sweep, Frenzy" '
    'weapon:"Bow (12/24/48, 2d6), Sabre (Str+d6), Dagger (3/6/12, Str+d4), '
    'Uzi (12/24/48, 2d6, RoF 3), Grenade (5/10/20, 2d6, MBT)"'
)
ORDINARY = (
    'traits:"fighting d6, shooting d6, agility d6, smarts d6, spirit d6, strength d6, vigor d6" '
    'parry:5 toughness:6 weapon:"Axe (Str+d6), Sling (4/8/16, 2d4)"'
)


class Pressing:
    """A game at which Ana is up, then three Orcs, then Bo. It reads the newest panel."""

    def __init__(self, game):
        self.game = game

    async def __call__(self, script):
        return await self.game(script)

    async def begin(self, edition="swade", before=""):
        await self.game(f"""
            /fight start edition:{edition}
            /fight add Ana player:Ana {ANA}
            /fight add Orc count:3 {ORDINARY}
            /fight add Bo player:Bo {ORDINARY}
            {before}
            .cards KS 9C 5C
            /fight deal
            .as Ana
        """)
        return self

    async def next_round(self):
        await self.game(".as GM\n.cards KH 9D 5D\n/fight deal")

    @property
    def panel(self):
        reply = self.game.reply
        return reply.redraw or reply.messages[-1]

    @property
    def buttons(self):
        return {each.label: each.id for each in self.panel.buttons}

    @property
    def public(self):
        return [b.label for m in self.game.reply.messages if not m.private for b in m.buttons]

    @property
    def chosen(self):
        return [each.label for menu in self.panel.menus for each in menu.choices if each.chosen]

    def menu(self, prompt):
        menu = next(each for each in self.panel.menus if each.prompt.startswith(prompt))
        return {each.label: each.description for each in menu.choices}

    async def press(self, id):
        """Press a button that the terminal no longer shows, as a slow phone might."""
        return await self.game.terminal.service.press(self.game.terminal.caller, id)


@pytest.fixture
def table(game):
    return Pressing(game)


@pytest.fixture(params=["explorer", "swade"])
def edition(request):
    return request.param
