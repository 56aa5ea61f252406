"""Every format yields the same roads, and only the detected format's reader opens a file."""

import json
import re
import socket
import sqlite3
import tempfile
from codecs import BOM_UTF8
from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
import shapefile
import shapely
from pyogrio import raw
from pyproj import CRS, Transformer

from inspection.errors import InputError
from inspection.roads import files
from inspection.roads.attributes import (
    get_road_class_defaults,
    infer_field_mapping,
    parse_one_way_flags,
    parse_traffic_count,
)
from inspection.roads.features import Wards
from inspection.roads.importing import build_network, build_wards
from inspection.roads.layers import LayerKind
from tests.support.road_factories import (
    build_crossroads,
    build_test_network,
    encode_geojson,
    offset_to_lon_lat,
)

FUZZ_CASE_COUNT = 60
NAMES = ["High Street", "Väinöntie"]
LINES = [line for line, _ in build_crossroads()]
transform_to_grid = Transformer.from_crs(4326, 27700, always_xy=True).transform
GRID_LINES = shapely.transform(LINES, transform_to_grid, interleaved=False)
GRID_WKT = CRS(27700).to_wkt("WKT1_ESRI")
OSM = """<?xml version="1.0"?><osm version="0.6">{nodes}
<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="99"/><tag k="highway" v="tertiary"/>
  <tag k="junction" v="roundabout"/><tag k="ref" v="B123"/></way>
<way id="2"><nd ref="2"/><nd ref="3"/><tag k="highway" v="footway"/></way>
<way id="3"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="1"/></way>
<relation id="1"><member type="way" ref="3" role="outer"/><tag k="type" v="boundary"/>
  <tag k="boundary" v="administrative"/><tag k="admin_level" v="10"/><tag k="name" v="Old Town"/>
</relation></osm>""".format(
    nodes="".join(
        '<node id="{}" lon="{:.7f}" lat="{:.7f}"/>'.format(node_id, *offset_to_lon_lat(*point))
        for node_id, point in enumerate([(0, 0), (0, 100), (100, 100)], 1)
    )
).encode()


@pytest.fixture(scope="module")
def read_layers(tmp_path_factory):
    upload_root = tmp_path_factory.mktemp("uploads")

    def read_content(content, kind=LayerKind.ROADS):
        (path := Path(tempfile.mkdtemp(dir=upload_root), "upload")).write_bytes(content)
        return {name: layer() for name, layer in files.open_layers(path, kind).items()}

    return read_content


@pytest.fixture(scope="module")
def read_roads(read_layers):
    def read_content(content, crs=""):
        [layer] = read_layers(content).values()
        return build_network(layer, infer_field_mapping(layer.fields), crs)

    return read_content


@pytest.fixture(scope="module")
def geopackage(tmp_path_factory):
    path = tmp_path_factory.mktemp("gpkg") / "roads.gpkg"
    fields = [np.array(NAMES, object), np.array([12000, np.nan])]
    options = {"geometry_type": "LineString", "crs": "EPSG:27700", "layer": "streets"}
    raw.write(str(path), shapely.to_wkb(GRID_LINES), fields, ["STREET_NAME", "AADT"], **options)
    return path.read_bytes()


def build_zip(members):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def build_shapefile_parts(prj=GRID_WKT, encoding="cp1252", names=NAMES):
    parts = {name: BytesIO() for name in ("shp", "shx", "dbf")}
    with shapefile.Writer(**parts, encoding=encoding) as writer:
        writer.field("NAME", "C")
        writer.field("AADT", "N")
        for line, name, traffic in zip(GRID_LINES, names, [12000, None], strict=True):
            writer.line([list(line.coords)])
            writer.record(name, traffic)
    members = {f"My Roads/ROADS.{name.upper()}": part.getvalue() for name, part in parts.items()}
    return members | {"My Roads/roads.cpg": "1252"} | ({"My Roads/roads.prj": prj} if prj else {})


def build_features(lines):
    return zip(lines, [{"name": NAMES[0], "aadt": "12,000"}, {"name": NAMES[1]}], strict=True)


def test_import_yields_same_roads_for_every_format_and_crs(read_roads, geopackage):
    named_crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::27700"}}
    for roads in (
        read_roads(geopackage),
        read_roads(build_zip({"roads.gpkg": geopackage, "readme.txt": "Hello"})),
        read_roads(build_zip(build_shapefile_parts() | {"__MACOSX/My Roads/._ROADS.SHP": "x"})),
        read_roads(build_zip(build_shapefile_parts(prj=None)), crs="epsg 27700"),
        read_roads(BOM_UTF8 + b"\n" + encode_geojson(build_features(LINES))),
        read_roads(encode_geojson(build_features(LINES)).decode().encode("utf-16")),
        read_roads(build_zip(build_shapefile_parts(prj=GRID_WKT.encode("utf-16")))),
        read_roads(encode_geojson(build_features(GRID_LINES), crs=named_crs)),
    ):
        assert list(roads.name) == NAMES
        np.testing.assert_array_equal(roads.traffic, [12000, np.nan])
        assert shapely.equals_exact(roads.geometries, LINES, 5e-7).all()


def test_read_osm_returns_clipped_roads_and_boundaries(read_roads, read_layers):
    roads = read_roads(OSM)
    assert (list(roads.name), list(roads.one_way)) == (["B123"], [1])
    assert roads.lengths_m == pytest.approx([100], abs=0.1)
    wards = build_wards(read_layers(OSM, LayerKind.WARDS)["Boundaries, level 10"], {"name": "name"})
    assert list(
        wards.find_ward_names(np.array([offset_to_lon_lat(10, 90), offset_to_lon_lat(90, 10)]))
    ) == ["Old Town", ""]


def test_read_osm_accepts_ways_before_nodes(read_roads):
    nodes = b"".join(re.findall(b"<node .*?>", OSM)[::-1])
    reordered = re.sub(b"<node .*?>", b"", OSM).replace(b"</osm>", nodes + b"</osm>")
    assert read_roads(reordered).lengths_m == pytest.approx([100], abs=0.1)


def test_read_osm_parses_real_pbf_extract(read_roads, samples_directory):
    roads = read_roads((samples_directory / "data/roads/helsinki.osm.pbf").read_bytes())
    assert {"Mannerheimintie", "Eteläesplanadi"} <= set(roads.name)
    assert "footway" not in roads.road_class
    assert roads.one_way[roads.name == "Eteläesplanadi"].all()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "This is not a GeoPackage"),
        (b'{"type": "FeatureCollection", "features": [', "cut short"),
        (encode_geojson([]), "no lines"),
        (b'{"type": "Topology"}', "not a GeoJSON"),
        (b'{"features":' + b"[" * 100_000, "not a GeoJSON"),
        (b"SQLite format 3\0" + bytes(200), "damaged"),
        (OSM[:300], "cut short"),
        (build_zip(build_shapefile_parts())[:-30], "zip file is damaged"),
        (build_shapefile_parts()["My Roads/ROADS.SHP"], "several files"),
        (
            build_zip({"a.shp": build_shapefile_parts()["My Roads/ROADS.SHP"]}),
            ".shx file is missing",
        ),
        (build_zip(build_shapefile_parts(prj=None)), "doesn't say where on Earth"),
        (encode_geojson(build_features(GRID_LINES)), "don't fit WGS 84"),
        (encode_geojson([(shapely.Point(0, 0), {})]), "no lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_import_rejects_invalid_file_with_cause(read_roads, content, message):
    with pytest.raises(InputError, match=message):
        read_roads(content)


def test_import_does_not_follow_file_references(read_roads, tmp_path):
    (other := tmp_path / "other.geojson").write_bytes(encode_geojson(build_features(LINES)))
    layer = f'<OGRVRTLayer name="other"><SrcDataSource>{other}</SrcDataSource></OGRVRTLayer>'
    vrt_document = f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>"
    pipeline = {"type": "gdal_streamed_alg", "command_line": f"gdal vector pipeline read {other}"}
    (grid := tmp_path / "grid.prj").write_text(GRID_WKT)
    extended = f'{GRID_WKT[:-1]},EXTENSION["PROJ4","+init={grid}:1"]]'
    for content, message in [
        (vrt_document.encode(), "This is not"),
        (f"<!-- <osm --> {vrt_document}".encode(), "OpenStreetMap file is damaged"),
        (json.dumps(pipeline).encode(), "not a GeoJSON"),
        (build_zip({"roads.gpkg": vrt_document}), "This is not"),
        (
            build_zip(build_shapefile_parts() | {"My Roads/ROADS.SHP": vrt_document}),
            "not a Shapefile",
        ),
        (build_zip(build_shapefile_parts(prj=str(grid))), "doesn't say where"),
        (build_zip(build_shapefile_parts(prj=extended)), "doesn't say where"),
    ]:
        with pytest.raises(InputError, match=message):
            read_roads(content)


def test_read_geojson_does_not_fetch_linked_crs(read_roads):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        link = {"href": f"http://127.0.0.1:{listener.getsockname()[1]}/crs", "type": "ogcwkt"}
        with pytest.raises(InputError, match="doesn't say where"):
            read_roads(
                encode_geojson(build_features(GRID_LINES), crs={"type": "link", "properties": link})
            )
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_open_geopackage_does_not_execute_views_or_computed_columns(
    read_layers, geopackage, tmp_path
):
    (path := tmp_path / "views.gpkg").write_bytes(geopackage)
    with closing(sqlite3.connect(path)) as database:
        database.executescript("""
            CREATE VIEW computed AS SELECT * FROM streets;
            INSERT INTO gpkg_contents (table_name, data_type) VALUES ('computed', 'features');
            INSERT INTO gpkg_geometry_columns VALUES ('computed', 'geom', 'LINESTRING', 27700, 0, 0)
        """)
    assert list(read_layers(path.read_bytes())) == ["streets"]
    with closing(sqlite3.connect(path)) as database:
        database.execute("ALTER TABLE streets ADD COLUMN loud AS (upper(STREET_NAME))")
    with pytest.raises(InputError, match="computed column"):
        read_layers(path.read_bytes())


def test_read_geojson_rejects_excessive_expansion_before_parsing(read_layers):
    content = b'{"features": [' + b"{}," * 3_000_000 + b"{}]}"
    with pytest.raises(InputError, match="for a zip file of this size"):
        read_layers(build_zip({"roads.geojson": content}))
    with pytest.raises(InputError, match="2,500,000 JSON objects"):
        read_layers(content)


def test_open_zip_enforces_directory_and_size_limit(tmp_path, monkeypatch):
    (directory := tmp_path / "own").mkdir()
    traversal_members = {
        name.replace("My Roads", ".."): part for name, part in build_shapefile_parts().items()
    }
    (upload := directory / "upload").write_bytes(build_zip(traversal_members))
    assert len(files.open_layers(upload, LayerKind.ROADS)) == 1
    assert list(tmp_path.iterdir()) == [directory]
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="limit of 100 bytes unpacked"):
        files.open_layers(upload, LayerKind.ROADS)


@pytest.mark.parametrize(
    ("file_format", "min_accepted_count"),
    # Strict text parsers reject most corruptions, and binary readers accept most.
    [("shp", 45), ("dbf", 50), ("gpkg", 50), ("osm", 10), ("geojson", 20)],
)
def test_import_accepts_or_rejects_corrupt_file_without_crashing(
    read_layers, geopackage, file_format, min_accepted_count
):
    parts = build_shapefile_parts()
    member_name = f"My Roads/ROADS.{file_format.upper()}"
    single_files = {"gpkg": geopackage, "osm": OSM, "geojson": encode_geojson(build_crossroads())}
    original = parts.get(member_name) or single_files[file_format]
    rng = np.random.default_rng(0)
    accepted_count = 0
    for _ in range(FUZZ_CASE_COUNT):
        # Flipping low bits often leaves text valid, so cases get past the parser.
        corrupt = bytearray(original)
        corrupt[rng.integers(len(corrupt))] ^= int(rng.choice([1, 1, 2, 4, 64, 128]))
        content = build_zip(parts | {member_name: corrupt}) if member_name in parts else corrupt
        try:
            networks = [
                build_network(layer, infer_field_mapping(layer.fields))
                for layer in read_layers(content).values()
            ]
        except InputError:
            continue
        for network in networks:
            assert np.isfinite(network.lengths_m).all()
            assert (abs(network.vertices[0]) <= (180, 90)).all()
        accepted_count += bool(networks)
    assert accepted_count >= min_accepted_count


def test_parse_traffic_count_handles_separators_and_unknown_values():
    for value in (12500, 12500.0, "12500", "12,500", "12 500", "12.500", "12,500.0", "12500,0"):
        assert parse_traffic_count(value) == 12500
    assert np.isnan(
        [parse_traffic_count(value) for value in (None, "", "n/a", 0, -1, np.nan, "inf")]
    ).all()


def test_parse_one_way_flags_maps_schemes_and_rejects_ambiguous_values():
    assert parse_one_way_flags(["Yes", "-1", None, "no", "FT", "TF", True, 1.0]) == [
        1,
        -1,
        0,
        0,
        1,
        -1,
        1,
        1,
    ]
    assert parse_one_way_flags(["F", "T", "B"]) == [1, -1, 0]
    for values, message in [(["T", "F"], "true and false"), (["2", "3"], "holds “2”")]:
        with pytest.raises(InputError, match=message):
            parse_one_way_flags(values)


def test_road_class_defaults_order_classes_of_each_scheme():
    for scheme in (
        ["motorway", "primary_link", "tertiary", "residential", "service"],
        ["A Road", "B Road", "Classified Unnumbered", "Unclassified"],
        ["Interstate", "Principal Arterial", "Minor Arterial", "Minor Collector", "Local"],
        ["1", "3", "7"],
    ):
        assert (np.diff([get_road_class_defaults(name)[0] for name in scheme]) < 0).all()
    assert get_road_class_defaults("Kokoojakatu")[0] is None


def test_read_geojson_keeps_property_named_geometry_and_mixed_values(read_layers):
    records = [{"geometry": "curved", "ref": 2**60 + 1}, {"ref": ["a"]}]
    [layer] = read_layers(encode_geojson(zip(LINES, records, strict=True))).values()
    roads = build_network(layer, {"name": "geometry", "ref": "ref"})
    assert list(roads.name) == ["curved", ""]
    assert list(roads.ref) == [str(2**60 + 1), "['a']"]


def test_read_shapefile_treats_null_date_as_empty(read_layers):
    parts = {name: BytesIO() for name in ("shp", "shx", "dbf")}
    with shapefile.Writer(**parts) as writer:
        writer.field("BUILT", "D")
        for line, built in zip(LINES, ["20200102", None], strict=True):
            writer.line([list(line.coords)])
            writer.record(built)
    content = build_zip({f"a.{name}": part.getvalue() for name, part in parts.items()})
    [layer] = read_layers(content).values()
    assert list(build_network(layer, {"ref": "BUILT"}, "4326").ref) == ["2020-01-02", ""]


def test_find_ward_names_prefers_smallest_ward_and_accepts_no_points():
    areas = np.array([shapely.box(1, 1, 2, 2), shapely.box(0, 0, 3, 3)])
    wards = Wards(areas, np.array(["Inner", "Outer"], object))
    lon_lats = np.array([(2.5, 2.5), (9, 9), (1.5, 1.5)])
    assert list(wards.find_ward_names(lon_lats)) == ["Outer", "", "Inner"]
    assert list(wards.find_ward_names(lon_lats[:0])) == []


def test_road_network_round_trips_through_bytes():
    network = build_test_network(build_crossroads())
    copy = type(network).from_bytes(network.to_bytes())
    assert shapely.equals_exact(copy.geometries, network.geometries).all()
    for name in ("name", "road_class", "ref", "traffic", "one_way"):
        np.testing.assert_array_equal(getattr(copy, name), getattr(network, name))


@pytest.mark.parametrize(
    ("encoding", "language_driver", "name"),
    [
        ("utf-8", 0, "Třída Míru"),
        ("utf-8", 0x57, "Mühlenstraße"),
        ("cp1252", 0, "Rue du Cœur d’Or"),
        ("cp1252", 0x57, "Mühlenstraße"),
        ("cp1251", 0xC9, "Улица Мира"),
    ],
)
def test_read_shapefile_decodes_names_without_cpg(read_roads, encoding, language_driver, name):
    members = build_shapefile_parts(encoding=encoding, names=[name, ""])
    del members["My Roads/roads.cpg"]
    table = members["My Roads/ROADS.DBF"]
    members["My Roads/ROADS.DBF"] = table[:29] + bytes([language_driver]) + table[30:]
    assert list(read_roads(build_zip(members)).name) == [name, ""]


@pytest.mark.parametrize(
    ("members", "is_truncated"),
    [
        ({"exceededTransferLimit": True}, True),
        ({"properties": {"exceededTransferLimit": True}}, True),
        ({"numberMatched": 3}, True),
        ({"links": [{"rel": "next"}]}, True),
        ({"exceededTransferLimit": False, "numberMatched": 2, "totalFeatures": "unknown"}, False),
    ],
)
def test_read_geojson_detects_partial_response(read_layers, members, is_truncated):
    [layer] = read_layers(encode_geojson(build_features(LINES), **members)).values()
    assert bool(layer.truncation_cause) == is_truncated


def test_read_osm_detects_overpass_timeout(read_layers):
    content = OSM.replace(b"</osm>", b"<remark> runtime error: Query timed out </remark></osm>")
    assert "Overpass" in read_layers(content)["Roads"].truncation_cause
    assert not read_layers(OSM)["Roads"].truncation_cause


def test_build_network_composes_decomposed_accents():
    roads = build_test_network([(LINES[0], {"name": "Mu\u0308hle"})])
    assert list(roads.name) == ["Mühle"]
