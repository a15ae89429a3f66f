"""Finds a text file's encoding."""

import codecs
import re

from halli_qt.classroom.roster.limits import Refusal, RosterError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_LEGACY = ("cp1252", "mac-roman", "cp850")
_LIKELY_LETTER = re.compile(r"[àâäçéèêëîïôöùûüßñáíóú]|(?<![^\W\d_])[ÉÈÖÜÄÇ]|(?<=[A-Z])[ÉÈËÏÖÜÄÇ]")
_UNLIKELY_SIGN = re.compile(r"[a-z][ŽŠŸ‚„†‡ˆ‰‹•‘š]|[\ufffd]")
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_OTHER_TEXT = re.compile(r"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|[\[{]\s*[\"{])", re.I)
_SAMPLE = 50_000


def decode(data: bytes) -> str:
    text = _decoded(data).replace("\0", "").lstrip("\ufeff")
    sample = text[:_SAMPLE]
    if _OTHER_TEXT.match(sample) or len(_CONTROL.findall(sample)) > 1 + len(sample) // 50:
        raise RosterError(Refusal.OTHER_FORMAT)
    return text


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    sample = data[:_SAMPLE].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 5:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        sample = data[max(0, error.start - 1) : error.start + _SAMPLE]
    legacy = max(_LEGACY, key=lambda encoding: _likelihood(sample.decode(encoding, "replace")))
    if data.decode(errors="ignore").isascii():
        return data.decode(legacy, "replace")
    # Lines added by another program may differ from the rest.
    return "".join(_line(line, legacy) for line in data.splitlines(keepends=True))


def _likelihood(text: str) -> int:
    punctuation = len(re.findall(r"(?<=\b[A-Za-z])’|\s[–—«»]|\xa0|°", text))
    return len(_LIKELY_LETTER.findall(text)) + punctuation - len(_UNLIKELY_SIGN.findall(text))


def _line(line: bytes, legacy: str) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(legacy, "replace")
