"""WGS 84 coordinate types, and conversions between coordinates and metric offsets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NewType, Self

import numpy as np

from inspection.capture.frame_types import Pose
from inspection.wgs84 import WGS84_GEOD, compute_offsets_m

LatLonArray = NewType("LatLonArray", np.ndarray)
"""An (n, 2) array of (latitude, longitude) rows, in degrees."""
LonLatArray = NewType("LonLatArray", np.ndarray)
"""An (n, 2) array of (longitude, latitude) rows, in degrees: the order of GeoJSON and shapely."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Coordinates:
    """A WGS 84 position in degrees. It is keyword-only and not iterable, so it has no order."""

    latitude: float
    longitude: float

    @classmethod
    def from_lon_lat(cls, lon_lat: Sequence[float]) -> Self:
        """Build coordinates from a (longitude, latitude) pair."""
        longitude, latitude = lon_lat
        return cls(latitude=latitude, longitude=longitude)

    @classmethod
    def from_lat_lon(cls, lat_lon: Sequence[float]) -> Self:
        """Build coordinates from a (latitude, longitude) pair."""
        latitude, longitude = lat_lon
        return cls(latitude=latitude, longitude=longitude)

    def to_lon_lat(self) -> tuple[float, float]:
        return self.longitude, self.latitude

    def to_lat_lon(self) -> tuple[float, float]:
        return self.latitude, self.longitude

    @classmethod
    def __get_pydantic_core_schema__(cls, source_type: Any, handler: Any) -> Any:
        """Return the schema that stores coordinates as `[longitude, latitude]`."""
        from pydantic_core import core_schema  # Commands that store nothing start without it.

        return core_schema.no_info_after_validator_function(
            cls.from_lon_lat,
            handler.generate_schema(tuple[float, float]),
            serialization=core_schema.plain_serializer_function_ser_schema(cls.to_lon_lat),
        )


def offset_to_coordinates(pose: Pose, right_m: float, ahead_m: float) -> Coordinates:
    """Return the position at an offset from `pose`, or that of `pose` if it has no heading."""
    if pose.heading_deg is None:
        return Coordinates(latitude=pose.latitude, longitude=pose.longitude)
    azimuth_deg = pose.heading_deg + math.degrees(math.atan2(right_m, ahead_m))
    longitude, latitude, _ = WGS84_GEOD.fwd(
        pose.longitude, pose.latitude, azimuth_deg, math.hypot(right_m, ahead_m)
    )
    return Coordinates(latitude=latitude, longitude=longitude)


def lat_lon_to_east_north_m(lat_lons: LatLonArray, origin: Coordinates) -> np.ndarray:
    """Convert `lat_lons` to an (n, 2) array of meters east and north of `origin`."""
    return compute_offsets_m(origin.to_lon_lat(), np.flip(lat_lons, -1))
