"""Template filters and tags for the survey pages."""

from django import template
from django.db.models import TextChoices
from django.utils.dateparse import parse_datetime
from django.utils.html import format_html

from inspection.formatting import UnitFormatter, format_video_time
from webapp.ranking.selectors import get_active_units
from webapp.surveys.models import Survey, SurveyFile

BADGE_CLASS_BY_STATE: dict[str, str] = {
    Survey.State.READING: "info",
    Survey.State.RUNNING: "info",
    Survey.State.DONE: "success",
    Survey.State.FAILED: "error",
    SurveyFile.State.UPLOADING: "warning",
    SurveyFile.State.USED: "success",
    SurveyFile.State.REFUSED: "error",
    SurveyFile.State.NEEDS_ANSWER: "warning",
    SurveyFile.Examination.UNEXAMINED: "warning",
    SurveyFile.Examination.PARTIAL: "warning",
    SurveyFile.Examination.UNUSABLE: "error",
}

register = template.Library()
register.filter(format_video_time)
register.filter("parse_datetime", parse_datetime)


def _render_state(state: TextChoices) -> str:
    badge_class = BADGE_CLASS_BY_STATE.get(state, "")
    return str(format_html('<span class="badge {}">{}</span>', badge_class, state.label))


@register.filter
def render_badge(survey: Survey) -> str:
    return _render_state(Survey.State(survey.state))


@register.filter
def render_file_badge(file: SurveyFile) -> str:
    return _render_state(file.outcome)


def _get_units(context: template.Context) -> UnitFormatter:
    if "units" not in context.render_context:
        context.render_context["units"] = get_active_units()
    units: UnitFormatter = context.render_context["units"]
    return units


@register.simple_tag(takes_context=True)
def format_height(context: template.Context, height_m: float) -> str:
    return _get_units(context).format_quantity(height_m, "m")


@register.filter
def format_pitch(pitch_deg: float) -> str:
    return f"tilted {abs(pitch_deg):.1f}° {'up' if pitch_deg < 0 else 'down'}"


@register.simple_tag(takes_context=True)
def format_distance(context: template.Context, distance_m: float) -> str:
    units = _get_units(context)
    if distance_m >= 1000:
        return units.format_quantity(distance_m / 1000, "km")
    return f"{distance_m * units.get_conversion_factor('m'):,.0f} {units.get_unit_name('m')}"


@register.filter
def format_time_left(seconds: int) -> str:
    if seconds < 55:
        return f"about {max(5, round(seconds / 5) * 5)} seconds left"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"about {hours} h {minutes} min left" if hours else f"about {minutes} min left"
