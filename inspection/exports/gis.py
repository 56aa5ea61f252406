"""Reproject a ranked list, and write it as a GeoPackage or a Shapefile."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from pyproj import CRS
lazy import geopandas
lazy import pandas as pd
lazy import pyogrio

from inspection.errors import InputError
from inspection.exports.columns import RankedList, normalize_columns
from inspection.geometry.crs import WGS84, check_area_of_use, normalize_crs_code
from inspection.geometry.geodesy import LonLatArray

MAX_DBF_TEXT_BYTES = 254
DTYPES = {
    int: "Int32",
    float: "float64",
    bool: "boolean",
    str: "string",
    date: "date32[pyarrow]",  # A NumPy datetime would be written as DATETIME, not DATE.
}


def _build_points(ranked_list: RankedList) -> geopandas.GeoSeries:
    """Return a point per row, or None for a pothole without a location."""
    x, y = np.array(ranked_list.xy_coordinates, float)
    points = geopandas.GeoSeries.from_xy(x, y, crs=ranked_list.crs or WGS84)
    points[np.isnan(x)] = None
    return points


def reproject_ranked_list(ranked_list: RankedList, code: str) -> RankedList:
    """Add the columns x and y in the CRS `code`, unless it is WGS 84."""
    crs = normalize_crs_code(code)
    if crs == WGS84:
        return ranked_list
    lon_lat_points = _build_points(ranked_list)
    check_area_of_use(CRS(crs), LonLatArray(lon_lat_points.get_coordinates().to_numpy()))
    points = lon_lat_points.to_crs(crs)
    if (np.isfinite(points.x) == points.isna()).any():
        raise InputError(f"Some of these potholes lie outside the area that {crs} covers.")
    xy_columns = normalize_columns({"x": points.x, "y": points.y})
    return replace(ranked_list, values={**ranked_list.values, **xy_columns}, crs=crs)


def _write_layer(
    ranked_list: RankedList, output_path: Path, field_names: list[str], **options: Any
) -> None:
    fields = {
        name: pd.Series(ranked_list.values[column.key], dtype=DTYPES[column.value_type])
        for name, column in zip(field_names, ranked_list.columns, strict=True)
    }
    features = geopandas.GeoDataFrame(fields, geometry=_build_points(ranked_list))
    # GeoDataFrame.to_file would replace an ESRI code with the most similar EPSG code.
    pyogrio.write_arrow(
        features.to_arrow(index=False),
        str(output_path),
        geometry_name="geometry",
        geometry_type="Point",
        crs=ranked_list.crs or WGS84,
        **options,
    )


def write_geopackage(ranked_list: RankedList, output_path: Path) -> None:
    field_names = [column.key for column in ranked_list.columns]
    # Older versions of QGIS and ArcGIS warn about version 1.4.
    options = {"VERSION": "1.2"}
    _write_layer(
        ranked_list,
        output_path,
        field_names,
        driver="GPKG",
        layer="potholes",
        layer_metadata=ranked_list.metadata,
        dataset_options=options,
    )


def write_shapefile(ranked_list: RankedList, output_path: Path) -> None:
    """Write a Shapefile, and a sidecar text file with the metadata and full column names."""
    field_names = {
        column.shapefile_name or column.key: column.key for column in ranked_list.columns
    }
    truncated_columns = {
        column.key: [
            text and text.encode()[:MAX_DBF_TEXT_BYTES].decode(errors="ignore")
            for text in ranked_list.values[column.key]
        ]
        for column in ranked_list.columns
        if column.value_type is str
    }
    truncated_list = replace(ranked_list, values={**ranked_list.values, **truncated_columns})
    _write_layer(
        truncated_list, output_path, list(field_names), driver="ESRI Shapefile", encoding="UTF-8"
    )
    metadata = ranked_list.metadata | {
        short_name: key for short_name, key in field_names.items() if short_name != key
    }
    lines = "".join(f"{name}: {text}\n" for name, text in metadata.items())
    output_path.with_suffix(".about.txt").write_text(lines, "utf-8")


def write_zipped_shapefile(ranked_list: RankedList, output_path: Path) -> None:
    with (
        TemporaryDirectory(dir=output_path.parent) as directory,
        ZipFile(output_path, "w", ZIP_DEFLATED) as archive,
    ):
        write_shapefile(ranked_list, Path(directory, "potholes.shp"))
        for path in sorted(Path(directory).iterdir()):
            archive.write(path, path.name)
