"""Encounters that a GM prepares ahead of time."""

from bot.service.visit import Visit


async def roster_of(visit: Visit, name: str) -> str:
    return name


async def encounter_names(visit: Visit) -> list[str]:
    return []
