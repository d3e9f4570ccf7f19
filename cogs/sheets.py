from cogs.front import Commands


class Sheets(Commands):
    pass
