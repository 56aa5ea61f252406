"""Compute the effective depth and severity of potholes under the active policy."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np
from django.utils.timezone import get_default_timezone

from inspection.measurement.depth_calibration import DepthCorrection
from inspection.measurement.severity import SEVERITIES, SEVERITY_CLASSES, compute_severity_classes
from inspection.measurement.shadow import compute_paper_depth_ranges
from inspection.measurement.shape import compute_mean_diameter_mm
from inspection.serialization import from_dict
from webapp.potholes.models import Pothole, Status
from webapp.potholes.revisions import Ledger
from webapp.ranking.deadlines import encode_road_class
from webapp.ranking.local_dates import clip_to_days
from webapp.ranking.models import Policy

DEPTH_COLUMNS = ("depth_low_mm", "depth_mm", "depth_high_mm")
DEPTH_METHODS = ("", "shadow", "wall", "stereo", "paper", "tape", "parallax")
SEVERITY_OVERRIDES = ("", *SEVERITIES)
STATUSES = tuple(Status.values)
CODED_COLUMNS = {
    "status": STATUSES,
    "depth_method": DEPTH_METHODS,
    "severity_override": SEVERITY_OVERRIDES,
}
"""The values of each column that holds indices."""
NUMERIC_INPUTS = (
    *("area_m2", *DEPTH_COLUMNS, "paper_depth_mm", "tape_depth_mm"),
    *("flat", "keeps_class_deadline"),
)
Columns = dict[str, np.ndarray]


def _compute_effective_depths(
    columns: Columns, revision_counter: Ledger, policy: Policy
) -> Columns:
    """Select each depth by precedence: tape, then stereo, then the policy's shadow estimate."""
    depths = np.array([columns[key] for key in DEPTH_COLUMNS])
    method_codes = columns["depth_method"].astype(int)
    for name, correction in revision_counter.depth_corrections.items():
        mask = method_codes == DEPTH_METHODS.index(name)
        depths[:, mask] = from_dict(DepthCorrection, correction).correct_arrays(*depths[:, mask])
    if policy.paper_depth:
        mask = method_codes != DEPTH_METHODS.index("stereo")
        depths[:, mask] = compute_paper_depth_ranges(columns["paper_depth_mm"][mask])
        method_codes[mask] = np.where(np.isnan(depths[1, mask]), 0, DEPTH_METHODS.index("paper"))
    is_tape_measured = ~np.isnan(columns["tape_depth_mm"])
    depths[:, is_tape_measured] = columns["tape_depth_mm"][is_tape_measured]
    method_codes[is_tape_measured] = DEPTH_METHODS.index("tape")
    return {**dict(zip(DEPTH_COLUMNS, depths, strict=True)), "depth_method": method_codes}


def assess_columns(columns: Columns, revision_counter: Ledger, policy: Policy) -> Columns:
    """Return the effective depth and severity columns for the stored values in `columns`.

    `severity` indexes `SEVERITIES`. `severity_class` and `deadline_class` index `SEVERITY_CLASSES`.
    """
    depths = _compute_effective_depths(columns, revision_counter, policy)
    is_candidate = columns["status"] == STATUSES.index(Status.CANDIDATE)
    is_flat = columns["flat"].astype(bool) & np.isnan(columns["tape_depth_mm"])
    # Neither a tape correction nor the paper's formula makes a flat surface severe.
    depth_high_mm = np.where(is_flat, columns["depth_high_mm"], depths["depth_high_mm"])
    levels, is_provisional = policy.severity_table.compute_levels(
        compute_mean_diameter_mm(columns["area_m2"]), depth_high_mm
    )
    override_levels = columns["severity_override"].astype(int) - 1
    is_overridden = override_levels >= 0
    levels = np.where(is_overridden, override_levels, levels)
    is_provisional &= ~is_overridden
    classes = compute_severity_classes(levels, is_provisional, is_candidate)
    return depths | {
        "severity": levels,
        "severity_provisional": is_provisional,
        "severity_class": classes,
        "deadline_class": np.where(columns["keeps_class_deadline"], levels, classes),
        "flat": is_flat,
        "is_ranked_as_flat": is_flat & is_candidate & ~is_overridden & (not policy.paper_depth),
    }


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """One pothole's effective depth and severity. The names match those of a ranked row."""

    depth_low_mm: float | None
    depth_mm: float | None
    depth_high_mm: float | None
    depth_method: str
    severity: str
    """One of `SEVERITIES`."""
    severity_class: str
    deadline_class: str
    """Both are one of `SEVERITY_CLASSES`."""


def assess_pothole(pothole: Pothole, policy: Policy) -> Assessment:
    """Assess the values that `pothole` holds in memory, which need not be saved."""
    values = {name: getattr(pothole, name) for name in NUMERIC_INPUTS} | {
        name: codes.index(getattr(pothole, name)) for name, codes in CODED_COLUMNS.items()
    }
    columns = {name: np.array([value], float) for name, value in values.items()}
    results = assess_columns(columns, Ledger.get_current(), policy)
    depths = {
        key: None if np.isnan(results[key][0]) else float(results[key][0]) for key in DEPTH_COLUMNS
    }
    return Assessment(
        **depths,
        depth_method=DEPTH_METHODS[results["depth_method"][0]],
        severity=SEVERITIES[results["severity"][0]],
        severity_class=SEVERITY_CLASSES[results["severity_class"][0]],
        deadline_class=SEVERITY_CLASSES[results["deadline_class"][0]],
    )


def compute_due_time(pothole: Pothole, assessment: Assessment, policy: Policy) -> datetime | None:
    """Return the last moment at which a repair of `pothole` is on time, or None if any is."""
    opened_s = clip_to_days(
        np.array([pothole.opened_at and pothole.opened_at.timestamp()], float),
        np.array([(pothole.found_again or pothole.first_found).toordinal()], float),
    )
    [deadline_s] = policy.deadline_rules.compute_deadlines_s(
        opened_s,
        np.array([SEVERITY_CLASSES.index(assessment.deadline_class)]),
        np.array([encode_road_class(pothole.road_class)]),
    )
    if np.isnan(deadline_s):
        return None
    return datetime.fromtimestamp(deadline_s, get_default_timezone())
