"""Format a row of the ranked list as text for the human-readable formats."""

from collections.abc import Mapping
from typing import Any

from inspection.formatting import UnitFormatter, format_video_time


def format_row_title(row: Mapping[str, Any]) -> str:
    rank = f" (rank {row['rank']})" if row["rank"] is not None else ""
    return f"Pothole {row['id']}{rank}" + (f", {row['street']}" if row.get("street") else "")


def _format_severity(row: Mapping[str, Any]) -> str:
    is_provisional = row["severity_provisional"] and row["status"] != "candidate"
    remark = " (provisional)" if is_provisional else " (looks flat)" if row.get("flat") else ""
    return f"{row['severity']}{remark}"


def format_row_details(row: Mapping[str, Any], units: UnitFormatter) -> dict[str, str]:
    location = "not located"
    if row["latitude"] is not None:
        location = f"{row['latitude']:.6f}, {row['longitude']:.6f}"
    video_time = "" if row["video_s"] is None else f" at {format_video_time(row['video_s'])}"
    due_time = f" {row['due_time']}" if row.get("due_time") else ""
    details = {
        "Pothole": f"{row['id']}, {row['status'].replace('_', ' ')}",
        "Severity": _format_severity(row),
        "Due": row.get("due") and f"{row['due']}{due_time}{' OVERDUE' * row['overdue']}",
        "Score": row["score"] is not None and f"{row['score']:.3f}",
        "Area": units.format_quantity(row["area_m2"], "m²", row["rough"]),
        "Depth": units.format_depth(row["depth_low_mm"], row["depth_high_mm"], row["depth_method"]),
        "Place": location,
        "Ward": row.get("ward"),
        "Seen in": row["file"] and row["file"] + video_time,
        "Note": row.get("note"),
    }
    return {name: text for name, text in details.items() if text}
