"""Template tags for measurements, statuses and the map. Tags need `units` in the context."""

from collections.abc import Mapping
from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.urls import reverse

from inspection.formatting import format_video_time
from webapp.potholes.models import Status

COMPASS_POINTS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
DEPTH_SOURCES: dict[str | None, str] = {
    "shadow": "From the length of its shadow.",
    "wall": "From its dark far wall.",
    "parallax": "From the parallax between video frames.",
    "stereo": "From a stereo pair.",
    "paper": "From the paper's formula, H·tan θ·R.",
}

register = template.Library()
register.filter(format_video_time)


@register.simple_tag(takes_context=True)
def format_amount(context: Context, value: float | None, unit: str, rough: bool = False) -> str:
    return str(context["units"].format_quantity(value, unit, rough))


@register.simple_tag(takes_context=True)
def format_kilometers(context: Context, distance_m: float) -> str:
    return format_amount(context, distance_m / 1000, "km")


@register.simple_tag(takes_context=True)
def format_depth(context: Context, source: Any) -> str:
    """Format the depth of `source`: a ranked row, a pothole or a sighting."""
    values = source if isinstance(source, Mapping) else vars(source)
    depth_range_mm = (values["depth_low_mm"], values["depth_high_mm"])
    return str(context["units"].format_depth(*depth_range_mm, values["depth_method"]))


@register.inclusion_tag("potholes/amount_field.html", takes_context=True)
def render_amount_field(
    context: Context, name: str, label: str, unit: str, value: Any = None, required: bool = True
) -> dict[str, Any]:
    """Render a number input in display units, whose value is submitted in metric units."""
    factor = context["units"].get_conversion_factor(unit)
    display_value = f"{value * factor:.4g}" if value else ""
    field = {"name": name, "label": label, "value": display_value, "required": required}
    return field | {"unit": context["units"].get_unit_name(unit), "factor": repr(factor)}


@register.filter
def get_status_label(status: str) -> str:
    return str(Status(status).label)


@register.filter
def describe_depth_source(method: str | None) -> str:
    return DEPTH_SOURCES.get(method, "Water, shade or distance can hide it.")


@register.filter
def abbreviate_count(count: int) -> str:
    """Abbreviate `count` to fit the label of a chart bar."""
    return f"{count / 1000:.0f}k" if count >= 1000 else str(count or "")


@register.filter
def format_compass_point(heading_deg: float) -> str:
    return COMPASS_POINTS[round(heading_deg / 45) % 8]


@register.filter
def format_percent(fraction: float | None) -> str:
    return "–" if fraction is None else f"{fraction:.0%}"


@register.inclusion_tag("potholes/map_head.html")
def render_map_head() -> dict[str, Any]:
    """Render the head elements of a page that imports map.js."""
    urls = {name: reverse(f"potholes:{name}") for name in ("list", "pins", "tracks")}
    tiles = {"tiles": settings.MAP_TILES, "attribution": settings.MAP_ATTRIBUTION}
    return {"settings": tiles | urls}
