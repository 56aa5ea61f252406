"""Metrics of each detector and the ensemble on labeled images, using the production code path."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from tqdm import tqdm

from inspection.detection.detections import Candidate, Detection, suppress_duplicates
from inspection.detection.detector import Detector, fuse_candidates
from inspection.detection.ensemble import WEIGHTINGS, EnsembleConfig
from inspection.detection.yolo import MAX_IOU
from inspection.modeling.runtime import map_parallel
from inspection.serialization import to_dict
from inspection.training.evaluation.metrics import (
    GroundTruth,
    IouType,
    ScoringResult,
    score_detections,
)
from inspection.training.labels import LabeledImage

MIN_CONFIDENCE = 0.01
SENSITIVITY_IOUS = (0.3, 0.5, 0.7)
CONFIDENCE_THRESHOLDS = np.arange(1, 100) / 100
BOOTSTRAP_ROUNDS = 300


def find_best_threshold(result: ScoringResult) -> float:
    return float(
        max(CONFIDENCE_THRESHOLDS, key=lambda threshold: result.compute_counts(threshold).f1)
    )


def compute_ap_confidence_interval(result: ScoringResult, image_count: int) -> tuple[float, float]:
    """Return the 95% confidence interval of AP50, from a bootstrap over images."""
    order = np.argsort(-result.detections[:, 2], kind="stable")
    image_indices = result.detections[order, 0].astype(int)
    is_true_positive = result.detections[order, 3]
    pothole_counts = np.bincount(result.potholes[:, 0].astype(int), minlength=image_count)
    rng = np.random.default_rng(0)
    bootstrap_aps = []
    for draw_counts in rng.multinomial(
        image_count, np.full(image_count, 1 / image_count), BOOTSTRAP_ROUNDS
    ):
        true_positives = np.cumsum(draw_counts[image_indices] * is_true_positive)
        precision = np.append(true_positives / np.cumsum(draw_counts[image_indices]).clip(1), 0)
        envelope = np.maximum.accumulate(precision[::-1])[::-1]
        recall = true_positives / max(1, (draw_counts * pothole_counts).sum())
        bootstrap_aps.append(envelope[np.searchsorted(recall, np.linspace(0, 1, 101))].mean())
    low, high = np.percentile(bootstrap_aps, [2.5, 97.5])
    return float(low), float(high)


@dataclass(frozen=True)
class Evaluation:
    """The models' stored predictions, from which all metrics are computed without inference."""

    images: list[LabeledImage]
    ground_truths: list[GroundTruth]
    candidates: list[list[Candidate]]
    mask_rcnn_detections: list[list[Detection]]
    ensemble_config: EnsembleConfig
    min_width_px: int
    model_names: str

    def _fuse_candidates(self, **overrides: Any) -> list[list[Detection]]:
        ensemble_config = replace(self.ensemble_config, alpha=MIN_CONFIDENCE, **overrides)
        return [fuse_candidates(candidates, ensemble_config) for candidates in self.candidates]

    @cached_property
    def detections_by_model(self) -> dict[str, list[list[Detection]]]:
        yolo_detections = [
            suppress_duplicates([candidate.yolo for candidate in candidates], MAX_IOU)
            for candidates in self.candidates
        ]
        return {
            "YOLOv9": yolo_detections,
            "Mask R-CNN": self.mask_rcnn_detections,
            "Ensemble": self._fuse_candidates(),
        }

    @cached_property
    def results_by_model(self) -> dict[str, ScoringResult]:
        return {
            name: self._score_detections(detections)
            for name, detections in self.detections_by_model.items()
        }

    def _score_detections(
        self, detections: list[list[Detection]], iou_type: IouType = "bbox"
    ) -> ScoringResult:
        return score_detections(self.ground_truths, detections, self.min_width_px, iou_type)

    def _compute_model_metrics(self, detections: list[list[Detection]]) -> dict[str, Any]:
        result = self._score_detections(detections)
        counts = result.compute_counts(self.ensemble_config.alpha)
        threshold = find_best_threshold(result)
        return to_dict(counts) | {
            "box_ap50": result.ap50,
            "box_ap50_interval": compute_ap_confidence_interval(result, len(self.ground_truths)),
            "mask_ap50": self._score_detections(detections, "segm").ap50,
            "precision": counts.precision,
            "recall": counts.recall,
            "f1": counts.f1,
            "best_f1": result.compute_counts(threshold).f1,
            "best_threshold": threshold,
        }

    def compute_metrics(self) -> dict[str, Any]:
        """Return the contents of report.json. Precision, recall, F1 and counts are at alpha."""
        return {
            "models": self.model_names,
            "pictures": len(self.images),
            "min_width_px": self.min_width_px,
            "fusion": to_dict(self.ensemble_config),
            "each_model": {
                name: self._compute_model_metrics(detections)
                for name, detections in self.detections_by_model.items()
            },
            "pairing_iou": {
                str(iou): self._compute_model_metrics(self._fuse_candidates(pairing_iou=iou))
                for iou in SENSITIVITY_IOUS
            },
            "weighting": {
                name: self._compute_model_metrics(self._fuse_candidates(weighting=name))
                for name in WEIGHTINGS
            },
        }


def evaluate_detector(
    images: list[LabeledImage],
    detector: Detector,
    ensemble_config: EnsembleConfig,
    min_width_px: int = 0,
) -> Evaluation:
    def process_image(
        labeled_image: LabeledImage,
    ) -> tuple[GroundTruth, list[Candidate], list[Detection]]:
        image, polygons = labeled_image.load_sample()
        ground_truth = GroundTruth(image.shape[1], image.shape[0], polygons)
        mask_rcnn_detections = detector.mask_rcnn.detect_potholes(image, MIN_CONFIDENCE)
        return ground_truth, detector.detect_candidates(image), mask_rcnn_detections

    results = tqdm(map_parallel(process_image, images), "Evaluating", len(images), leave=False)
    ground_truths, candidates, mask_rcnn_detections = map(list, zip(*results, strict=True))
    return Evaluation(
        images=images,
        ground_truths=ground_truths,
        candidates=candidates,
        mask_rcnn_detections=mask_rcnn_detections,
        ensemble_config=ensemble_config,
        min_width_px=min_width_px,
        model_names=detector.name,
    )
