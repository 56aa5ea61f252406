"""Determine from OpenStreetMap's access and barrier tags where a vehicle may drive."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import Any


class Access(IntEnum):
    """A road's access level, from least to most restrictive. The values are stored."""

    UNKNOWN = 0
    """The source has no access fields. The road is routed as open."""
    OPEN = 1
    RESTRICTED = 2
    """Driven only to reach or leave a stop on it."""
    BLOCKED = 3


BARRIER_FIELD = "barrier_access"
"""The name of an `Access` member, on the short segment around a barrier."""
ACCESS_TAGS = ("motorcar", "motor_vehicle", "motor_vehi", "vehicle", "access")
"""From most to least specific. A Shapefile truncates field names to 10 characters."""
ACCESS_FIELDS = (BARRIER_FIELD, *ACCESS_TAGS)
RESTRICTED_VALUES = {"no", "private", "destination", "customers", "delivery", "permit", "residents"}
RESTRICTED_VALUES |= {"agricultural", "forestry", "emergency", "military", "psv", "bus"}
RESTRICTED_CLASSES = {"pedestrian", "busway"}
BLOCKING_BARRIERS = {"bollard", "block", "jersey_barrier", "planter", "chain", "debris", "log"}
BLOCKING_BARRIERS |= {"bus_trap", "sump_buster", "cycle_barrier", "motorcycle_barrier", "fence"}
BLOCKING_BARRIERS |= {"stile", "turnstile", "kissing_gate", "wall"}


def _get_access_value(values: Iterable[Any]) -> str:
    """Return the first non-empty string of `values` in lowercase, up to any semicolon."""
    texts = (value.partition(";")[0].strip().lower() for value in values if isinstance(value, str))
    return next(filter(None, texts), "")


def parse_road_access(road_class: str, values: Iterable[Any]) -> Access:
    """Parse a road's `values`, which are in the order of `ACCESS_FIELDS`."""
    value = _get_access_value(values)
    if value == "blocked":
        return Access.BLOCKED
    if value == "restricted" or value in RESTRICTED_VALUES:
        return Access.RESTRICTED
    return Access.RESTRICTED if not value and road_class in RESTRICTED_CLASSES else Access.OPEN


def parse_barrier_access(tags: Mapping[str, str]) -> Access:
    """Parse a barrier node's `tags`. By default, a gate is open and a bollard blocks the road."""
    value = _get_access_value(map(tags.get, ACCESS_TAGS))
    if tags["barrier"] in BLOCKING_BARRIERS and value in ("", "no"):
        return Access.BLOCKED
    is_restricted = value in RESTRICTED_VALUES or tags.get("locked") == "yes"
    return Access.RESTRICTED if is_restricted else Access.OPEN
