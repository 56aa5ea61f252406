"""A format-independent GIS layer, and the size limits of an import."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any

import numpy as np
import shapely
lazy import geopandas
lazy import pandas as pd

from inspection.errors import check_limit
from inspection.roads.access import ACCESS_FIELDS

MAX_FILE_BYTES = 500 * 10**6
MAX_UNPACKED_BYTES = 1000 * 10**6
MAX_GEOJSON_BYTES = 150 * 10**6
MAX_FEATURES = 500_000
MAX_POINTS = 10_000_000
MAX_LAYERS = 200
MAX_FIELDS = 150


class LayerKind(StrEnum):
    ROADS = "roads"
    WARDS = "wards"

    @property
    def geometry_label(self) -> str:
        return "lines" if self is LayerKind.ROADS else "areas"


class Layer:
    """A geometry and a row of attribute fields per feature.

    The two are separate because a GeoJSON property may itself be named "geometry".
    """

    def __init__(self, geometries: Any, fields: pd.DataFrame, crs: str | None) -> None:
        """Build the layer. `crs` is a code, validated WKT, or None if the file has no CRS."""
        self.geometries = geopandas.GeoSeries(np.asarray(geometries, object), crs=crs)
        self.fields = fields
        self.truncation_cause = ""
        """The evidence that the server sent only some of the features; empty if there is none."""
        check_limit(
            int(shapely.get_num_coordinates(self.geometries.to_numpy()).sum()), MAX_POINTS, "points"
        )

    def explode_geometries(self, kind: LayerKind) -> geopandas.GeoSeries:
        """Return the single-part 2D lines or polygons, indexed by their feature."""
        parts = self.geometries.explode().explode()  # A collection may hold multi-part geometries.
        geometry_type = "LineString" if kind is LayerKind.ROADS else "Polygon"
        has_length = shapely.length(parts.to_numpy()) > 0
        is_selected = (parts.geom_type == geometry_type) & has_length
        return geopandas.GeoSeries(parts.loc[is_selected]).force_2d()


type LayerReaders = dict[str, Callable[[], Layer]]
"""Functions that read a layer on demand, by layer name."""


def build_layer(
    geometries: Sequence[Any], records: Sequence[Mapping[str, Any]], crs: str | None
) -> Layer:
    """Build a layer from schemaless `records`, keeping the `MAX_FIELDS` most frequent fields.

    The access fields are kept however rare they are.
    """
    counts = Counter(name for record in records for name in record)
    names = [name for name, _ in counts.most_common(MAX_FIELDS)]
    names += [name for name in ACCESS_FIELDS if name in counts and name not in names]
    # Object columns keep mixed values as they are, and a missing value as None.
    columns = {
        name: pd.Series([record.get(name) for record in records], dtype=object) for name in names
    }
    return Layer(geometries, pd.DataFrame(columns), crs)
