"""Local detection accuracy, computed from review decisions."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Q, Sum
from django.db.models.functions import Floor, Least

from webapp.potholes.ingest.rescoring import get_detections, get_reviewed_detections
from webapp.potholes.models import Sighting, Status
from webapp.surveys.models import Replacement, Survey

IS_REJECTED = Q(status=Status.REJECTED)
IS_SEEN_BEFORE_REPAIR = Q(pothole__repaired_at__isnull=False, seen_at__lt=F("pothole__repaired_at"))
"""Matches true positives whose repair patch may later have been detected and rejected."""


@dataclass(frozen=True)
class ReviewCounts:
    reviewed: int = 0
    rejected: int = 0

    @property
    def precision(self) -> float | None:
        return 1 - self.rejected / self.reviewed if self.reviewed else None


def _count_reviews_by(group: Any) -> dict[Any, ReviewCounts]:
    groups = get_reviewed_detections().values(group=group).order_by("group")
    rows = groups.annotate(reviewed_count=Count("pk"), rejected=Count("pk", filter=IS_REJECTED))
    return {row["group"]: ReviewCounts(row["reviewed_count"], row["rejected"]) for row in rows}


def count_reviews_by_confidence() -> list[tuple[float, float, ReviewCounts]]:
    counts_by_bin = _count_reviews_by(Least(Floor(F("judged__confidence") * 10 + 1e-9), 9.0))
    return [
        (bin_index / 10, (bin_index + 1) / 10, review_counts)
        for bin_index, review_counts in counts_by_bin.items()
    ][::-1]


def count_reviews_by_camera(units_per_km: float) -> list[dict[str, Any]]:
    """Return the review counts and false positives per distance of each camera.

    The rate covers finished surveys with a GPS track. `units_per_km` is the number of display units
    in one kilometer.
    """
    # A survey's finished results stand while a repeated run is pending.
    has_results = Q(state=Survey.State.DONE) | Q(pk__in=Replacement.objects.values("survey"))
    surveys = Survey.objects.filter(has_results, distance_m__gt=0)
    distance_rows = (
        surveys.values_list("camera_profile__name").annotate(Sum("distance_m")).order_by()
    )
    distances = {name or "": distance_m / 1000 * units_per_km for name, distance_m in distance_rows}
    detections = get_detections().filter(survey__in=surveys, state=Sighting.State.CURRENT)
    detections = detections.exclude(IS_SEEN_BEFORE_REPAIR)
    status_rows = detections.values_list("survey__camera_profile__name", "pothole__status")
    status_counts = Counter(
        {
            (name or "", status): count
            for name, status, count in status_rows.annotate(Count("pk")).order_by()
        }
    )
    review_counts = _count_reviews_by(F("judged__camera_name"))
    return [
        {
            "name": name,
            "review_counts": review_counts.get(name, ReviewCounts()),
            "distance": distances.get(name),
            "false_positives_per_distance": status_counts[name, Status.REJECTED] / distances[name]
            if name in distances
            else None,
            "candidate_count": status_counts[name, Status.CANDIDATE],
        }
        for name in sorted({*review_counts, *distances})
    ]


def count_rejection_reasons() -> list[tuple[str, int]]:
    rejected = get_reviewed_detections().filter(IS_REJECTED).values_list("reason")
    return list(rejected.annotate(count=Count("pk")).order_by("-count", "reason"))
