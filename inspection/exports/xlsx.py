"""Write an XLSX workbook in the display units."""

from datetime import date
from pathlib import Path

from xlsxwriter import Workbook

from inspection.exports.columns import RankedList


def write_xlsx(ranked_list: RankedList, output_path: Path) -> None:
    """Write each cell with its column's type, so that text never becomes a formula or a link."""
    with Workbook(output_path, {"constant_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Potholes")
        metadata_sheet = workbook.add_worksheet("About")
        header_style = workbook.add_format(
            {"bold": True, "text_wrap": True, "valign": "top", "bottom": 1}
        )
        writers = {str: sheet.write_string, bool: sheet.write_boolean, date: sheet.write_datetime}
        column_writers = []
        for column_index, column in enumerate(ranked_list.columns):
            unit = ranked_list.units.get_unit_name(column.unit)
            factor = ranked_list.units.get_conversion_factor(column.unit)
            float_format = f"0.{'0' * column.decimals}".rstrip(".")
            number_format = {date: "yyyy-mm-dd", float: float_format, str: "@"}.get(
                column.value_type, "General"
            )
            style = workbook.add_format({"num_format": number_format})
            sheet.set_column(column_index, column_index, 20 if column.value_type is str else 13)
            sheet.write_string(
                0, column_index, column.heading + f" ({unit})" * bool(unit), header_style
            )
            column_writers.append(
                (writers.get(column.value_type, sheet.write_number), factor, style)
            )
        for row_index, row in enumerate(ranked_list.iter_rows(), 1):
            for column_index, (cell, (write, factor, style)) in enumerate(
                zip(row.values(), column_writers, strict=True)
            ):
                if cell is not None:
                    write(row_index, column_index, cell if factor == 1 else cell * factor, style)
        sheet.set_row(0, 46)
        sheet.freeze_panes(1, 2)
        sheet.autofilter(0, 0, len(ranked_list), len(column_writers) - 1)
        metadata_sheet.set_column(0, 0, 20)
        metadata_sheet.set_column(1, 1, 90)
        for row_index, (name, text) in enumerate(ranked_list.display_metadata.items()):
            metadata_sheet.write_string(
                row_index, 0, name.replace("_", " ").capitalize(), header_style
            )
            metadata_sheet.write_string(row_index, 1, text)
