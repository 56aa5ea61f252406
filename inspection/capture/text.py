"""Decode a text file, and read its lines with a limit on line length."""

__lazy_modules__ = ["bs4"]

import re
from collections.abc import Iterator
from typing import BinaryIO

from bs4 import UnicodeDammit

from inspection.errors import check_limit

MAX_LINE_LENGTH = 2**16
LINE_END_PATTERN = re.compile(r"\r\r?\n|[\r\n]|\x00{64,}|\Z")
"""A long run of NULs is the unwritten part of a file that a logger never closed."""


def decode_text(data: bytes) -> str:
    """Decode `data` by its byte-order mark, or else in the first encoding that fits every byte."""
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup or ""


def iter_lines(stream: BinaryIO) -> Iterator[str]:
    """Yield the lines of `stream` without their line endings."""
    text, start_index = decode_text(stream.read()), 0
    for line_end in LINE_END_PATTERN.finditer(text):
        check_limit(line_end.start() - start_index, MAX_LINE_LENGTH, "characters a line")
        yield text[start_index : line_end.start()]
        start_index = line_end.end()
