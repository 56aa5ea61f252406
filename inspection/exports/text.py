"""Write the text formats: CSV, GeoJSON and KML."""

import csv
import json
from itertools import repeat
from pathlib import Path

from inspection.exports.columns import RankedList
from inspection.exports.row_text import format_row_details, format_row_title
from inspection.formatting import escape_markup

FORMULA_PREFIXES = ("=", "+", "-", "@", "\t", "\r", "\n")
KML_COLORS = {
    "High": "ff1c1cb9",
    "Medium": "ff0677d9",
    "Low": "ffeb6325",
    "Inspect first": "ffb04b7a",
}


def _escape_formula(text: str | None) -> str | None:
    """Prefix an apostrophe to `text` if a spreadsheet would evaluate it as a formula."""
    return f"'{text}" if text and text.lstrip(" ").startswith(FORMULA_PREFIXES) else text


def write_csv(ranked_list: RankedList, output_path: Path) -> None:
    """Write a CSV file. It has no metadata section, so each row repeats the time and weights."""
    columns = {column.key: ranked_list.values[column.key] for column in ranked_list.columns}
    text_columns = {
        column.key: list(map(_escape_formula, columns[column.key]))
        for column in ranked_list.columns
        if column.value_type is str
    }
    for key in ("exported_at", "weights", "coordinate_system", "map_data"):
        if key in ranked_list.metadata:
            text_columns[key] = list(repeat(ranked_list.metadata[key], len(ranked_list)))
    columns |= text_columns
    # Excel needs a byte-order mark to decode UTF-8.
    with output_path.open("w", newline="", encoding="utf-8-sig") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        writer.writerows(zip(*columns.values(), strict=True))


def write_geojson(ranked_list: RankedList, output_path: Path) -> None:
    """Write a GeoJSON file, with a null geometry for a pothole that has no location."""
    encode = json.JSONEncoder(default=str, allow_nan=False).encode
    header: dict[str, object] = {"type": "FeatureCollection", "roadmend": ranked_list.metadata}
    if ranked_list.crs:
        header["crs"] = {"type": "name", "properties": {"name": ranked_list.crs}}
    with output_path.open("w", encoding="utf-8") as file:
        file.write(encode(header).removesuffix("}") + ', "features": [')
        for index, (row, x, y) in enumerate(
            zip(ranked_list.iter_rows(), *ranked_list.xy_coordinates, strict=True)
        ):
            point = None if x is None else {"type": "Point", "coordinates": [x, y]}
            feature = {"type": "Feature", "geometry": point, "properties": row}
            file.write((",\n" if index else "\n") + encode(feature))
        file.write("\n]}\n")


def _build_kml_description(details: dict[str, str]) -> str:
    """Build a description element, escaped twice because viewers render its text as HTML."""
    lines = (f"<b>{name}</b>: {escape_markup(text)}" for name, text in details.items())
    return f"<description>{escape_markup('<br>'.join(lines))}</description>"


def write_kml(ranked_list: RankedList, output_path: Path) -> None:
    """Write a KML file in WGS 84, the only CRS that KML allows."""
    with output_path.open("w", encoding="utf-8") as file:
        file.write(
            '<?xml version="1.0" encoding="UTF-8"?>\n<kml xmlns="http://www.opengis.net/kml/2.2">'
            "<Document><name>Ranked repair list</name>"
            f"{_build_kml_description(ranked_list.display_metadata)}\n"
        )
        for severity, color in KML_COLORS.items():
            style = f"<IconStyle><color>{color}</color></IconStyle>"
            file.write(f'<Style id="{severity.split()[0]}">{style}</Style>\n')
        for row in ranked_list.iter_rows():
            # Some viewers read a name as HTML too, and others would show its escapes.
            name = format_row_title(row).replace("<", "‹").replace(">", "›")
            file.write(f"<Placemark><name>{escape_markup(name)}</name>")
            file.write(_build_kml_description(format_row_details(row, ranked_list.units)))
            if row["severity"] in KML_COLORS:
                file.write(f"<styleUrl>#{row['severity'].split()[0]}</styleUrl>")
            data = "".join(
                f'<Data name="{key}"><value>{escape_markup(value)}</value></Data>'
                for key, value in row.items()
                if value is not None
            )
            file.write(f"<ExtendedData>{data}</ExtendedData>")
            if row["latitude"] is not None:
                coordinates = f"{row['longitude']:.7f},{row['latitude']:.7f}"
                file.write(f"<Point><coordinates>{coordinates}</coordinates></Point>")
            file.write("</Placemark>\n")
        file.write("</Document></kml>\n")
