"""Detect an uploaded file's format from its content, and pass it to that format's reader only.

GDAL's own detection accepts any format, including those that reference other files and URLs.
"""

import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from shutil import copyfileobj

from inspection.capture.text import decode_text
from inspection.errors import InputError, check_limit
from inspection.roads.gdal_formats import SHAPEFILE_MAGIC, open_geopackage_layers, read_shapefile
from inspection.roads.geojson import read_geojson
from inspection.roads.layers import (
    MAX_FILE_BYTES,
    MAX_LAYERS,
    MAX_UNPACKED_BYTES,
    LayerKind,
    LayerReaders,
)
from inspection.roads.osm import read_osm_layers

SUPPORTED_FORMATS_TEXT = "a GeoPackage, a Shapefile, GeoJSON or an OpenStreetMap extract"
SHAPEFILE_SUFFIXES = (".shp", ".shx", ".dbf", ".prj", ".cpg")
SINGLE_FILE_SUFFIXES = (".gpkg", ".geojson", ".json", ".osm", ".pbf")
MAX_COMPRESSION_RATIO = 100
"""Not applied to Shapefiles, whose space-padded attribute tables can exceed it."""
RATIO_EXEMPT_BYTES = 2 * 10**6


def open_layers(
    path: Path, kind: LayerKind, on_feature: Callable[[], object] = lambda: None
) -> LayerReaders:
    """Return a reader per layer of `path`.

    `path` must be a copy in a private directory, since both are modified.
    """
    check_limit(path.stat().st_size, MAX_FILE_BYTES, "bytes")
    if _read_header(path).startswith(b"PK"):
        try:
            return _open_zip_archive(path, kind, on_feature)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError("The zip file is damaged, or needs a password.") from error
    return _open_single_file(path, kind, on_feature)


def _read_header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1024)


def _open_single_file(
    path: Path, kind: LayerKind, on_feature: Callable[[], object]
) -> LayerReaders:
    header = _read_header(path)
    if header.startswith(b"SQLite format 3\0"):
        return open_geopackage_layers(path.rename(path.with_name("layers.gpkg")), kind)
    if header[6:15] == b"OSMHeader":
        return read_osm_layers(path, "pbf", kind, on_feature)
    text = decode_text(header).lstrip()
    if text.startswith("<") and "<osm" in text:
        return read_osm_layers(path, "xml", kind, on_feature)
    if text.startswith("{"):
        return {"GeoJSON": lambda: read_geojson(path)}
    if header.startswith(SHAPEFILE_MAGIC):
        raise InputError("A Shapefile is several files. Choose its .shp, .shx, .dbf and .prj.")
    raise InputError(f"This is not {SUPPORTED_FORMATS_TEXT}.")


def _open_zip_archive(
    path: Path, kind: LayerKind, on_feature: Callable[[], object]
) -> LayerReaders:
    """Extract the layers under generated names, so that no member can escape the directory."""
    with zipfile.ZipFile(path) as archive:
        members = {
            name: member
            for member in archive.infolist()
            if not (name := PurePosixPath(member.filename.replace("\\", "/"))).name.startswith(".")
            and name.suffix.lower() in SHAPEFILE_SUFFIXES + SINGLE_FILE_SUFFIXES
        }
        unpacked_bytes = sum(member.file_size for member in members.values())
        check_limit(unpacked_bytes, MAX_UNPACKED_BYTES, "bytes unpacked")

        def extract_member(name: PurePosixPath, output_path: Path) -> Path:
            with archive.open(members[name]) as source, output_path.open("wb") as target:
                copyfileobj(source, target)
            return output_path

        shapefiles = [name for name in members if name.suffix.lower() == ".shp"]
        check_limit(len(shapefiles), MAX_LAYERS, "layers")
        single_files = [name for name in members if name.suffix.lower() in SINGLE_FILE_SUFFIXES]
        if not shapefiles and len(single_files) == 1:
            max_bytes = max(RATIO_EXEMPT_BYTES, MAX_COMPRESSION_RATIO * path.stat().st_size)
            check_limit(unpacked_bytes, max_bytes, "bytes unpacked, for a zip file of this size")
            return _open_single_file(
                extract_member(single_files[0], path.with_name("unpacked")), kind, on_feature
            )
        if not shapefiles:
            raise InputError("The zip file must hold Shapefiles, or one file of another format.")
        names_by_lowercase = {str(name).lower(): name for name in members}
        layers: LayerReaders = {}
        for index, name in enumerate(shapefiles):
            shapefile_path = path.with_name(f"layer{index}.shp")
            for suffix in SHAPEFILE_SUFFIXES:
                if member_name := names_by_lowercase.get(str(name.with_suffix(suffix)).lower()):
                    extract_member(member_name, shapefile_path.with_suffix(suffix))
            layers[str(name.with_suffix(""))] = partial(read_shapefile, shapefile_path)
        return layers
