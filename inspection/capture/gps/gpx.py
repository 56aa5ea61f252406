"""Parse GPX tracks incrementally, so that a long log's element tree is never in memory."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache
from types import SimpleNamespace
from typing import BinaryIO
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from inspection.capture.gps.fixes import Fix, estimate_accuracy_m
from inspection.capture.text import decode_text
from inspection.errors import InputError, check_limit

MAX_XML_DEPTH = 50
MAX_ELEMENT_LENGTH = 2**20
CHUNK_LENGTH = 2**16
TRUNCATION_ERROR_CODES = (
    errors.codes[errors.XML_ERROR_NO_ELEMENTS],
    errors.codes[errors.XML_ERROR_UNCLOSED_TOKEN],
)


def read_fixes(stream: BinaryIO) -> Iterator[Fix]:
    """Yield the track points. Waypoints and routes are ignored, as they are not recordings."""
    # A file that was never closed may end in NULs.
    text = decode_text(stream.read()).partition("\0")[0]
    # XML allows no content before the declaration, but some editors add it.
    start_indices = range(max(0, text.find("<?xml", 0, 1024)), len(text), CHUNK_LENGTH)
    chunks = (text[index : index + CHUNK_LENGTH] for index in start_indices)
    pending_length = 0  # Characters read since the tree was last pruned.

    def read_chunk(size: int) -> str:
        nonlocal pending_length
        check_limit(pending_length, MAX_ELEMENT_LENGTH, "characters in one XML element")
        pending_length += len(chunk := next(chunks, ""))
        return chunk

    source = SimpleNamespace(read=read_chunk)
    track_count, track_name = 0, ""
    parents: list[Element] = []
    in_point = has_points = False
    try:
        for event, element in iterparse(source, ("start", "end")):
            tag = _get_local_name(element.tag)
            is_point = tag == "trkpt"
            if event == "start":
                parents.append(element)
                in_point = in_point or is_point
                if tag == "trk":
                    track_count += 1
                    track_name = f"Track {track_count}"
                check_limit(len(parents), MAX_XML_DEPTH, "levels of XML")
                continue
            parents.pop()
            if is_point:
                in_point, has_points = False, True
                yield from _parse_track_point(element, track_name)
            elif (
                tag == "name"
                and element.text
                and parents
                and _get_local_name(parents[-1].tag) == "trk"
            ):
                track_name += f": {element.text.strip()}"
            if parents and not in_point:
                del parents[-1][:]
                pending_length = 0
    except DefusedXmlException as error:
        raise InputError("The GPX file declares XML entities, which are not allowed.") from error
    except (ParseError, LookupError, ValueError) as error:
        # After a power loss the tags are unclosed, but the parsed points are valid.
        if not (has_points and getattr(error, "code", None) in TRUNCATION_ERROR_CODES):
            raise InputError(f"The GPX file is damaged: {error}.") from error


@lru_cache
def _get_local_name(tag: str) -> str:
    return tag.rpartition("}")[2].lower()


def _parse_track_point(point: Element, track_name: str) -> Iterator[Fix]:
    # A standard field takes precedence over an extension of the same name.
    fields = {
        _get_local_name(child.tag): (child.text or "").strip() for child in (*point.iter(), *point)
    }
    try:
        latitude, longitude = (
            float(point.get(name, "").replace(",", ".")) for name in ("lat", "lon")
        )
    except ValueError:
        return
    if fields.get("fix") == "none":
        return
    accuracy_m = estimate_accuracy_m(
        fields.get("accuracy") or fields.get("hacc", ""),
        fields.get("hdop", ""),
        fields.get("src") or fields.get("provider", ""),
    )
    time = None
    if text := fields.get("time"):
        try:
            time = datetime.fromisoformat(text.upper())
        except ValueError as error:
            raise InputError(f"The GPX time '{text[:40]}' is not an ISO 8601 time.") from error
        time = time if time.tzinfo else time.replace(tzinfo=UTC)
    yield Fix(latitude, longitude, time, accuracy_m=accuracy_m, label=track_name)
