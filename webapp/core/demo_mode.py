"""The demo install's restriction on uploads, and its template tag."""

from django import template
from django.conf import settings

from inspection.errors import InputError

register = template.Library()


@register.simple_tag
def is_demo() -> bool:
    """Return `settings.DEMO`. A tag also works on error pages, which have no request context."""
    return bool(settings.DEMO)


def reject_upload_in_demo() -> None:
    """Keep real footage out of the demo's database, where it would mix with simulated data."""
    if settings.DEMO:
        raise InputError(
            "The demo accepts no uploads. Start Roadmend without --demo for your own footage."
        )
