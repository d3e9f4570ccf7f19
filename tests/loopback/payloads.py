"""The least JSON that discord.py accepts for each of Discord's objects."""

import zlib

APPLICATION = 1000
SERVER = 2000
TOKEN = "loopback.not-a-real.token"
INVITED = 2252074691709952
MANAGE_SERVER = 1 << 5
WHEN = "2026-01-01T00:00:00+00:00"


def id_of(name):
    """Users and channels go by names in tests; a number is taken as the id itself."""
    return name if isinstance(name, int) else 10**12 + zlib.crc32(name.encode())


def user(name):
    return {"id": str(id_of(name)), "username": str(name), "discriminator": "0", "avatar": None}


BOT = {**user("Wild Die"), "id": str(APPLICATION), "bot": True}


def member(name):
    return {
        "user": user(name),
        "roles": [],
        "joined_at": WHEN,
        "flags": 0,
        "permissions": str(MANAGE_SERVER if name == "GM" else 0),
    }


def application():
    return {
        "id": str(APPLICATION),
        "name": "Wild Die",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user("Host"),
        "verify_key": "",
        "integration_types_config": {"0": {}, "1": {}},
    }


def published(command, number):
    """A command as Discord hands it back: with fields of its own, and without empty ones."""

    def trimmed(node):
        kept = {key: value for key, value in node.items() if value is not False and value != []}
        if "options" in kept:
            kept["options"] = [trimmed(option) for option in kept["options"]]
        return kept

    added = {"id": str(number), "application_id": str(APPLICATION), "version": str(number)}
    return (
        {"description": ""} | trimmed(command) | added | {"nsfw": False, "name_localizations": None}
    )


def attachment(number, name, size, address):
    return {"id": str(number), "filename": name, "size": size, "url": address, "proxy_url": address}


def ready(shard, gateway):
    return {
        "user": BOT,
        "guilds": [{"id": str(SERVER), "unavailable": True}],
        "session_id": "session",
        "resume_gateway_url": gateway,
        "shard": shard,
        "application": {"id": str(APPLICATION), "flags": 0},
    }


def server():
    return {"id": str(SERVER), "name": "Server", "unavailable": False, "member_count": 1}


def message(number, channel):
    return {
        "id": str(number),
        "channel_id": str(channel),
        "author": BOT,
        "content": "",
        "timestamp": WHEN,
        "edited_timestamp": None,
        "tts": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
        "pinned": False,
        "type": 0,
        "flags": 0,
    }


def interaction(number, kind, data, *, by, channel, server, permissions):
    place = {"id": str(id_of(channel)), "type": 0, "name": str(channel), "position": 0}
    return {
        "id": str(number),
        "application_id": str(APPLICATION),
        "type": kind,
        "token": f"token-{number}",
        "version": 1,
        "data": data,
        "guild_id": str(server),
        "channel_id": place["id"],
        "channel": place,
        "member": member(by),
        "app_permissions": str(permissions),
        "authorizing_integration_owners": {"0": str(server)},
        "context": 0,
        "attachment_size_limit": 10 * 2**20,
    }


def command_data(commands, name, options, attach):
    """A slash command as Discord sends it, its options typed as the bot published them."""
    top, *below = name.split()
    declared = next(command for command in commands if command["name"] == top)
    data = node = {"id": declared["id"], "name": top, "type": 1}
    for word in below:
        declared = next(option for option in declared["options"] if option["name"] == word)
        node["options"] = [{"name": word, "type": declared["type"]}]
        node = node["options"][0]

    kinds = {option["name"]: option["type"] for option in declared.get("options", [])}
    node["options"], data["resolved"] = [], {"users": {}, "members": {}, "attachments": {}}
    for option, value in options.items():
        if kinds[option] == 6:
            person, value = value, str(id_of(value))
            data["resolved"]["users"][value] = user(person)
            data["resolved"]["members"][value] = member(person)
        elif kinds[option] == 11:
            file = attach(value)
            value = file["id"]
            data["resolved"]["attachments"][value] = file
        node["options"].append({"name": option, "type": kinds[option], "value": value})
    return data
