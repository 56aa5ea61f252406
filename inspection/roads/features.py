"""Columnar tables of named WGS 84 geometries, their storage format, and ward lookup."""

import json
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Annotated, Any, Self

import numpy as np
import shapely
lazy import geopandas

from inspection.geometry.geodesy import LonLatArray
from inspection.serialization import Key, from_dict, serializable, to_dict

type BoundingBox = tuple[float, float, float, float]
"""Degrees, as (west, south, east, north)."""


@serializable
@dataclass(frozen=True, eq=False)
class FeatureTable:
    geometries: Annotated[np.ndarray, Key("shapes")]
    name: Annotated[np.ndarray, Key("name")]

    def __len__(self) -> int:
        return len(self.geometries)

    def select_rows(self, mask: np.ndarray) -> Self:
        return from_dict(type(self), {key: values[mask] for key, values in to_dict(self).items()})

    def concatenate_rows(self, other: Self) -> Self:
        columns, other_columns = to_dict(self), to_dict(other)
        return from_dict(
            type(self), {key: np.append(columns[key], other_columns[key]) for key in columns}
        )

    @cached_property
    def spatial_index(self) -> shapely.STRtree:
        return shapely.STRtree(self.geometries)

    @cached_property
    def extent(self) -> list[float]:
        return list(shapely.total_bounds(self.geometries).tolist())

    def query_box(self, box: BoundingBox) -> np.ndarray:
        return np.sort(self.spatial_index.query(shapely.box(*box)))

    def to_bytes(self) -> bytes:
        """Serialize the table to the NPZ format that `MapLayer.packed` stores."""
        columns = to_dict(self)
        geometry_type, points, offsets = shapely.to_ragged_array(columns.pop("shapes"))
        text_columns = {
            name: values.tolist() for name, values in columns.items() if values.dtype == object
        }
        arrays: dict[str, Any] = {
            name: columns[name] for name in columns.keys() - text_columns.keys()
        }
        arrays["about"] = np.frombuffer(
            json.dumps([geometry_type, len(offsets), text_columns]).encode(), np.uint8
        )
        np.savez(buffer := BytesIO(), points, *offsets, **arrays)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        arrays = dict(np.load(BytesIO(data)))
        geometry_type, offset_count, text_columns = json.loads(arrays.pop("about").tobytes())
        points, *offsets = (arrays.pop(f"arr_{index}") for index in range(offset_count + 1))
        geometries = shapely.from_ragged_array(shapely.GeometryType(geometry_type), points, offsets)
        arrays |= {name: np.array(text_columns[name], object) for name in text_columns}
        defaults = cls._build_default_columns(len(geometries))
        return from_dict(cls, defaults | arrays | {"shapes": geometries})

    @staticmethod
    def _build_default_columns(row_count: int) -> dict[str, np.ndarray]:
        """Return the columns that a table stored by an earlier release may lack."""
        return {}


@dataclass(frozen=True, eq=False)
class Wards(FeatureTable):
    """Ward polygons. Several rows may share one ward name."""

    def find_ward_names(self, lon_lats: LonLatArray) -> np.ndarray:
        """Return the name of the smallest ward that contains each point, or ""."""
        wards = geopandas.GeoDataFrame({"name": self.name}, geometry=self.geometries)
        wards["area"] = wards.area
        points = geopandas.GeoDataFrame(geometry=geopandas.points_from_xy(*lon_lats.T))
        matches = wards.sjoin(points).sort_values("area", ascending=False, kind="stable")
        names = matches.groupby("index_right")["name"].last()
        return names.reindex(points.index, fill_value="").to_numpy(object)
