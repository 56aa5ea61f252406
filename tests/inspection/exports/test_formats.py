"""Each format is read back by a library that did not write it."""

import csv
import json
import sqlite3
import struct
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree

import openpyxl
import pypdf
import pytest
import shapefile

from inspection.detection.ensemble import EnsembleConfig
from inspection.errors import InputError
from inspection.exports.formats import FORMATS, validate_output_path, write_ranked_list
from inspection.exports.gis import reproject_ranked_list
from inspection.exports.sightings import rank_sightings, write_sightings
from inspection.formatting import UnitFormatter
from tests.support.factories import build_sighting

USER_TEXT = '=1+1 <b>Żółć</b> & "x"'
WEIGHTS = "size 0.35, depth 0.35, centre 0.2, confidence 0.1"
KML = "{http://www.opengis.net/kml/2.2}"


@pytest.fixture
def ranked_list():
    sightings = [
        build_sighting(None, area_m2=0.05, depth_mm=None, approximate=True),
        build_sighting(0, area_m2=0.6, depth_mm=80, file=USER_TEXT),
        build_sighting(50, area_m2=0.3, depth_mm=30),
        build_sighting(90, area_m2=0.9, confidence=0.1),
    ]
    return rank_sightings(sightings, EnsembleConfig())


@pytest.fixture
def write_export(tmp_path):
    def write_file(ranked_list, extension):
        write_ranked_list(ranked_list, output_path := tmp_path / f"list.{extension}")
        return output_path

    return write_file


def test_write_geojson_keeps_documented_properties(ranked_list, write_export):
    collection = json.loads(write_export(ranked_list, "GeoJSON").read_bytes())
    first, unlocated, _ = collection["features"]
    assert first["geometry"] == {"type": "Point", "coordinates": [-0.1, 51.5]}
    expected = {"rank": 1, "score": 0.85, "confidence": 0.8, "area_m2": 0.6, "depth_mm": 80}
    assert first["properties"].items() >= (expected | {"centre_offset_m": 0}).items()
    assert unlocated["geometry"] is unlocated["properties"]["depth_mm"] is None
    assert collection["roadmend"]["weights"] == WEIGHTS


def test_write_csv_escapes_formulas_and_keeps_numbers(ranked_list, write_export):
    rows = list(
        csv.DictReader(write_export(ranked_list, "csv").read_text("utf-8-sig").splitlines())
    )
    assert [row["id"] for row in rows] == ["2", "1", "3"]
    assert (rows[0]["file"], rows[0]["longitude"]) == (f"'{USER_TEXT}", "-0.1")
    assert (rows[1]["depth_mm"], rows[1]["rough"], rows[1]["weights"]) == ("", "True", WEIGHTS)


def test_write_csv_writes_byte_order_mark_for_ascii_data(tmp_path):
    write_sightings([], output_path := tmp_path / "clear.csv", EnsembleConfig())
    assert output_path.read_bytes().startswith(b"\xef\xbb\xbfrank,")


def test_write_xlsx_writes_no_formula_and_converts_units(ranked_list, write_export):
    workbook = openpyxl.load_workbook(
        write_export(replace(ranked_list, units=UnitFormatter(imperial=True)), "xlsx")
    )
    first = {
        header.value: cell
        for header, cell in zip(workbook.active[1], workbook.active[2], strict=True)
    }
    assert (first["File"].value, first["File"].data_type) == (USER_TEXT, "s")
    assert first["Depth estimate (in)"].value == pytest.approx(3.1496, abs=1e-4)
    assert first["First found"].value.year == 2025
    assert dict(workbook["About"].values)["Weights"] == WEIGHTS


def test_write_geopackage_reprojects_to_requested_crs(ranked_list, write_export):
    with closing(
        sqlite3.connect(write_export(reproject_ranked_list(ranked_list, "epsg 3857"), "gpkg"))
    ) as package:
        rows = package.execute("select geom, file, depth_mm, first_found from potholes").fetchall()
        assert package.execute("select srs_id from gpkg_contents").fetchone() == (3857,)
        assert WEIGHTS in str(package.execute("select metadata from gpkg_metadata").fetchall())
    # R·λ and R·ln tan(45° + φ/2)
    assert struct.unpack("<dd", rows[0][0][-16:]) == pytest.approx(
        (-11131.95, 6710219.08), abs=0.01
    )
    assert rows[0][1:] == (USER_TEXT, 80, "2025-03-03")
    assert rows[1][0] is rows[1][2] is None


@pytest.mark.parametrize("extension", ["shp", "zip"])
def test_write_shapefile_keeps_geometry_text_and_nulls(ranked_list, write_export, extension):
    with shapefile.Reader(write_export(ranked_list, extension)) as layer:
        assert list(layer.shape(0).points[0]) == [-0.1, 51.5]
        assert (layer.record(0)["file"], layer.record(0)["depth_high"]) == (USER_TEXT, 96)
        assert layer.record(1)["depth_mm"] is None


def test_write_geopackage_keeps_esri_crs_code(ranked_list, write_export):
    with pytest.raises(InputError, match="does not cover the data"):
        reproject_ranked_list(ranked_list, "ESRI:102718")
    new_york = {"longitude": [-73.9, None, -73.8], "latitude": [40.7, None, 40.8]}
    ranked_list = replace(ranked_list, values={**ranked_list.values, **new_york})
    path = write_export(reproject_ranked_list(ranked_list, "ESRI:102718"), "gpkg")
    with closing(sqlite3.connect(path)) as package:
        assert package.execute("select srs_id from gpkg_contents").fetchone() == (102718,)


def test_gis_formats_keep_column_types(ranked_list, write_export):
    with closing(sqlite3.connect(write_export(ranked_list, "gpkg"))) as package:
        types = dict(package.execute("select name, type from pragma_table_info('potholes')"))
    expected = {"first_found": "DATE", "rank": "MEDIUMINT", "rough": "BOOLEAN", "geom": "POINT"}
    assert types.items() >= expected.items()
    with shapefile.Reader(write_export(ranked_list, "shp")) as layer:
        assert layer.record(0)["found"] == date(2025, 3, 3)


@pytest.mark.parametrize("arguments", [["--help"], ["track", "--help"]])
def test_command_startup_does_not_import_geopandas(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "roadmend", *arguments]
    import_log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in import_log
    assert "pandas" not in import_log


def test_web_startup_does_not_import_geopandas():
    script = "import sys, django; django.setup(); import webapp.urls; print(*sys.modules)"
    module_names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "webapp.roads.geojson" in module_names
    assert not {"geopandas", "pandas", "pyarrow"} & set(module_names)


def test_write_kml_escapes_descriptions(ranked_list, write_export):
    ranked_list.values["file"][2] = "bell\x07.mp4"
    placemarks = ElementTree.parse(write_export(ranked_list, "kml")).findall(f".//{KML}Placemark")
    assert [placemark.findtext(f".//{KML}coordinates") for placemark in placemarks[:2]] == [
        "-0.1000000,51.5000000",
        None,
    ]
    assert "&lt;b&gt;Żółć" in placemarks[0].findtext(f"{KML}description")
    assert "0.05 m² (rough)" in placemarks[1].findtext(f"{KML}description")


def test_write_pdf_includes_thumbnails_and_escaped_text(ranked_list, write_export):
    page = pypdf.PdfReader(write_export(ranked_list, "pdf")).pages[0]
    for expected in (USER_TEXT, WEIGHTS, "60–96 mm estimate", "not located"):
        assert expected in page.extract_text()
    assert len(page.images) == 3


@pytest.mark.parametrize("extension", FORMATS)
def test_write_sightings_creates_file_for_empty_list(tmp_path, extension):
    write_sightings([], output_path := tmp_path / f"clear.{extension}", EnsembleConfig())
    assert output_path.stat().st_size


@pytest.mark.parametrize("name", ["list.docx", "list", "missing/list.csv"])
def test_validate_output_path_rejects_invalid_path(tmp_path, name):
    with pytest.raises(InputError):
        validate_output_path(tmp_path / name)


@pytest.mark.parametrize("code", ["", "Mars", "EPSG:5703", "+proj=utm +zone=3"])
def test_reproject_ranked_list_rejects_invalid_crs(ranked_list, code):
    with pytest.raises(InputError, match="EPSG:27700"):
        reproject_ranked_list(ranked_list, code)


def test_text_formats_import_no_heavy_library():
    script = (
        "import sys, inspection.exports.sightings, inspection.exports.text; print(*sys.modules)"
    )
    module_names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {
        "geopandas",
        "pyarrow",
        "pandas",
        "pyogrio",
        "reportlab",
        "xlsxwriter",
        "matplotlib",
    } & set(module_names)
