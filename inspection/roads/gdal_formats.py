"""Validate and read GeoPackages and Shapefiles. GDAL reads the rows but never the CRS."""

import sqlite3
import warnings
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

lazy import geopandas
lazy from pyogrio import errors, read_info

from inspection.capture.text import decode_text
from inspection.errors import InputError, check_limit
from inspection.geometry.crs import MAX_WKT_CHARACTERS, parse_crs_code, validate_wkt
from inspection.roads.layers import MAX_FEATURES, MAX_LAYERS, Layer, LayerKind, LayerReaders

SHAPEFILE_MAGIC = (9994).to_bytes(4)
DBF_LANGUAGE_DRIVER_OFFSET = 29
DEFAULT_LANGUAGE_DRIVERS = (b"\x00", b"\x03", b"\x57")
"""Unset, Windows-1252 and ANSI, which exporters write whatever the text's encoding."""
EXCLUDED_GEOMETRY_TYPES = {
    LayerKind.ROADS: ("POINT", "POLYGON", "SURFACE"),
    LayerKind.WARDS: ("POINT", "LINE"),
}

# Views, triggers, virtual tables and computed columns execute SQL that can open files.
SANITIZE_SCHEMA_SQL = """
    PRAGMA trusted_schema = OFF;
    PRAGMA writable_schema = ON;
    DELETE FROM sqlite_master WHERE type IN ('view', 'trigger') OR rootpage = 0
        OR (type = 'table' AND sql NOT LIKE 'CREATE TABLE%');
"""
COMPUTED_COLUMNS_SQL = """
    SELECT 1 FROM sqlite_master AS t, pragma_table_xinfo(t.name)
    WHERE t.type = 'table' AND hidden = 2
"""
FEATURE_TABLES_SQL = """
    SELECT table_name, geometry_type_name, organization, organization_coordsys_id, definition
    FROM gpkg_geometry_columns LEFT JOIN gpkg_spatial_ref_sys USING (srs_id)
    WHERE lower(table_name) IN (SELECT lower(name) FROM sqlite_master WHERE type = 'table')
"""


def _read_layer(source: str, layer_name: str | None, crs: str | None) -> Layer:
    try:
        with warnings.catch_warnings(action="ignore"):
            feature_count = read_info(source, layer_name, force_feature_count=True)["features"]
            check_limit(feature_count, MAX_FEATURES, "features")
            features = geopandas.read_file(
                source,
                layer=layer_name,
                rows=MAX_FEATURES,
                force_2d=True,
                on_invalid="ignore",
                datetime_as_string=True,
            )
    except (errors.DataSourceError, errors.DataLayerError, UnicodeError, LookupError) as error:
        raise InputError("The file is damaged, or a part of it is missing.") from error
    geometries = features.get("geometry", [None] * len(features))
    return Layer(geometries, features.drop(columns="geometry", errors="ignore"), crs)


def read_shapefile(path: Path) -> Layer:
    with path.open("rb") as file:
        if file.read(4) != SHAPEFILE_MAGIC:
            raise InputError("The .shp file is not a Shapefile.")
    for suffix in (".shx", ".dbf"):
        if not path.with_suffix(suffix).exists():
            raise InputError(f"The Shapefile's {suffix} file is missing. Choose all its files.")
    crs = None
    if (prj_path := path.with_suffix(".prj")).exists():
        with prj_path.open("rb") as file:
            crs = validate_wkt(decode_text(file.read(MAX_WKT_CHARACTERS)))
        prj_path.unlink()
    if _declares_encoding(path):
        return _read_layer(str(path), None, crs)
    path.with_suffix(".cpg").write_text("ISO-8859-1")  # Maps each byte to one character.
    layer = _read_layer(str(path), None, crs)
    layer.fields = layer.fields.rename(columns=_decode_dbf_value)
    for name in layer.fields.select_dtypes(["object", "string"]):
        layer.fields[name] = layer.fields[name].map(_decode_dbf_value)
    return layer


def _declares_encoding(path: Path) -> bool:
    """Return whether the Shapefile at `path` has a .cpg file or a code page in its .dbf header."""
    cpg_path = path.with_suffix(".cpg")
    with path.with_suffix(".dbf").open("rb") as file:
        file.seek(DBF_LANGUAGE_DRIVER_OFFSET)
        has_code_page = file.read(1) not in DEFAULT_LANGUAGE_DRIVERS
    return has_code_page or (cpg_path.exists() and cpg_path.stat().st_size > 0)


def _decode_dbf_value(value: Any) -> Any:
    """Decode the bytes of a `value` that GDAL read as ISO-8859-1."""
    if isinstance(value, str) and not value.isascii():
        return decode_text(value.encode("latin-1"))
    return value


def open_geopackage_layers(path: Path, kind: LayerKind) -> LayerReaders:
    try:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(SANITIZE_SCHEMA_SQL)
        with closing(sqlite3.connect(path)) as database:
            if database.execute(COMPUTED_COLUMNS_SQL).fetchone():
                raise InputError(
                    "The GeoPackage has a computed column. Export the layer to a new file."
                )
            tables = database.execute(FEATURE_TABLES_SQL).fetchmany(MAX_LAYERS + 1)
            database.executescript("DELETE FROM gpkg_spatial_ref_sys")
    except sqlite3.Error as error:
        raise InputError("The file is damaged, or is a database but not a GeoPackage.") from error
    check_limit(len(tables), MAX_LAYERS, "layers")
    return {
        str(name): partial(
            _read_layer,
            f"GPKG:{path}",
            str(name),
            parse_crs_code(f"{authority}:{code}") or validate_wkt(str(wkt)),
        )
        for name, geometry_type, authority, code, wkt in tables
        if not any(
            excluded_type in str(geometry_type).upper()
            for excluded_type in EXCLUDED_GEOMETRY_TYPES[kind]
        )
    }
