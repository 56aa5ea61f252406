"""Coordinate reference systems (CRS): validation, reprojection and a local metric projection."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
import shapely
from pyproj import CRS, Proj
from pyproj.exceptions import ProjError

from inspection.errors import InputError
from inspection.geometry.geodesy import Coordinates, LonLatArray

if TYPE_CHECKING:
    from geopandas import GeoSeries

MAX_WKT_CHARACTERS = 20_000
FILE_REFERENCE_PATTERN = re.compile(r"EXTENSION|FILE|GEOIDMODEL|\bPROJ\b|=", re.IGNORECASE)
"""Matches WKT that embeds a grid file or a PROJ string, either of which PROJ would open."""
CRS_CODE_HINT = "Give its coordinate system's code, such as EPSG:27700."
AREA_MARGINS_DEG = (3.0, 1.0)
"""Longitude and latitude tolerance of a CRS's area of use, since authorities extend a zone."""

WGS84 = "EPSG:4326"


def parse_crs_code(text: str) -> str | None:
    """Extract the CRS code from a name such as urn:ogc:def:crs:EPSG::3067, or return None."""
    if "CRS84" in text.upper():
        return WGS84
    match = re.search(r"(EPSG|ESRI)(?:[:/][\d.]*)?[:/](\d+)", text, re.IGNORECASE)
    try:
        return normalize_crs_code(f"{match[1]}:{match[2]}") if match else None
    except InputError:
        return None


def validate_wkt(text: str) -> str | None:
    """Return `text` if it is a projected or geographic CRS that names no file; otherwise None."""
    if len(text) >= MAX_WKT_CHARACTERS or FILE_REFERENCE_PATTERN.search(text):
        return None
    try:
        crs = CRS.from_wkt(text)
    except ProjError:
        return None
    is_horizontal = crs.is_projected or crs.is_geographic
    return text if is_horizontal and "undefined" not in crs.name.lower() else None


def get_crs_name(crs: CRS | None) -> str:
    return crs.name if crs else ""


def check_area_of_use(crs: CRS, lon_lats: LonLatArray) -> None:
    """Raise InputError if the median of `lon_lats` is outside the area of use of `crs`."""
    if not crs.area_of_use and (authority := crs.to_authority()):  # A .prj file omits the area.
        crs = CRS.from_authority(*authority)
    if not (area := crs.area_of_use) or not len(lon_lats):
        return
    longitude, latitude = np.median(lon_lats, axis=0)
    longitude_margin, latitude_margin = AREA_MARGINS_DEG
    width_deg = (area.east - area.west) % 360 or 360  # The area may cross the antimeridian.
    if not (
        (longitude - area.west + longitude_margin) % 360 <= width_deg + 2 * longitude_margin
        and area.south - latitude_margin <= latitude <= area.north + latitude_margin
    ):
        raise InputError(
            f"{crs.name} does not cover the data, which would lie at latitude {latitude:.2f}, "
            f"longitude {longitude:.2f}. It covers latitudes {area.south:g} to {area.north:g} and "
            f"longitudes {area.west:g} to {area.east:g}. Give another coordinate system's code."
        )


def transform_to_lon_lat(geometries: "GeoSeries") -> np.ndarray:
    """Reproject `geometries` to WGS 84, rounded to 7 decimals (about 1 cm)."""
    if geometries.crs is None:
        raise InputError(f"The file doesn't say where on Earth it lies. {CRS_CODE_HINT}")
    crs_name = geometries.crs.name
    if geometries.crs.is_projected and (abs(geometries.total_bounds) <= (180, 90, 180, 90)).all():
        raise InputError(
            f"The coordinates look like degrees, which {crs_name} doesn't use. "
            f"For longitude and latitude, give {WGS84}."
        )
    try:
        reprojected = geometries.to_crs(WGS84).to_numpy()
    except ProjError as error:
        raise InputError(f"{crs_name} can't be placed on Earth. {CRS_CODE_HINT}") from error
    if not (abs(lon_lats := shapely.get_coordinates(reprojected)) <= (180, 90)).all():
        raise InputError(f"The coordinates don't fit {crs_name}. {CRS_CODE_HINT}")
    check_area_of_use(geometries.crs, LonLatArray(lon_lats))
    return shapely.transform(reprojected, lambda points: points.round(7))


@dataclass(frozen=True)
class LocalProjection:
    """A stereographic projection whose scale error is under 0.1% within 400 km of `center`."""

    center: Coordinates

    @classmethod
    def from_lon_lats(cls, lon_lats: LonLatArray) -> Self:
        """Build the projection centered on the median of `lon_lats`."""
        return cls(Coordinates.from_lon_lat(np.median(lon_lats, axis=0).tolist()))

    @cached_property
    def _projection(self) -> Proj:
        center = self.center
        return Proj(proj="sterea", lon_0=center.longitude, lat_0=center.latitude, ellps="WGS84")

    def to_meters(self, lon_lats: LonLatArray) -> np.ndarray:
        """Project `lon_lats` to an (n, 2) array of meters east and north of the center."""
        return np.column_stack(self._projection(lon_lats[:, 0].copy(), lon_lats[:, 1].copy()))


def normalize_crs_code(code: str) -> str:
    """Convert a code such as '27700', 'epsg 27700' or 'ESRI:102718' to AUTHORITY:NUMBER."""
    tokens = code.upper().replace(":", " ").split()
    try:
        crs = CRS.from_authority(*["EPSG", *tokens][-2:]) if 0 < len(tokens) <= 2 else None
    except ProjError:
        crs = None
    if crs is None or not (crs.is_projected or crs.is_geographic):
        raise InputError(f"'{code}' is not a map's coordinate system. Give a code like EPSG:27700.")
    return ":".join(["EPSG", *tokens][-2:])
