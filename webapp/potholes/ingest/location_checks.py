"""Query a manual location that is probably a mistake or a duplicate."""

from collections.abc import Collection

from inspection.tracking.reidentification import get_lat_lons
from webapp.core.exceptions import ConfirmationRequiredError
from webapp.potholes.ingest.matching import (
    compute_bounding_box,
    compute_distance_m,
    find_nearby_pothole_ids,
)
from webapp.potholes.models import LISTED_STATUSES, Pothole, Status
from webapp.ranking.selectors import get_active_units

NEARBY_RADIUS_M = 15
MAX_NEARBY_COUNT = 5
MAX_PIN_DISPLACEMENT_M = 100
MAX_ISOLATION_M = 50_000


def find_nearby_potholes(
    pothole: Pothole,
    statuses: Collection[str] = LISTED_STATUSES,
    excluded_ids: Collection[int] = (),
) -> dict[Pothole, float]:
    """Map the listed potholes that may duplicate `pothole` to their distances, nearest first."""
    if pothole.latitude is None:
        return {}
    nearby_potholes = Pothole.objects.filter(
        pk__in=find_nearby_pothole_ids([pothole], NEARBY_RADIUS_M)[:200], status__in=statuses
    ).exclude(pk__in=excluded_ids)
    pairs = [
        (other, compute_distance_m(pothole, other))
        for other in nearby_potholes
        if other.pk != pothole.pk
    ]
    return dict(sorted(pairs, key=lambda pair: pair[1])[:MAX_NEARBY_COUNT])


def check_no_duplicate(latitude: float | None, longitude: float | None) -> None:
    """Offer the known potholes near a new one's location, before it is added."""
    nearby_potholes = find_nearby_potholes(Pothole(latitude=latitude, longitude=longitude))
    links = [
        {
            "url": other.get_absolute_url(),
            "text": f"{other}: {other.get_status_display().lower()}, "
            f"{get_active_units().format_quantity(round(distance_m, 1), 'm')} away",
        }
        for other, distance_m in nearby_potholes.items()
        if other.status != Status.REJECTED
    ]
    if links:
        raise ConfirmationRequiredError(
            "A known pothole is close to this one. If it is the same, open it instead.", links
        )


def check_pin_location(latitude: float, longitude: float, pothole: Pothole | None = None) -> None:
    """Query a pin that is far from where `pothole` is or, failing that, from all known potholes."""
    pin = Pothole(latitude=latitude, longitude=longitude)
    if pothole and pothole.latitude is not None:
        if (distance_m := compute_distance_m(pin, pothole)) > MAX_PIN_DISPLACEMENT_M:
            distance = (
                f"{distance_m:.0f} m" if distance_m < 1000 else f"{distance_m / 1000:,.0f} km"
            )
            raise ConfirmationRequiredError(
                f"This moves {pothole} by {distance}. Check the latitude and longitude."
            )
        return
    latitudes, longitudes = compute_bounding_box(get_lat_lons([pin]), MAX_ISOLATION_M).tolist()
    located = Pothole.objects.filter(latitude__isnull=False, status__in=LISTED_STATUSES)
    nearby = located.filter(latitude__range=latitudes, longitude__range=longitudes)
    if not nearby.exists() and located.exists():
        raise ConfirmationRequiredError(
            f"Latitude {latitude:g}, longitude {longitude:g} is over {MAX_ISOLATION_M // 1000} km "
            "from every known pothole. Check both numbers."
        )
