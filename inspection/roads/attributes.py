"""Parse a layer's attribute fields: names, road classes, traffic counts and one-way flags."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

from inspection.errors import InputError
from inspection.formatting import INVALID_XML_CHARACTERS

COMMON_FIELD_NAMES = {
    "name": "name streetname street roadname fullname stname name1 wardname ward district nimi",
    "road_class": "highway roadclass class fclass classification hierarchy category funcclass type",
    "ref": "osmid usrn roadid segmentid linkid identifier id objectid",
    "traffic": "aadt adt aadf traffic trafficcount volume kvl",
    "one_way": "oneway direction directionality",
}
FORWARD_VALUES = {"yes", "y", "true", "1", "ft", "f", "forward", "with", "in direction"}
BACKWARD_VALUES = {"-1", "tf", "t", "reverse", "backward", "against", "in opposite direction"}
TWO_WAY_VALUES = {"", "no", "n", "false", "0", "b", "both", "both directions", "two way", "two-way"}
TWO_WAY_VALUES |= {"reversible", "alternating"}
NON_DRIVABLE_CLASSES = {"footway", "path", "steps", "cycleway", "bridleway", "platform", "corridor"}

ROAD_CLASS_DEFAULTS = (
    ("motorway|interstate|freeway|expressway", 7, 80),
    ("trunk|principal|strategic", 6, 60),
    (r"primary|major arterial|^a( road|$)", 5, 45),
    (r"secondary|arterial|^b( road|$)", 4, 40),
    (r"tertiary|collector|distributor|^classified|^c( road|$)", 3, 35),
    (r"residential|unclassified|local|minor|^road$|busway|^u$", 2, 25),
    ("service|living|alley|track|pedestrian|private|access", 1, 12),
)
"""Rows of (class name pattern, importance, mean truck speed in km/h)."""
DEFAULT_SPEED_KMH = 30


def infer_field_mapping(fields: Iterable[str]) -> dict[str, str]:
    """Map each attribute in `COMMON_FIELD_NAMES` to the best-matching name in `fields`, or ""."""
    fields_by_key = {re.sub(r"[\W_]", "", field.lower()): field for field in fields}
    return {
        attribute: next(
            (fields_by_key[name] for name in names.split() if name in fields_by_key), ""
        )
        for attribute, names in COMMON_FIELD_NAMES.items()
    }


def parse_text(value: Any, max_length: int = 200) -> str:
    """Convert `value` to normalized text of at most `max_length` characters.

    An integer column with nulls is read as floats, so 12.0 becomes "12".
    """
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}" if math.isfinite(value) else ""
    text = unicodedata.normalize("NFC", INVALID_XML_CHARACTERS.sub("", str(value)))
    return " ".join(text.split())[:max_length]


def parse_traffic_count(value: Any) -> float:
    """Parse vehicles per day; return NaN if unknown, including the placeholders 0 and -1."""
    text = parse_text(value)
    if isinstance(value, str) and re.fullmatch(r"\d{1,3}([ ,.'’]\d{3})+", text):
        text = re.sub(r"\D", "", text)  # Counts are integers, so "1.234" is a thousands separator.
    try:
        count = float(text.replace(",", "" if "." in text else "."))
    except ValueError:
        return math.nan
    return count if 0 < count < 10**7 else math.nan


def parse_one_way_flags(values: Sequence[Any]) -> list[int]:
    """Parse `values` to 1 (digitized direction), -1 (opposite direction) or 0 (two-way)."""
    flags = [parse_text(value).lower() for value in values]
    distinct_flags = set(flags)
    if distinct_flags & {"t", "f"} and "b" not in distinct_flags:
        raise InputError(
            "The one-way field holds T and F, which may mean true and false, or to and from. "
            "Change them to yes, no and -1, or choose no one-way field."
        )
    unknown_flags = distinct_flags - FORWARD_VALUES - BACKWARD_VALUES - TWO_WAY_VALUES
    invalid_flags = [flag for flag in flags if flag in unknown_flags]
    if len(invalid_flags) > len(flags) / 100:  # Tolerate the typos of a large extract.
        raise InputError(
            f"The one-way field holds “{invalid_flags[0]}”. Roadmend reads yes, no and -1, "
            "or FT, TF and B. Change the values, or choose no one-way field."
        )
    return [(flag in FORWARD_VALUES) - (flag in BACKWARD_VALUES) for flag in flags]


def get_road_class_defaults(road_class: str) -> tuple[int | None, int]:
    """Return the default (importance, speed in km/h). Among numbered classes, 1 ranks highest."""
    if road_class in list("1234567"):
        return ROAD_CLASS_DEFAULTS[int(road_class) - 1][1], DEFAULT_SPEED_KMH
    for pattern, importance, speed_kmh in ROAD_CLASS_DEFAULTS:
        if re.search(pattern, road_class, re.IGNORECASE):
            return importance, speed_kmh
    return None, DEFAULT_SPEED_KMH
