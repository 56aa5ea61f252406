"""Build the template context of a pothole's detail page and review card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch
from django.urls import reverse
from django.utils.http import urlencode

from inspection.formatting import UnitFormatter
from inspection.measurement.severity import SEVERITY_NAMES
from webapp.potholes.footprints import Footprint, combine_footprints, group_by_pass
from webapp.potholes.models import Change, Picture, Pothole, Sighting, Status
from webapp.potholes.ranked.rows import build_rows_by_ids
from webapp.potholes.ranked.table import RankedTable
from webapp.potholes.ranked.thumbnails import get_main_thumbnail_ids, get_thumbnail_polygon
from webapp.potholes.ranked.types import RankedRow
from webapp.potholes.revisions import Ledger
from webapp.surveys.models import SurveyFile

MAX_VIEWS = 5
FIELD_LABELS = {
    "status": "Status",
    "reason": "Reason",
    "latitude": "Latitude",
    "longitude": "Longitude",
    "area_m2": "Area",
    "length_m": "Length",
    "width_m": "Width",
    "tape_depth_mm": "Tape depth",
    "severity_override": "Severity set by staff",
    "note": "Note",
    "sightings": "Sightings",
}
FIELD_UNITS = {"area_m2": "m²", "length_m": "m", "width_m": "m", "tape_depth_mm": "mm"}


@dataclass(frozen=True)
class AnnotatedThumbnail:
    picture: Picture
    polygon: list[list[float]]
    video_url: str
    """The URL is empty for a photo, or if the original video has been deleted."""

    @property
    def view_box(self) -> str:
        left, top, right, bottom = self.picture.window
        return f"{left} {top} {right - left} {bottom - top}"

    @property
    def points(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.polygon)


def _format_value(name: str, value: Any, units: UnitFormatter) -> str:
    if value in (None, ""):
        return "none"
    if name in FIELD_UNITS:
        return units.format_quantity(value, FIELD_UNITS[name])
    if name == "severity_override":
        return SEVERITY_NAMES[value]
    if name == "status":
        return str(Status(value).label).lower()
    return (
        f"{value:.6f}"
        if isinstance(value, float)
        else str(len(value) if name == "sightings" else value)
    )


def describe_differences(change: Change, units: UnitFormatter) -> list[tuple[str, str, str]]:
    """Return (label, old value, new value) for each displayed field that `change` modified."""
    return [
        (
            label,
            _format_value(name, change.before[name], units),
            _format_value(name, change.after[name], units),
        )
        for name, label in FIELD_LABELS.items()
        if name in change.after
    ]


def _compute_growth(sightings: list[Sighting]) -> list[tuple[Sighting, int | None]]:
    """Pair each sighting with its pass's area change in percent, or None if that is unknown.

    Only the first of a pass's parts has a value.
    """
    growth_by_sighting = {}
    last_accurate_area_m2 = 0.0
    for parts in group_by_pass(sightings):
        footprint = combine_footprints(Footprint.from_pass(parts))
        if footprint.rough:
            continue
        if last_accurate_area_m2:
            growth = footprint.area_m2 / last_accurate_area_m2 - 1
            growth_by_sighting[parts[0]] = round(100 * growth)
        last_accurate_area_m2 = footprint.area_m2
    return [(sighting, growth_by_sighting.get(sighting)) for sighting in sightings]


def _build_video_url(thumbnail: Picture, retained_videos: set[tuple[int, str]]) -> str:
    survey_id = thumbnail.sighting.survey_id
    if thumbnail.video_s is None or (survey_id, thumbnail.file) not in retained_videos:
        return ""
    video_url = reverse("surveys:video", args=[survey_id])
    return (
        f"{video_url}?{urlencode({'file': thumbnail.file})}#t={max(0, thumbnail.video_s - 1.5):.2f}"
    )


def build_detail_contexts(ranked_table: RankedTable, ids: Sequence[int]) -> list[dict[str, Any]]:
    """Build one template context per pothole in `ids`, in a constant number of queries."""
    sightings = Sighting.objects.select_related("survey").defer("survey__track", "survey__unusable")
    potholes = Pothole.objects.prefetch_related(
        Prefetch("sightings", sightings),
        "sightings__pictures",
        Prefetch("changes", Change.objects.select_related("user")),
    ).in_bulk(ids)
    all_sightings = [
        sighting for pothole in potholes.values() for sighting in pothole.sightings.all()
    ]
    originals = SurveyFile.objects.filter(
        survey__in={sighting.survey_id for sighting in all_sightings}, kind="video"
    )
    retained_videos = set(originals.exclude(original="").values_list("survey", "name"))
    corrected_methods = list(Ledger.get_current().depth_corrections)
    main_thumbnail_ids = get_main_thumbnail_ids(ids)
    units = ranked_table.policy.units

    def build_context(pothole: Pothole, row: RankedRow) -> dict[str, Any]:
        history = [
            sighting
            for sighting in pothole.sightings.all()
            if sighting.state != Sighting.State.REPLACED
        ]
        thumbnails = [
            thumbnail
            for sighting in reversed(pothole.sightings.all())
            for thumbnail in sighting.pictures.all()
            if sighting in history or thumbnail.pk == main_thumbnail_ids.get(pothole.pk)
        ]
        thumbnails.sort(key=lambda thumbnail: thumbnail.pk != main_thumbnail_ids.get(pothole.pk))
        changes = list(pothole.changes.all())
        active_changes = [change for change in changes if not change.undone]
        return {
            "pothole": pothole,
            "row": row,
            "corrected_methods": corrected_methods,
            "views": [
                AnnotatedThumbnail(
                    thumbnail,
                    get_thumbnail_polygon(thumbnail, pothole),
                    _build_video_url(thumbnail, retained_videos),
                )
                for thumbnail in thumbnails[:MAX_VIEWS]
            ],
            "history": _compute_growth(history),
            "changes": [(change, describe_differences(change, units)) for change in changes],
            "latest_change": active_changes[0] if active_changes else None,
        }

    rows = build_rows_by_ids(ranked_table, list(ids))
    return [build_context(potholes[row["id"]], row) for row in rows if row["id"] in potholes]
