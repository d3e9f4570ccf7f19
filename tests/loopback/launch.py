"""Run a program with discord.py pointed at the mock: `launch.py PORT PROGRAM ARGUMENTS...`.

If any of this fails the program never starts, so it cannot fall through to the real Discord.
"""

import runpy
import sys

import discord
import yarl


def only_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host != "127.0.0.1":
        raise PermissionError(f"The test harness allows only 127.0.0.1, not {host}")


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")

    # The mock sends every server at once, so there is no need to wait two seconds for more.
    start = discord.state.ConnectionState.__init__
    discord.state.ConnectionState.__init__ = lambda self, **options: start(
        self, **options, guild_ready_timeout=0.05
    )


if __name__ == "__main__":
    sys.addaudithook(only_loopback)
    point_at(int(sys.argv[1]))
    sys.argv = sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")
