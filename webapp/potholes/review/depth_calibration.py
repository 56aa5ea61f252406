"""Calibrate depth estimates against tape measurements."""

from typing import Any

from inspection.measurement.depth_calibration import DepthSample, fit_corrections
from inspection.measurement.types import DepthEstimate, DepthMethod
from inspection.serialization import from_dict, to_dict
from webapp.potholes.models import EntryKind, Pothole, Status
from webapp.potholes.revisions import Ledger


def build_depth_sample(pothole: Pothole, tape_mm: float) -> dict[str, Any]:
    """Serialize `tape_mm` with the current estimate, or return {} if that is missing or rough.

    An approximate estimate would propagate its camera's error to the other estimates.
    """
    if pothole.depth_mm is None or pothole.rough:
        return {}
    assert pothole.depth_low_mm is not None
    assert pothole.depth_high_mm is not None
    estimate = DepthEstimate(
        low_mm=pothole.depth_low_mm,
        estimate_mm=pothole.depth_mm,
        high_mm=pothole.depth_high_mm,
        method=DepthMethod(pothole.depth_method),
    )
    return {"estimate": to_dict(estimate), "tape_mm": tape_mm}


def discard_depth_samples(pothole: Pothole) -> None:
    """Exclude the tape depths of `pothole` from calibration, since its estimate was not real."""
    pothole.tape_check = {}
    for entry in pothole.entries.filter(kind=EntryKind.TAPE):
        entry.values["tape_check"] = {}
        entry.save(update_fields=["values"])


def load_depth_samples() -> dict[int, DepthSample]:
    """Return the depth samples by pothole id, newest first."""
    measured_potholes = Pothole.objects.filter(taped_at__isnull=False).exclude(status=Status.HIDDEN)
    return {
        pk: DepthSample(from_dict(DepthEstimate, sample["estimate"]), sample["tape_mm"])
        for pk, sample in measured_potholes.order_by("-taped_at").values_list("pk", "tape_check")
        if sample
    }


def update_depth_corrections() -> None:
    corrections = fit_corrections(list(load_depth_samples().values()))
    Ledger.objects.update(
        depth_corrections={
            method: to_dict(correction) for method, correction in corrections.items()
        }
    )
