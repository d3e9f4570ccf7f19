"""Every state goes into an export and comes back as it was."""

from bot.service.data import export_file
from bot.service.data.exporting import Export
from bot.service.data.restoring import Restore
from bot.service.service import Service
from bot.store.exported import Archive, Seated
from tests.random_play.sitting import GM
from tests.threads import Threads


class Exports:
    def __init__(self, sitting):
        self._sitting = sitting

    async def __call__(self, exchange):
        """Write the table alone into an export, and read it with the checks of a restore."""
        if exchange.after is exchange.before:
            return
        caller = self._sitting.caller
        table, stamp = await self._sitting.service.table(caller)
        seated = Seated.of(caller.channel, stamp - 1, table, None, ())
        archive = Archive(caller.server, None, True, table.settings, (seated,), (), (), ())
        (back,) = export_file.read(export_file.write(archive, ())).tables
        assert back.table() == table, "A restore changed the table"

    async def whole_server(self):
        """Export the server, restore it on another host, and export it from there."""
        self._sitting.speak_as(GM)
        caller = self._sitting.caller
        file = await _exported(self._sitting.service, caller)
        other = await Service.open(None, self._sitting.chance, Threads())
        try:
            asked = await other.handle(caller, Restore(len(file), file))
            assert not asked.refused, asked.messages[0].text
            done = await other.press(caller, asked.messages[0].buttons[0].id)
            assert not done.refused, done.messages[0].text
            assert _gist(await _exported(other, caller)) == _gist(file), "A restore lost something"
        finally:
            await other.close()


async def _exported(service, caller):
    (message,) = (await service.handle(caller, Export())).messages
    assert message.files and "Left out" not in message.text, message.text
    return message.files[0].data


def _gist(file):
    """What an export holds, but for its logs and the numbers that a restore gives afresh."""
    archive = export_file.read(file)
    sheets = {each.id: (each.owner, each.sheet, each.channel) for each in archive.sheets}
    tables = [(each.channel, each.gm, each.table()) for each in archive.tables if each.revision]
    for *_, table in tables:
        for figure in (*table.figures, *table.departed):
            figure.sheet_id = sheets.get(figure.sheet_id)
    rest = archive.settings, archive.encounters, archive.luck, archive.pictures
    return tables, list(sheets.values()), rest
