"""The conversion between degrees and meters: geodesics on the WGS 84 ellipsoid.

Degrees are (..., 2) arrays of longitude and latitude, and offsets are (..., 2) arrays of meters
east and north. Arguments broadcast against each other, and NaN propagates.
"""

import numpy as np
from numpy.typing import ArrayLike
from pyproj import Geod

WGS84_GEOD = Geod(ellps="WGS84")


def _polar_to_east_north(azimuths_deg: np.ndarray, distances_m: np.ndarray) -> np.ndarray:
    azimuths = np.radians(azimuths_deg)
    return np.stack([distances_m * np.sin(azimuths), distances_m * np.cos(azimuths)], -1)


def compute_offsets_m(origin_lon_lats: ArrayLike, target_lon_lats: ArrayLike) -> np.ndarray:
    """Return the offset in meters from each origin to its target."""
    origins, targets = np.broadcast_arrays(origin_lon_lats, target_lon_lats)
    azimuths_deg, _, distances_m = WGS84_GEOD.inv(
        origins[..., 0], origins[..., 1], targets[..., 0], targets[..., 1]
    )
    return _polar_to_east_north(azimuths_deg, distances_m).reshape(targets.shape)


def compute_path_steps_m(lon_lats: np.ndarray) -> np.ndarray:
    """Return the (n - 1, 2) offsets between consecutive `lon_lats`, at each step's mean azimuth."""
    starts, ends = lon_lats[:-1], lon_lats[1:]
    azimuths_deg, back_azimuths_deg, distances_m = WGS84_GEOD.inv(
        starts[:, 0], starts[:, 1], ends[:, 0], ends[:, 1]
    )
    azimuth_changes_deg = (back_azimuths_deg - azimuths_deg) % 360 - 180
    mean_azimuths_deg = azimuths_deg + azimuth_changes_deg / 2
    return _polar_to_east_north(mean_azimuths_deg, distances_m).reshape(ends.shape)


def compute_offsets_deg(origin_lon_lats: ArrayLike, offsets_m: ArrayLike) -> np.ndarray:
    """Return the longitude and latitude differences that `offsets_m` span from each origin."""
    origins, offsets = np.broadcast_arrays(origin_lon_lats, offsets_m)
    east_m, north_m = offsets[..., 0], offsets[..., 1]
    latitudes = origins[..., 1]
    # Starting at longitude 0 yields differences that do not wrap at the antimeridian.
    longitude_offsets, target_latitudes, _ = WGS84_GEOD.fwd(
        np.zeros(latitudes.shape),
        latitudes,
        np.degrees(np.arctan2(east_m, north_m)),
        np.hypot(east_m, north_m),
    )
    return np.stack([longitude_offsets, target_latitudes - latitudes], -1).reshape(offsets.shape)
