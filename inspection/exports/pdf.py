"""Write a printable PDF with a thumbnail per pothole."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from textwrap import shorten
from typing import Any

from PIL import Image as Pillow
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, Image, Paragraph, SimpleDocTemplate, Spacer, Table

from inspection.exports.columns import RankedList
from inspection.exports.row_text import format_row_details, format_row_title
from inspection.formatting import escape_markup

MAX_THUMBNAILS = 500
BODY_STYLE = ParagraphStyle("body", fontName="DejaVuSans", fontSize=8.5, leading=11.5)
HEADING_STYLE = ParagraphStyle("heading", fontName="DejaVuSans-Bold", fontSize=11, leading=16)
TITLE_STYLE = ParagraphStyle("title", HEADING_STYLE, fontSize=17, leading=26)
ROW_STYLE: list[Any] = [
    ("VALIGN", (0, 0), (-1, -1), "TOP"),
    ("LINEABOVE", (0, 0), (-1, 0), 0.5, "#999999"),
]


@cache
def load_fonts() -> None:
    """Register matplotlib's DejaVu fonts, since PDF's built-in fonts cover only Latin-1."""
    for name in (BODY_STYLE.fontName, HEADING_STYLE.fontName):
        path = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}.ttf")
        pdfmetrics.registerFont(TTFont(name, str(path)))
    pdfmetrics.registerFontFamily(BODY_STYLE.fontName, BODY_STYLE.fontName, HEADING_STYLE.fontName)


def _build_details_paragraph(details: Mapping[str, str]) -> Paragraph:
    lines = (f"<b>{name}</b> {escape_markup(shorten(text, 400))}" for name, text in details.items())
    return Paragraph("<br/>".join(lines), BODY_STYLE)


def _build_thumbnail(jpeg: bytes) -> Image:
    image = Pillow.open(BytesIO(jpeg))
    buffer = BytesIO()
    image.thumbnail((560, 400))
    image.save(buffer, "JPEG", quality=80)
    return Image(buffer, 62 * mm, 40 * mm, kind="proportional")


def build_pdf_entry(title: str, details: Mapping[str, str], jpeg: bytes | None) -> Flowable:
    """Build a table row of the thumbnail beside `title` and `details`, which are escaped."""
    load_fonts()
    paragraphs = [Paragraph(escape_markup(title), HEADING_STYLE), _build_details_paragraph(details)]
    cells = [[_build_thumbnail(jpeg) if jpeg else "", paragraphs]]
    return Table(cells, colWidths=[67 * mm, None], style=ROW_STYLE)


def write_pdf_document(
    output_path: Path,
    title: str,
    details: Mapping[str, str],
    entries: list[Flowable],
    use_letter_size: bool = False,
) -> None:
    load_fonts()

    def draw_footer(canvas: Any, document: Any) -> None:
        canvas.setFont(BODY_STYLE.fontName, 8)
        canvas.drawString(17 * mm, 9 * mm, f"Roadmend · {title} · page {document.page}")

    margins: dict[str, Any] = {
        f"{side}Margin": 15 * mm for side in ("left", "right", "top", "bottom")
    }
    document = SimpleDocTemplate(
        str(output_path), pagesize=LETTER if use_letter_size else A4, title=title, **margins
    )
    header = [
        Paragraph(escape_markup(title), TITLE_STYLE),
        _build_details_paragraph(details),
        Spacer(0, 4 * mm),
    ]
    document.build(header + entries, onFirstPage=draw_footer, onLaterPages=draw_footer)


def write_pdf(ranked_list: RankedList, output_path: Path) -> None:
    details = {
        name.replace("_", " ").capitalize(): text
        for name, text in ranked_list.display_metadata.items()
    }
    details["Potholes"] = f"{len(ranked_list):,}"
    details["Exported at"] = f"{ranked_list.exported_at:%Y-%m-%d %H:%M %Z}"
    if len(ranked_list) > MAX_THUMBNAILS:
        details["Potholes"] += f", the first {MAX_THUMBNAILS} with pictures"
    entries = [
        build_pdf_entry(
            format_row_title(row),
            format_row_details(row, ranked_list.units),
            ranked_list.get_thumbnail(index) if index < MAX_THUMBNAILS else None,
        )
        for index, row in enumerate(ranked_list.iter_rows())
    ]
    write_pdf_document(
        output_path,
        "Ranked repair list",
        details,
        entries,
        use_letter_size=ranked_list.units.imperial,
    )
