"""The template filter that shows a metric message in the display units."""

from django import template

from inspection.formatting import UnitFormatter

register = template.Library()


@register.filter
def convert_units(message: object, units: UnitFormatter) -> str:
    return units.convert_text(str(message))
