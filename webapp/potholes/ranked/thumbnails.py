"""Select and annotate the thumbnails of a pothole."""

from collections.abc import Sequence

from django.db.models import Min

from inspection.formatting import UnitFormatter
from inspection.thumbnails import annotate_thumbnail
from webapp.accounts.models import User
from webapp.potholes.models import OPEN_STATUSES, Picture, Pothole, Status
from webapp.potholes.ranked.types import RankedRow

UNRESTRICTED_STATUSES = (*OPEN_STATUSES, Status.REPAIRED)
"""The statuses whose thumbnails do not require `User.can_review`."""


def can_view_thumbnails(user: User, pothole: Pothole | None) -> bool:
    """Return whether `user` may view the thumbnails of `pothole`, which is None below α.

    A thumbnail is unblurred inside its polygon, and a weak or rejected detection may be a face.
    """
    return pothole is not None and (pothole.status in UNRESTRICTED_STATUSES or user.can_review)


def get_thumbnail_polygon(thumbnail: Picture, pothole: Pothole) -> list[list[float]]:
    return list(pothole.outline if pothole.outlined_id == thumbnail.pk else thumbnail.outline)


def get_main_thumbnail_ids(pothole_ids: Sequence[int]) -> dict[int, int]:
    """Map each pothole id to the id of its main thumbnail.

    That is the manually outlined one until later footage supersedes it, otherwise the best view.
    """
    potholes = Pothole.objects.filter(pk__in=pothole_ids).annotate(first=Min("best__pictures"))
    rows = potholes.values_list("pk", "corrected_at", "outlined", "first")
    return {
        pk: (corrected_at and outlined_id) or first_id
        for pk, corrected_at, outlined_id, first_id in rows
        if first_id
    }


def render_annotated_thumbnail(row: RankedRow, units: UnitFormatter) -> bytes | None:
    """Return the main thumbnail of `row` as a JPEG annotated with its polygon and depth."""
    thumbnail_id = get_main_thumbnail_ids([row["id"]]).get(row["id"])
    if thumbnail_id is None:
        return None
    thumbnail = Picture.objects.filter(pk=thumbnail_id).select_related("sighting__pothole").first()
    if thumbnail is None or thumbnail.sighting.pothole is None:
        return None
    depth_text = units.format_depth(row["depth_low_mm"], row["depth_high_mm"], row["depth_method"])
    polygon = get_thumbnail_polygon(thumbnail, thumbnail.sighting.pothole)
    try:
        with thumbnail.image.open("rb") as image:
            return annotate_thumbnail(
                image.read(), thumbnail.window, polygon, f"Depth {depth_text}"
            )
    except FileNotFoundError:  # One missing file must not fail a whole route sheet.
        return None
