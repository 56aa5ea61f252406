"""Template filters for durations, money and patch sizes, and tags for crew entries."""

from collections.abc import Sequence
from typing import Any

from django import template

from inspection.formatting import UnitFormatter
from inspection.planning.quantities import PatchBounds
from inspection.planning.types import Route
from webapp.crews.backlog import compute_row_bounds
from webapp.crews.models import CrewEntry, WorkSettings
from webapp.potholes.ranked.types import RankedRow

register = template.Library()


@register.filter
def format_duration(minutes: float) -> str:
    hours, remaining_minutes = divmod(round(minutes), 60)
    return f"{hours} h {remaining_minutes:02} min" if hours else f"{remaining_minutes} min"


@register.filter
def format_money(amount: float, currency: str) -> str:
    return format_money_range((amount, amount), currency)


def _join_range(low_text: str, high_text: str) -> str:
    return low_text if low_text == high_text else f"{low_text}–{high_text}"


def _format_number_range(low: float, high: float, unit: str, units: UnitFormatter) -> str:
    return _join_range(units.format_number(low, unit), units.format_number(high, unit))


@register.filter
def format_money_range(amounts: Sequence[float], currency: str) -> str:
    text = _join_range(*(f"{amount:,.0f}" for amount in amounts))
    return f"{text} {currency}" if currency.isalpha() else f"{currency}{text}"


@register.filter
def format_mass_range(range_kg: tuple[float, float], units: UnitFormatter) -> str:
    return f"{_format_number_range(*range_kg, 'kg', units)} {units.get_unit_name('kg')}"


@register.filter
def format_patch_size(bounds: PatchBounds, units: UnitFormatter) -> str:
    low, high = bounds.low, bounds.high
    length = _format_number_range(low.length_m, high.length_m, "m", units)
    width = _format_number_range(low.width_m, high.width_m, "m", units)
    depth = _format_number_range(low.depth_mm, high.depth_mm, "mm", units)
    return (
        f"{length} × {width} {units.get_unit_name('m')}, {depth} {units.get_unit_name('mm')} deep"
    )


@register.filter
def format_load(trip: Route, units: UnitFormatter) -> str:
    """Format the asphalt to load for `trip`, and its range if any patch is uncertain."""
    load_text = units.format_quantity(trip.asphalt_kg, "kg")
    range_text = format_mass_range(trip.asphalt_range_kg, units)
    return load_text if load_text == range_text else f"{load_text} (may need {range_text})"


@register.simple_tag
def format_repair_estimate(row: RankedRow, units: UnitFormatter) -> str:
    """Describe the patch, asphalt and cost of repairing `row` at a stop of its own."""
    settings = WorkSettings.get_current()
    rates = settings.rates
    bounds = compute_row_bounds(row, rates)
    costs = [
        rates.compute_cost(patch.asphalt_kg, patch.minutes + rates.setup_minutes)
        for patch in (bounds.low, bounds.high)
    ]
    asphalt_text = format_mass_range((bounds.low.asphalt_kg, bounds.high.asphalt_kg), units)
    return (
        f"To repair: cut {format_patch_size(bounds, units)}; {asphalt_text} of asphalt; "
        f"{format_money_range(costs, settings.currency)} with setting up, before driving."
    )


@register.inclusion_tag("crews/pending_notice.html", takes_context=True)
def render_pending_notice(context: template.Context) -> dict[str, Any]:
    """Tell a reviewer how many crew entries await a decision."""
    return {"count": context["user"].can_review and CrewEntry.objects.filter_pending().count()}


@register.inclusion_tag("crews/measurement_field.html", takes_context=True)
def render_measurement_field(
    context: template.Context, name: str, label: str, unit: str, limits: str, required: bool = False
) -> dict[str, Any]:
    """Render a text input in display units. `limits` is the metric range, such as "1 2000"."""
    units = context["units"]
    return {
        "name": name,
        "label": f"{label} ({units.get_unit_name(unit)})",
        "factor": repr(units.get_conversion_factor(unit)),
        "limits": limits,
        "required": required,
    }
