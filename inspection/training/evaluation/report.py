"""The evaluation report: report.json, and report.html with its plots and thumbnails."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from inspection.detection.crops import compute_crop_window
from inspection.image_ops import compute_bounding_box, crop_image, resize_image
from inspection.training.evaluation.detection import CONFIDENCE_THRESHOLDS, Evaluation

GALLERY_SIZE = 12
THUMBNAIL_PX = 240
LABEL_COLOR = (0, 200, 255)
DETECTION_COLOR = (255, 214, 0)
LINE_STYLES = (":", "--", "-")


@dataclass(frozen=True)
class ErrorCase:
    """A false negative or false positive of the ensemble."""

    image_index: int
    box: np.ndarray
    confidence: float


@dataclass(frozen=True)
class Thumbnail:
    file_name: str
    image_name: str
    confidence: float


def _write_curves(evaluation: Evaluation, path: Path) -> None:
    figure = Figure((11, 4.2), layout="constrained")
    precision_axes, f1_axes = figure.subplots(1, 2)
    results = evaluation.results_by_model.items()
    for (name, result), line_style in zip(results, LINE_STYLES, strict=True):
        all_counts = [result.compute_counts(threshold) for threshold in CONFIDENCE_THRESHOLDS]
        recalls = [counts.recall for counts in all_counts if counts.true_positives]
        precisions = [counts.precision for counts in all_counts if counts.true_positives]
        precision_axes.plot(recalls, precisions, line_style, label=name)
        f1_axes.plot(CONFIDENCE_THRESHOLDS, [counts.f1 for counts in all_counts], line_style)
    f1_axes.axvline(evaluation.ensemble_config.alpha, color="gray", linewidth=1)
    precision_axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
    f1_axes.set(xlabel="Confidence (the line is α)", ylabel="F1", xlim=(0, 1), ylim=(0, 1.02))
    precision_axes.legend()
    figure.savefig(path, dpi=100)


def _find_false_negatives(evaluation: Evaluation) -> list[ErrorCase]:
    """Return the ensemble's false negatives, widest first."""
    cases = []
    for image_index, index, confidence in evaluation.results_by_model["Ensemble"].potholes:
        if confidence < evaluation.ensemble_config.alpha:
            polygon = evaluation.ground_truths[int(image_index)].polygons[int(index)]
            cases.append(ErrorCase(int(image_index), compute_bounding_box(polygon), confidence))
    return sorted(cases, key=lambda case: case.box[0] - case.box[2])


def _find_false_positives(evaluation: Evaluation) -> list[ErrorCase]:
    """Return the ensemble's false positives, highest confidence first."""
    cases = []
    rows = evaluation.results_by_model["Ensemble"].detections
    for image_index, index, confidence, is_true_positive in rows:
        if confidence >= evaluation.ensemble_config.alpha and not is_true_positive:
            detection = evaluation.detections_by_model["Ensemble"][int(image_index)][int(index)]
            cases.append(ErrorCase(int(image_index), detection.box, confidence))
    return sorted(cases, key=lambda case: -case.confidence)


def _write_thumbnail(evaluation: Evaluation, case: ErrorCase, path: Path) -> Thumbnail:
    labeled_image = evaluation.images[case.image_index]
    image, label_polygons = labeled_image.load_sample()
    window = compute_crop_window(case.box, *image.shape[1::-1])
    window_size = window[2:] - window[:2]
    scale = THUMBNAIL_PX / window_size.max()
    crop = resize_image(crop_image(image, window), *(window_size * scale).astype(int))
    detected_polygons = [
        detection.polygon
        for detection in evaluation.detections_by_model["Ensemble"][case.image_index]
        if detection.confidence >= evaluation.ensemble_config.alpha
    ]
    for polygons, color in ((label_polygons, LABEL_COLOR), (detected_polygons, DETECTION_COLOR)):
        points = [((polygon - window[:2]) * scale).astype(np.int32) for polygon in polygons]
        cv2.polylines(crop, points, True, color, 2, cv2.LINE_AA)
    cv2.imwrite(str(path), crop[..., ::-1])
    return Thumbnail(path.name, labeled_image.path.name, case.confidence)


def write_report(evaluation: Evaluation, output_directory: Path) -> dict[str, Any]:
    """Write the report's files to `output_directory`, and return the metrics."""

    def write_gallery(prefix: str, cases: list[ErrorCase]) -> list[Thumbnail]:
        return [
            _write_thumbnail(evaluation, case, output_directory / f"{prefix}-{rank}.jpg")
            for rank, case in enumerate(cases[:GALLERY_SIZE], 1)
        ]

    metrics = evaluation.compute_metrics()
    (output_directory / "report.json").write_text(json.dumps(metrics, indent=1) + "\n")
    _write_curves(evaluation, output_directory / "curves.png")
    environment = Environment(
        loader=PackageLoader("inspection.training.evaluation", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("report.html").render(
        metrics=metrics,
        alpha=evaluation.ensemble_config.alpha,
        false_negatives=write_gallery("miss", _find_false_negatives(evaluation)),
        false_positives=write_gallery("false-alarm", _find_false_positives(evaluation)),
    )
    (output_directory / "report.html").write_text(page, "utf-8")
    return metrics
