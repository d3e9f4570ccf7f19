"""From the bytes of a file to its text, however it was saved."""

import codecs
import re

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a Word document or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"RIFF": "a picture or a recording",
    b"\x1f\x8b": "a compressed archive",
}
_WINDOWS_PUNCTUATION = re.compile(rb"[\x91-\x97]")
_MAC_PUNCTUATION = re.compile(rb"\xa5|[\xd0\xd1][\d ]|[a-z]\xd5|\d\xd3")
_TWICE_ENCODED = re.compile("â€|âˆ|ï»¿|ï¬|Ã[\xa0-\xbf]|Â[\xa0-\xbf]")


def decoded(data: bytes) -> str:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise _not_text(kind)
    text = data.decode(_encoding(data), errors="replace").rstrip("\x00\x1a")
    if "\x00" in text:
        raise _not_text("not text")
    return _decoded_again(text) if _TWICE_ENCODED.search(text) else text


def _not_text(kind: str) -> Refusal:
    return Refusal(
        f"That file is {kind}. Copy the stat block and paste it, or save it as plain text.",
        Hint("sheet paste"),
    )


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding

    # Without a mark, wide encodings show by the zero bytes beside each Latin letter.
    head = data[:400].rstrip(b"\x00")
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if even + odd > len(head) * 0.6:
        return "utf-32-be" if head[0] == 0 else "utf-32-le"
    if max(even, odd) > len(head) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"

    # One damaged byte should not turn a whole UTF-8 file into another alphabet.
    lenient = data.decode("utf-8", errors="replace")
    damaged = lenient.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(lenient) - len(lenient.encode("ascii", errors="ignore")) - damaged
    if damaged <= sound:
        return "utf-8-sig"
    if len(_MAC_PUNCTUATION.findall(data)) > len(_WINDOWS_PUNCTUATION.findall(data)):
        return "mac-roman"
    return "cp1252"


def _decoded_again(text: str) -> str:
    """Mend UTF-8 that an editor opened as Windows-1252 and then saved."""
    as_bytes = {ord(bytes([b]).decode("cp1252", "ignore") or chr(b)): b for b in range(128, 160)}
    try:
        return text.translate(as_bytes).encode("latin-1").decode("utf-8-sig")
    except UnicodeError:
        return text
