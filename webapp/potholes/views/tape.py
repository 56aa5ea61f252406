"""The page that compares depth estimates with tape measurements and suggests new ones."""

import numpy as np
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from inspection.measurement.depth_calibration import (
    DepthCorrection,
    compute_depth_accuracy,
    suggest_tape_measurements,
)
from inspection.measurement.shape import compute_mean_diameter_mm
from inspection.serialization import from_dict
from webapp.core.permissions import OFFICE, allow_roles
from webapp.potholes.ranked.rows import build_rows_with_thumbnails
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.review.depth_calibration import load_depth_samples
from webapp.potholes.revisions import Ledger

MAX_LISTED_SAMPLES = 50


@allow_roles(GET=OFFICE)
def show_depth_calibration(request: HttpRequest) -> HttpResponse:
    ranked_table = get_ranked_table()
    samples = load_depth_samples()
    is_unmeasured = np.isnan(ranked_table["tape_depth_mm"]) & ~np.isnan(ranked_table["latitude"])
    candidate_indices = np.flatnonzero(ranked_table.is_open & is_unmeasured)
    suggestions = suggest_tape_measurements(
        ranked_table["depth_low_mm"][candidate_indices],
        ranked_table["depth_high_mm"][candidate_indices],
        compute_mean_diameter_mm(ranked_table["area_m2"][candidate_indices]),
        ranked_table.score[candidate_indices],
        ranked_table.policy.severity_table,
    )
    rows = build_rows_with_thumbnails(
        ranked_table, candidate_indices[[index for index, _ in suggestions]]
    )
    context = {
        "accuracies": {
            "As estimated": compute_depth_accuracy(list(samples.values())),
            "After correction": compute_depth_accuracy(list(samples.values()), corrected=True),
        },
        "corrections": {
            method: from_dict(DepthCorrection, values)
            for method, values in Ledger.get_current().depth_corrections.items()
        },
        "samples": list(samples.items())[:MAX_LISTED_SAMPLES],
        "suggestions": [
            {**row, "suggestion_reason": reason}
            for row, (_, reason) in zip(rows, suggestions, strict=True)
        ],
        "units": ranked_table.policy.units,
    }
    return render(request, "potholes/tape.html", context)
