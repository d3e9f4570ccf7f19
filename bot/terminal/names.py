"""Users, roles and channels at a terminal, where a name is all that they have."""

import hashlib
import json
from dataclasses import dataclass
from enum import Enum


class Kind(Enum):
    """What a name stands for. Each value is the sign that Discord's mention of one starts with."""

    USER = "@"
    ROLE = "@&"
    CHANNEL = "#"


@dataclass(frozen=True)
class Named:
    """Stands in for Discord's user, member, role or channel."""

    id: int
    display_name: str

    @property
    def name(self) -> str:
        return self.display_name


class Names:
    def __init__(self, saved: str | None = None) -> None:
        self.known: dict[str, str] = json.loads(saved or "{}")
        """Each name as it was first spelt, by its mention, such as `<@123>`."""

    def find(self, kind: Kind, name: str) -> Named:
        """The user, role or channel of this name, with the same id in any case and run."""
        name = " ".join(name.split()).removeprefix(kind.value[0]) or name
        digest = hashlib.sha256(f"{kind.value}{name.casefold()}".encode()).hexdigest()
        number = int(digest[:15], 16)
        return Named(number, self.known.setdefault(f"<{kind.value}{number}>", name))

    def all(self, kind: Kind) -> list[str]:
        return [name for key, name in self.known.items() if key.strip("<>0123456789") == kind.value]

    def saved(self) -> str:
        return json.dumps(self.known)
