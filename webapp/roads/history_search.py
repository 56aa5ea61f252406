"""Find the evidence near a location, leaving out everything that a simulated survey produced."""

import numpy as np
from django.db.models import Exists, OuterRef, Q, QuerySet

from inspection.errors import InputError
from inspection.geometry.crs import LocalProjection
from inspection.geometry.geodesy import Coordinates, LatLonArray, LonLatArray
from webapp.potholes.ingest.matching import compute_bounding_box
from webapp.potholes.models import ActionCode, Change, Pothole, Sighting, Status
from webapp.roads.models import DeletedSighting, Trace, TraceQuerySet

MAX_POTHOLES = 500
IS_SIMULATED_SIGHTING = Q(survey__simulated=True) | Q(
    survey=None, file="simulated-drive.mp4", camera_name="Simulated camera"
)
"""Release 0.1.0 kept the reviewed sightings of a demo survey when it deleted the survey."""


def _compute_search_box(center: Coordinates, radius_m: float) -> np.ndarray:
    return compute_bounding_box(LatLonArray(np.array([center.to_lat_lon()])), radius_m)


def _find_within_radius(
    rows: QuerySet, id_field: str, center: Coordinates, radius_m: float
) -> set[int]:
    latitudes, longitudes = _compute_search_box(center, radius_m).tolist()
    nearby_rows = rows.filter(longitude__range=longitudes, latitude__range=latitudes)
    table = np.array(nearby_rows.values_list(id_field, "longitude", "latitude")).reshape(-1, 3)
    offsets_m = LocalProjection(center).to_meters(LonLatArray(table[:, 1:]))
    return set(table[np.hypot(*offsets_m.T) <= radius_m, 0].astype(int).tolist())


def select_real_sightings() -> QuerySet[Sighting]:
    """Return the sightings that are evidence: not simulated, and not superseded by a later run."""
    sightings = Sighting.objects.exclude(IS_SIMULATED_SIGHTING).filter(pothole__isnull=False)
    return sightings.filter(
        Q(state=Sighting.State.CURRENT) | Q(state=Sighting.State.STALE, pothole__reviewed=True)
    )


def _find_simulated_pothole_ids(pothole_ids: set[int]) -> set[int]:
    """Return those of `pothole_ids` that only a simulation saw, or that were merged into one."""
    has_pothole = Q(pothole=OuterRef("pk"))
    is_simulated = Exists(Sighting.objects.filter(has_pothole, IS_SIMULATED_SIGHTING)) | (
        Exists(Change.objects.filter(has_pothole, action_code=ActionCode.REMOVE_SIMULATED))
        & Q(status=Status.HIDDEN, merged_into=None)
    )
    potholes = Pothole.objects.filter(pk__in=pothole_ids, reported_on=None).exclude(
        Exists(select_real_sightings().filter(has_pothole))
    )
    simulated_ids: set[int] = set()
    while (
        new_ids := set(potholes.filter(is_simulated).values_list("pk", flat=True)) - simulated_ids
    ):
        simulated_ids |= new_ids
        is_simulated = Q(merged_into__in=new_ids)
    return simulated_ids


def find_nearby_potholes(center: Coordinates, radius_m: float) -> dict[int, Pothole]:
    """Find potholes whose pin or any sighting is within `radius_m`, plus those merged with them."""
    pothole_ids: set[int] = set()
    new_ids = (
        _find_within_radius(Pothole.objects.all(), "pk", center, radius_m)
        | _find_within_radius(select_real_sightings(), "pothole", center, radius_m)
        | _find_within_radius(DeletedSighting.objects.all(), "pothole_number", center, radius_m)
    )
    if len(new_ids) > MAX_POTHOLES:
        raise InputError(
            f"The circle holds {len(new_ids):,} potholes, which exceeds the limit of "
            f"{MAX_POTHOLES}. Choose a smaller radius."
        )
    while new_ids:
        pothole_ids |= new_ids
        merges = Pothole.objects.filter(
            Q(pk__in=new_ids, merged_into__isnull=False) | Q(merged_into__in=new_ids)
        )
        new_ids = {pk for pair in merges.values_list("pk", "merged_into") for pk in pair}
        new_ids -= pothole_ids
    return Pothole.objects.in_bulk(pothole_ids - _find_simulated_pothole_ids(pothole_ids))


def find_nearby_deleted_sightings(center: Coordinates, radius_m: float) -> list[DeletedSighting]:
    ids = _find_within_radius(DeletedSighting.objects.all(), "pk", center, radius_m)
    return list(DeletedSighting.objects.filter(pk__in=ids).select_related("drive"))


def select_nearby_traces(center: Coordinates, radius_m: float) -> TraceQuerySet:
    (south, north), (west, east) = _compute_search_box(center, radius_m).tolist()
    return Trace.objects.filter(
        west__lte=east, east__gte=west, south__lte=north, north__gte=south, drive__simulated=False
    )
