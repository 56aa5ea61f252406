"""Segmentation metrics of the two stereo papers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from inspection.stereo.segmentation import (
    Segmenter,
    extract_contours,
    load_segmenter,
    rasterize_contours,
)
from inspection.training.stereo_datasets import StereoFrame, read_stereo_dataset

BOUNDARY_TOLERANCE_PX = 3


def _compute_overlap_fraction(
    mask: np.ndarray, reference_mask: np.ndarray, default: float = 1.0
) -> float:
    return (
        float((mask & reference_mask).sum() / reference_mask.sum())
        if reference_mask.any()
        else default
    )


def _compute_f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def _compute_boundary_and_distance(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the boundary pixels of `mask`, and each pixel's distance to the nearest one."""
    cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
    boundary = mask & (cv2.erode(mask.astype(np.uint8), cross) == 0)
    distance = cv2.distanceTransform(
        (~boundary).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE
    )
    return boundary, distance.clip(0, np.hypot(*mask.shape))


def score_mask(predicted: np.ndarray, ground_truth: np.ndarray) -> dict[str, float]:
    """Return the metrics of the pothole class.

    If exactly one mask is empty, the Hausdorff distance is the image diagonal.
    """
    empty_mask_score = float(predicted.any() == ground_truth.any())
    precision = _compute_overlap_fraction(ground_truth, predicted, empty_mask_score)
    recall = _compute_overlap_fraction(predicted, ground_truth, empty_mask_score)
    predicted_boundary, distance_to_predicted = _compute_boundary_and_distance(predicted)
    true_boundary, distance_to_true = _compute_boundary_and_distance(ground_truth)
    trimap = distance_to_true <= BOUNDARY_TOLERANCE_PX
    return {
        "precision": precision,
        "recall": recall,
        "accuracy": float((predicted == ground_truth).mean()),
        "f1": _compute_f1(precision, recall),
        "iou": _compute_overlap_fraction(predicted & ground_truth, predicted | ground_truth),
        "boundary_f1": _compute_f1(
            _compute_overlap_fraction(trimap, predicted_boundary, empty_mask_score),
            _compute_overlap_fraction(
                distance_to_predicted <= BOUNDARY_TOLERANCE_PX, true_boundary, empty_mask_score
            ),
        ),
        "trimap_iou": _compute_overlap_fraction(
            predicted & ground_truth, (predicted | ground_truth) & trimap, empty_mask_score
        ),
        "hausdorff_px": float(
            max(
                distance_to_true[predicted_boundary].max(initial=0),
                distance_to_predicted[true_boundary].max(initial=0),
            )
        ),
    }


def compute_mean_scores(scores: Sequence[dict[str, float]]) -> dict[str, float]:
    return {
        name: float(np.mean([frame_scores[name] for frame_scores in scores])) for name in scores[0]
    }


def score_frames(segmenter: Segmenter, frames: Sequence[StereoFrame]) -> dict[str, float]:
    """Return the unweighted mean of the per-frame metrics (FAFMNet equations 14 to 17)."""
    scores = []
    for frame in frames:
        rgb, disparity, ground_truth = frame.load_sample()
        scores.append(
            score_mask(
                rasterize_contours(extract_contours(segmenter(rgb, disparity)), ground_truth.shape),
                ground_truth,
            )
        )
    return compute_mean_scores(scores)


def evaluate_stereo(model: str | Path, dataset: Path, split: str) -> dict[str, Any]:
    """Return the metrics on `split` of `model`, a name or directory for `load_segmenter`."""
    segmenter = load_segmenter(model)
    frames = read_stereo_dataset(dataset, split, segmenter.source)
    return {"model": segmenter.name, "frames": len(frames), **score_frames(segmenter, frames)}
