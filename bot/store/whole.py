"""Decoding stored JSON whole: a field that has no place is an error, since saving would lose it.

The records cannot forbid unknown fields themselves, because a sheet that a user imports may have
some, which its reader notes and passes over.
"""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

_T = TypeVar("_T")


def decode(decoder: msgspec.json.Decoder[_T], json: bytes) -> _T:
    value = decoder.decode(json)
    # What this release wrote comes back byte for byte, so only other JSON needs to be walked.
    if msgspec.json.encode(value) != json:
        _require_known(msgspec.json.decode(json), value)
    return value


def _require_known(written: Any, value: object) -> None:
    if isinstance(value, Struct) and isinstance(written, dict):
        fields = dict(zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True))
        for key, each in written.items():
            if key in fields:
                _require_known(each, getattr(value, fields[key]))
            elif key != value.__struct_config__.tag_field:
                raise msgspec.ValidationError(f"it has an unknown field, {key}")
    elif isinstance(value, dict):
        _require_known(list(written.values()), list(value.values()))
    elif isinstance(value, list | tuple):
        for each, read in zip(written, value, strict=False):
            _require_known(each, read)
