"""Read GeoJSON with the JSON parser, because GDAL would fetch a linked CRS."""

import json
from pathlib import Path
from typing import Any

import shapely

from inspection.errors import InputError, check_limit
from inspection.geometry.crs import WGS84, parse_crs_code
from inspection.roads.layers import MAX_FEATURES, MAX_GEOJSON_BYTES, MAX_POINTS, Layer, build_layer

MAX_OBJECTS_PER_FEATURE = 5


def _parse_geometry(geometry: Any) -> shapely.Geometry | None:
    """Parse `geometry`; return None if it is invalid, so that only its feature is skipped."""
    try:
        return shapely.geometry.shape(geometry)
    except AttributeError, LookupError, TypeError, ValueError, shapely.errors.ShapelyError:
        return None


def _find_truncation_cause(document: dict[str, Any], feature_count: int) -> str:
    """Return the member by which ArcGIS, WFS or OGC API marks a partial response, or ""."""
    for members in (document, document.get("properties")):
        if isinstance(members, dict) and members.get("exceededTransferLimit") is True:
            return "exceededTransferLimit"
    for key in ("numberMatched", "totalFeatures"):
        if isinstance(document.get(key), int) and document[key] > feature_count:
            return f"{key} is {document[key]:,}"
    links = document.get("links")
    has_next_page = isinstance(links, list) and any(
        isinstance(link, dict) and link.get("rel") == "next" for link in links
    )
    return "it links to a next page" if has_next_page else ""


def read_geojson(path: Path) -> Layer:
    check_limit(path.stat().st_size, MAX_GEOJSON_BYTES, "bytes for GeoJSON")
    content = path.read_bytes()
    # Parsed containers take about 25 times their text's size, so they are counted first.
    check_limit(content.count(b"{"), MAX_OBJECTS_PER_FEATURE * MAX_FEATURES, "JSON objects")
    check_limit(
        content.count(b"["), MAX_POINTS + MAX_OBJECTS_PER_FEATURE * MAX_FEATURES, "JSON arrays"
    )
    try:
        document = json.loads(content)
        features = [document] if document["type"] == "Feature" else document["features"]
        check_limit(len(features), MAX_FEATURES, "features")
        records = [
            {"id": feature.get("id"), **(feature.get("properties") or {})} for feature in features
        ]
        geometries = [_parse_geometry(feature.get("geometry")) for feature in features]
        crs = parse_crs_code(json.dumps(document["crs"])) if document.get("crs") else WGS84
    except json.JSONDecodeError as error:
        raise InputError(f"The JSON is cut short or broken at line {error.lineno}.") from error
    except UnicodeError as error:
        raise InputError("GeoJSON must be saved as UTF-8.") from error
    except (AttributeError, KeyError, TypeError, RecursionError, OverflowError) as error:
        raise InputError("This is JSON, but not a GeoJSON collection of features.") from error
    layer = build_layer(geometries, records, crs)
    layer.truncation_cause = _find_truncation_cause(document, len(features))
    return layer
