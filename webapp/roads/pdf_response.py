"""Send a PDF that contains street names or a map, with its print time and the map's credit."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from django.http import FileResponse
from django.utils import timezone
from reportlab.platypus import Flowable

from inspection.exports.pdf import write_pdf_document
from inspection.formatting import UnitFormatter
from webapp.roads.selectors import get_export_credit


def build_pdf_response(
    file_name: str, title: str, flowables: list[Flowable], units: UnitFormatter
) -> FileResponse:
    details = {
        "Printed": f"{timezone.localtime():%d %B %Y, %H:%M %Z}",
        **get_export_credit("Map data"),
    }
    with TemporaryDirectory() as directory:
        output_path = Path(directory, file_name)
        write_pdf_document(output_path, title, details, flowables, units.imperial)
        return FileResponse(
            BytesIO(output_path.read_bytes()), as_attachment=True, filename=file_name
        )
