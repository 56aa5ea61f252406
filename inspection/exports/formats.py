"""The registry of export formats. A writer's module is imported only when it is used."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from inspection.errors import InputError
lazy from inspection.exports.columns import RankedList


@dataclass(frozen=True)
class ExportFormat:
    label: str
    module: str
    function: str


FORMATS = {
    "csv": ExportFormat("CSV", "text", "write_csv"),
    "xlsx": ExportFormat("Excel workbook", "xlsx", "write_xlsx"),
    "pdf": ExportFormat("PDF with pictures", "pdf", "write_pdf"),
    "geojson": ExportFormat("GeoJSON", "text", "write_geojson"),
    "json": ExportFormat("GeoJSON", "text", "write_geojson"),
    "gpkg": ExportFormat("GeoPackage", "gis", "write_geopackage"),
    "shp": ExportFormat("Shapefile", "gis", "write_shapefile"),
    "zip": ExportFormat("Shapefile, zipped", "gis", "write_zipped_shapefile"),
    "kml": ExportFormat("KML", "text", "write_kml"),
}


def validate_output_path(output_path: Path) -> ExportFormat:
    """Return the format of `output_path`; raise InputError if the path is unusable."""
    extension = output_path.suffix.lower().removeprefix(".")
    if extension not in FORMATS:
        raise InputError(f"{output_path.name} must end in one of .{', .'.join(FORMATS)}.")
    if not output_path.parent.is_dir():
        raise InputError(f"The folder {output_path.parent} does not exist.")
    if output_path.is_dir():
        raise InputError(f"{output_path} is a folder.")
    return FORMATS[extension]


def write_ranked_list(ranked_list: RankedList, output_path: Path) -> None:
    """Write `ranked_list` to a temporary directory, then atomically replace `output_path`."""
    export_format = validate_output_path(output_path)
    write = getattr(
        import_module(f"inspection.exports.{export_format.module}"), export_format.function
    )
    with TemporaryDirectory(dir=output_path.parent, prefix=".roadmend-") as directory:
        write(ranked_list, Path(directory, output_path.name))
        for path in Path(directory).iterdir():
            path.replace(output_path.parent / path.name)
