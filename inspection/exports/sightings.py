"""Rank and export one survey's sightings without a database."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from inspection.detection.ensemble import EnsembleConfig
from inspection.exports.columns import RankedList, normalize_columns
from inspection.exports.formats import write_ranked_list
from inspection.formatting import UnitFormatter
from inspection.measurement.severity import SEVERITY_CLASS_NAMES, SeverityTable
from inspection.measurement.shape import compute_mean_diameter_mm
from inspection.ranking.criteria import CRITERIA, Weighting
from inspection.ranking.mcdm import rank_potholes
from inspection.serialization import to_dict
from inspection.sightings import Sighting
lazy from inspection.thumbnails import annotate_thumbnail

COLUMN_KEYS = (
    *("id", "status", "severity", "severity_provisional", "latitude", "longitude", "heading_deg"),
    *("area_m2", "length_m", "width_m", "circularity", "centre_offset_m", "rough"),
    *("depth_mm", "depth_low_mm", "depth_high_mm", "depth_method", "paper_depth_mm"),
    *("volume_litres", "confidence", "yolo_confidence", "mask_rcnn_confidence"),
    *("first_found", "file", "video_s", "shadow_depth_mm", "flat", "holds_water"),
)


def _build_row(
    pothole_id: int, sighting: Sighting, ensemble_config: EnsembleConfig
) -> dict[str, Any]:
    depth = sighting.depth
    frame_info = sighting.views[0].frame_info
    severity, is_provisional = SeverityTable().classify_candidate(
        float(compute_mean_diameter_mm(sighting.shape.area_m2)), depth.high_mm if depth else None
    )
    return {
        **to_dict(sighting.shape),
        **to_dict(sighting.ensemble_scores),
        "id": pothole_id,
        "status": "candidate",
        "severity": SEVERITY_CLASS_NAMES[severity],
        "severity_provisional": is_provisional,
        "latitude": sighting.latitude,
        "longitude": sighting.longitude,
        "heading_deg": frame_info.pose and frame_info.pose.heading_deg,
        "depth_mm": depth and depth.estimate_mm,
        "depth_low_mm": depth and depth.low_mm,
        "depth_high_mm": depth and depth.high_mm,
        "depth_method": depth and depth.method,
        "volume_litres": depth and depth.volume_liters,
        "paper_depth_mm": sighting.paper_depth_mm,
        "shadow_depth_mm": sighting.shadow_depth_mm,
        "flat": sighting.is_flat,
        "holds_water": sighting.holds_water,
        "confidence": sighting.compute_confidence(ensemble_config),
        "first_found": frame_info.taken_at and frame_info.taken_at.astimezone().date(),
        "file": frame_info.file,
        "video_s": frame_info.video_s,
    }


def rank_sightings(sightings: Sequence[Sighting], ensemble_config: EnsembleConfig) -> RankedList:
    """Rank the sightings that the ensemble confirms. Ids follow the order of `sightings`."""
    confirmed = [sighting for sighting in sightings if sighting.is_confirmed(ensemble_config)]
    rows = [
        _build_row(pothole_id, sighting, ensemble_config)
        for pothole_id, sighting in enumerate(confirmed, 1)
    ]
    values: dict[str, Any] = {key: [row[key] for row in rows] for key in COLUMN_KEYS}
    criterion_values = {
        criterion.column: np.array(values[criterion.column], float)
        for criterion in CRITERIA
        if criterion.column in values
    }
    is_approximate = np.array(values["rough"], bool)
    weighting = Weighting()
    ranking = rank_potholes(
        criterion_values,
        weighting,
        dict.fromkeys(criterion_values.keys() - {"confidence"}, is_approximate),
        is_flat=np.array(values["flat"], bool),
        holds_water=np.array(values["holds_water"], bool),
    )
    values |= {"rank": ranking.ranks, "score": ranking.scores}
    values |= {
        f"score_{key}": points
        for key, points in ranking.compute_contributions().items()
        if weighting.normalized_weights[key]
    }
    sorted_columns = {
        key: [cells[index] for index in ranking.order]
        for key, cells in normalize_columns(values).items()
    }

    def build_thumbnail(row: int) -> bytes:
        view = confirmed[ranking.order[row]].views[0]
        depth = UnitFormatter().format_depth(
            *(sorted_columns[f"depth_{key}"][row] for key in ("low_mm", "high_mm", "method"))
        )
        return annotate_thumbnail(view.jpeg, view.window, view.polygon, f"Depth {depth}")

    return RankedList(
        sorted_columns, weighting, datetime.now().astimezone(), get_thumbnail=build_thumbnail
    )


def write_sightings(
    sightings: Sequence[Sighting], output_path: Path, ensemble_config: EnsembleConfig
) -> None:
    write_ranked_list(rank_sightings(sightings, ensemble_config), output_path)
