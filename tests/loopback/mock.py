"""A Discord on 127.0.0.1, with a gateway, the routes that the bot uses, and faults to order."""

import asyncio
import itertools
import json
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from bot.client.answer import STAND_IN
from tests.discord_limits import breaches
from tests.loopback import payloads
from tests.loopback.payloads import INVITED, SERVER, TOKEN, id_of

PATIENCE = 30
"""Seconds after which a wait fails its test. Nothing is expected to take that long."""
PRIVATE, LOADING = 1 << 6, 1 << 7


@dataclass(eq=False)
class Exchange:
    """One interaction, and the bot's answers to it."""

    payload: dict
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_at: float | None = None
    original: dict | None = None
    messages: list = field(default_factory=list)
    form: dict | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def id(self):
        return int(self.payload["id"])

    @property
    def public(self):
        return [message for message in self.messages if not message["flags"] & PRIVATE]

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)

    def __await__(self):
        """Wait for a first message or a form; a placeholder does not count."""
        yield from asyncio.wait_for(self.answered.wait(), PATIENCE).__await__()
        return self


@dataclass
class _Fault:
    route: str
    times: float
    response: tuple | None = None
    gate: asyncio.Event | None = None


class _Refused(Exception):
    """Its arguments are an HTTP status and Discord's code."""


class MockDiscord:
    def __init__(self, remember=None):
        """`remember` bounds the requests, exchanges and messages kept, for long runs."""
        self.requests = deque(maxlen=remember)
        """Each as `"POST /channels/1/messages"`, in order of arrival."""
        self.request_count = 0
        self.messages = {}
        self.exchanges = {}
        self.commands = []
        self.emoji = {}
        self.application = payloads.application()
        self.files = {}
        """The bytes of the latest file of each name, whether the bot or a user sent it."""
        self.slow_uplink = False
        """Whether an upload outlasts the time for a first response."""
        self.kinds = {}
        """What to add to the payload of each channel that is not one of text."""
        self.logins = []
        self.resumes = 0
        self.shards = 1
        self.permissions = INVITED
        self.deadline = PATIENCE
        """Seconds for a first response. Discord allows 3, but a busy test machine needs more."""
        self._remember = remember
        self._ids = _snowflakes()
        self._sequence = itertools.count(1)
        self._faults = []
        self._socket = None
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=26 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/files/{name}", self._download)
        app.router.add_route("*", "/api/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *raised):
        await self._runner.cleanup()

    async def command(self, name, /, *, by="GM", channel="table", server=SERVER, **options):
        """Send a slash command. Await the `Exchange` that comes back to wait for its answer."""
        data = payloads.command_data(self.commands, name, options, self._attachment)
        return await self._interact(2, data, by, channel, server)

    async def play(self, name, /, **rest):
        """Send a slash command, and wait for its answer."""
        return await (await self.command(name, **rest))

    async def click(self, message, label, *, by="GM", server=SERVER):
        buttons = [button for row in message["components"] for button in row["components"]]
        button = next(button for button in buttons if button.get("label", "").startswith(label))
        data = {"custom_id": button["custom_id"], "component_type": 2}
        return await self._interact(3, data, by, int(message["channel_id"]), server, message)

    async def pick(self, message, label, *, by="GM", server=SERVER):
        menu, value = next(
            (menu, option["value"])
            for row in message["components"]
            for menu in row["components"]
            for option in menu.get("options", [])
            if option["label"].startswith(label)
        )
        data = {"custom_id": menu["custom_id"], "component_type": 3, "values": [value]}
        return await self._interact(3, data, by, int(message["channel_id"]), server, message)

    async def submit(self, form, *texts, by="GM", channel="table", server=SERVER):
        """Send in a form. The fields after those given are left empty."""
        fields = [
            {"type": 18, "component": {**row["component"], "value": text}}
            for row, text in itertools.zip_longest(form["components"], texts, fillvalue="")
        ]
        data = {"custom_id": form["custom_id"], "components": fields}
        return await self._interact(5, data, by, channel, server)

    async def repeat(self, exchange):
        await self.emit("INTERACTION_CREATE", exchange.payload)

    async def emit(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def drop_gateway(self, code=4000):
        await self._socket.close(code=code)

    async def forget_session(self):
        await self._socket.send_json({"op": 9, "d": False})

    def fail(self, route, status, code=0, *, times=1, retry_after=0.01):
        """Refuse requests that match a pattern such as `"PATCH /channels/*"`."""
        body = {"code": code, "message": "Refused to order", "retry_after": retry_after}
        self._faults.append(_Fault(route, times, response=(status, body)))

    def hold(self, route, *, times=1):
        """Keep matching requests waiting until the event that this returns is set."""
        self._faults.append(_Fault(route, times, gate=asyncio.Event()))
        return self._faults[-1].gate

    def count(self, route):
        return sum(fnmatch(request, route) for request in self.requests)

    def history(self, channel="table"):
        return [m for m in self.messages.values() if m["channel_id"] == str(id_of(channel))]

    def pinned(self, channel="table"):
        return [message for message in self.history(channel) if message["pinned"]]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (result := condition()):
                self._changed.clear()
                await self._changed.wait()
        return result

    async def _interact(self, kind, data, by, channel, server, message=None):
        number = next(self._ids)
        payload = payloads.interaction(
            number, kind, data, by=by, channel=channel, server=server, permissions=self.permissions
        )
        payload["channel"] |= self.kinds.get(channel, {})
        if message:
            payload["message"] = dict(message)
        exchange = self._keep(self.exchanges, payload["token"], Exchange(payload))
        await self.emit("INTERACTION_CREATE", payload)
        return exchange

    def _attachment(self, name):
        address = f"http://127.0.0.1:{self.port}/files/{name}"
        return payloads.attachment(next(self._ids), name, len(self.files[name]), address)

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    def _keep(self, kept, key, value):
        kept[key] = value
        if self._remember and len(kept) > self._remember:
            oldest = kept.pop(first := next(iter(kept)))
            if isinstance(oldest, dict) and oldest["pinned"]:
                kept[first] = oldest
        return value

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._heard(socket, frame.json())
                    self._changed.set()
        return socket

    async def _heard(self, socket, frame):
        match frame["op"]:
            case 1:
                await socket.send_json({"op": 11})
            case 2:
                self._socket, address = socket, f"ws://127.0.0.1:{self.port}/gateway"
                await self.emit("READY", payloads.ready(frame["d"]["shard"], address))
                await self.emit("GUILD_CREATE", payloads.server())
                self.logins.append(frame["d"])
            case 6:
                self._socket = socket
                await self.emit("RESUMED", {})
                self.resumes += 1

    async def _serve(self, request):
        path = request.match_info["path"]
        route = f"{request.method} /{path}"
        body = await _body(request, self.files)
        self.requests.append(route)
        self.request_count += 1
        self._changed.set()
        try:
            if fault := next(
                (f for f in self._faults if f.times and fnmatch(route, f.route)), None
            ):
                fault.times -= 1
                if fault.response:
                    return _json(*fault.response)
                await fault.gate.wait()
            by_token = path.startswith(("interactions/", "webhooks/"))
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise _Refused(401, 0)
            return _json(200, self._route([request.method, *path.split("/")], body))
        except _Refused as refused:
            return _json(refused.args[0], {"code": refused.args[1], "message": "Refused"})
        finally:
            self._changed.set()

    def _route(self, route, body):
        match route:
            case "GET", "users", "@me":
                return payloads.BOT
            case "GET", "oauth2", "applications", "@me":
                return self.application
            case "GET", "gateway", "bot":
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                address = f"ws://127.0.0.1:{self.port}/gateway"
                return {"url": address, "shards": self.shards, "session_start_limit": limit}
            case "GET", "applications", _, "commands":
                return self.commands
            case "PUT", "applications", _, "commands":
                return self._publish(body)
            case "GET", "applications", _, "emojis":
                return {"items": list(self.emoji.values())}
            case "POST", "applications", _, "emojis":
                number = str(next(self._ids))
                return self.emoji.setdefault(number, {"id": number, "name": body["name"]})
            case "DELETE", "applications", _, "emojis", number:
                del self.emoji[number]
            case "POST", "interactions", number, token, "callback":
                exchange = self._exchange(token)
                self._acknowledge(exchange, body["type"], body.get("data") or {})
                made = {"response_message_id": exchange.original["id"]} if exchange.original else {}
                return {"interaction": {"id": number, "type": 2, **made}}
            case "PATCH", "webhooks", _, _, "messages", number if number.isdecimal():
                return _edit(self._message(number), body)
            case method, "webhooks", _, token, *rest:
                return self._by_token(method, self._exchange(token), bool(rest), body)
            case "POST", "channels", channel, "messages":
                return self._post(channel, body)
            case method, "channels", _, "messages", "pins", number:
                self._message(number)["pinned"] = method == "PUT"
            case "PATCH", "channels", _, "messages", number:
                return _edit(self._message(number), body)
            case "DELETE", "channels", _, "messages", number:
                del self.messages[self._message(number)["id"]]
            case _:
                raise _Refused(404, 0)
        return {}

    def _publish(self, commands):
        allowed = set(map(int, self.application["integration_types_config"]))
        if any(set(command["integration_types"]) - allowed for command in commands):
            raise _Refused(400, 50035)
        self.commands = [payloads.published(command, next(self._ids)) for command in commands]
        return self.commands

    def _acknowledge(self, exchange, kind, data):
        if exchange.acknowledged_at:
            raise _Refused(400, 40060)
        late = time.perf_counter() - exchange.sent_at > self.deadline
        if late or (self.slow_uplink and data.get("files")):
            raise _Refused(404, 10062)
        channel = exchange.payload["channel_id"]
        if kind == 4:
            exchange.original = _answer(exchange, self._post(channel, data))
        elif kind == 5:
            exchange.original = self._post(channel, {"flags": data.get("flags", 0) | LOADING})
        elif kind == 7:
            exchange.original = _edit(self._message(exchange.payload["message"]["id"]), data)
        elif kind == 9:
            exchange.form = data
            exchange.answered.set()
        exchange.acknowledged_at = time.perf_counter()

    def _by_token(self, method, exchange, of_original, body):
        original = exchange.original
        if not exchange.acknowledged_at:
            raise _Refused(404, 10015)
        if method == "DELETE":
            return self.messages.pop(self._message(original["id"])["id"])
        # A follow-up fills a waiting placeholder, whose audience was fixed by the deferral.
        if original and original["flags"] & LOADING:
            original["flags"] &= ~LOADING
            return _answer(exchange, _edit(original, body))
        if of_original:
            return _edit(original, body)
        return _answer(exchange, self._post(exchange.payload["channel_id"], body))

    def _post(self, channel, body):
        message = _edit(payloads.message(next(self._ids), channel), body)
        message["flags"] = body.get("flags", 0)
        return self._keep(self.messages, message["id"], message)

    def _message(self, number):
        if number not in self.messages:
            raise _Refused(404, 10008)
        return self.messages[number]

    def _exchange(self, token):
        if token not in self.exchanges:
            raise _Refused(404, 10015)
        return self.exchanges[token]


def _answer(exchange, message):
    if message["content"] != STAND_IN:
        exchange.messages.append(message)
        exchange.answered.set()
    return message


def _edit(message, body):
    if breaches(body):
        raise _Refused(400, 50035)
    shown = ("content", "embeds", "components", "allowed_mentions", "files")
    message.update({key: body[key] for key in shown if body.get(key) is not None})
    return message


def _snowflakes():
    """Ids that hold the time of their making, as Discord's do."""
    last = 0
    while True:
        yield (last := max(last + 1, time_snowflake(utcnow())))


async def _body(request, kept):
    if not request.content_type.startswith("multipart/"):
        return await request.json() if request.can_read_body else {}
    form = await request.post()
    parts = [part for part in form.values() if isinstance(part, web.FileField)]
    kept.update({part.filename: part.file.read() for part in parts})
    body = json.loads(form["payload_json"])
    body.get("data", body)["files"] = [part.filename for part in parts]
    return body


def _json(status, body):
    # discord.py wants exactly this content type, and retries a 429 only if it has a Via header.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)
