"""Platt scaling, which makes the two detectors' confidences comparable for the ensemble."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from tqdm import tqdm

from inspection.detection.classifier import FrameClassifier
from inspection.detection.detections import Detection, suppress_duplicates
from inspection.detection.detector import MAX_FUSED_IOU, MIN_YOLO_CONFIDENCE, Detector
from inspection.modeling.model_spec import ModelKind, ModelSpec, compute_logit
from inspection.modeling.runtime import map_parallel
from inspection.training.evaluation.metrics import GroundTruth, score_detections
from inspection.training.labels import LabeledImage

MIN_SAMPLES_PER_CLASS = 20


def fit_platt_scaling(logits: np.ndarray, labels: np.ndarray) -> tuple[float, float]:
    """Return the maximum-likelihood slope and intercept for the binary `labels`."""

    def compute_log_loss(parameters: np.ndarray) -> float:
        scaled = parameters[0] * logits + parameters[1]
        return float((np.logaddexp(0, scaled) - labels * scaled).mean())

    slope, intercept = minimize(compute_log_loss, (1, 0), bounds=((0.2, 5), (-6, 6))).x
    return round(float(slope), 3), round(float(intercept), 3)


def calibrate_detector(
    model: ModelSpec, detector: Detector, validation_images: list[LabeledImage]
) -> ModelSpec:
    """Return `model` with Platt scaling fitted on `validation_images`.

    Mask R-CNN is calibrated on YOLOv9's candidates, which are its input in production.
    """

    def process_image(labeled_image: LabeledImage) -> tuple[GroundTruth, list[Detection]]:
        image, polygons = labeled_image.load_sample()
        ground_truth = GroundTruth(image.shape[1], image.shape[0], polygons)
        if model.kind == ModelKind.YOLO:
            return ground_truth, detector.yolo.detect_potholes(image, MIN_YOLO_CONFIDENCE)
        verified = [
            candidate.mask_rcnn
            for candidate in detector.detect_candidates(image)
            if candidate.mask_rcnn
        ]
        return ground_truth, suppress_duplicates(verified, MAX_FUSED_IOU)

    results = tqdm(
        map_parallel(process_image, validation_images),
        "Calibrating",
        len(validation_images),
        mininterval=5,
    )
    ground_truths, detections = zip(*results, strict=True)
    return _refit_calibration(
        model, *score_detections(ground_truths, detections).detections[:, 2:].T
    )


def calibrate_classifier(model: ModelSpec, validation_images: list[LabeledImage]) -> ModelSpec:
    """Return `model` with Platt scaling fitted on whole images.

    The classifier is trained on tiles, and the maximum over an image's tiles is biased upward.
    """
    classifier = FrameClassifier(model)
    progress = tqdm(validation_images, "Calibrating", mininterval=5)
    probabilities = np.array(
        [
            classifier.predict_probability(labeled_image.load_sample()[0])
            for labeled_image in progress
        ]
    )
    return _refit_calibration(
        model,
        probabilities,
        np.array([len(labeled_image.polygons) > 0 for labeled_image in validation_images], float),
    )


def _refit_calibration(model: ModelSpec, confidences: np.ndarray, labels: np.ndarray) -> ModelSpec:
    if min(labels.sum(), (1 - labels).sum()) < MIN_SAMPLES_PER_CLASS:
        return model
    slope, intercept = fit_platt_scaling(
        (compute_logit(confidences) - model.intercept) / model.slope, labels
    )
    return replace(model, slope=slope, intercept=intercept)
