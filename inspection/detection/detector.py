"""The two-stage detector: YOLOv9 generates proposals, and Mask R-CNN verifies a crop of each."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from inspection.detection.classifier import load_classifier
from inspection.detection.crops import compute_crop_window
from inspection.detection.detections import (
    Candidate,
    Detection,
    apply_box_voting,
    suppress_duplicates,
)
from inspection.detection.ensemble import EnsembleConfig, EnsembleScores
from inspection.detection.mask_rcnn import MaskRcnn, crop_to_image_coordinates
from inspection.detection.yolo import Yolo
from inspection.image_ops import compute_box_ious, crop_image, resize_image
from inspection.measurement.shadow import compute_shadow_ratio
from inspection.modeling.model_spec import CROP_PX, ModelSource, ModelSpec, resolve_model_spec
from inspection.modeling.runtime import load_runtime

MIN_MATCH_IOU = 0.3

MIN_YOLO_CONFIDENCE = 0.005
"""The proposal threshold is low because verification removes the false positives."""
MIN_MASK_RCNN_CONFIDENCE = 0.005
"""Below this, Mask R-CNN has rejected the candidate."""
MAX_FUSED_IOU = 0.4
MIN_TTA_CONFIDENCE = 0.1
TTA_ZOOM_OUT = 1.5


@dataclass(frozen=True, eq=False)
class Proposal:
    """A detection and the image crop that is Mask R-CNN's input for it."""

    detection: Detection
    window: np.ndarray
    crop: np.ndarray

    @classmethod
    def from_detection(
        cls, image: np.ndarray, detection: Detection, zoom_out: float = 1
    ) -> "Proposal":
        margin = (detection.box[2:] - detection.box[:2]) * (zoom_out - 1) / 2
        window = compute_crop_window(detection.box + np.r_[-margin, margin], *image.shape[1::-1])
        return cls(detection, window, resize_image(crop_image(image, window), CROP_PX, CROP_PX))

    def select_best_match(
        self, detections: list[Detection], min_iou: float = 0
    ) -> Detection | None:
        """Return the detection with the highest IoU times confidence, in image coordinates."""
        detections = [crop_to_image_coordinates(detection, self.window) for detection in detections]
        ious = compute_box_ious(
            self.detection.box, np.array([detection.box for detection in detections])
        )[0]
        match_scores = (ious > min_iou) * ious * [detection.confidence for detection in detections]
        return detections[match_scores.argmax()] if match_scores.any() else None

    def merge_tta_detections(self, detections: list[Detection]) -> Detection:
        """Merge in the best test-time augmentation match, averaging the two confidences."""
        original, augmented = self.detection, self.select_best_match(detections, MIN_MATCH_IOU)
        matched = [original, augmented] if augmented else [original]
        confidence = sum(detection.confidence for detection in matched) / 2
        return replace(apply_box_voting(original, matched, MIN_MATCH_IOU), confidence=confidence)

    def build_candidate(self, mask_rcnn: Detection | None) -> Candidate:
        yolo = self.detection
        scores = EnsembleScores(
            yolo_confidence=yolo.confidence,
            mask_rcnn_confidence=mask_rcnn.confidence if mask_rcnn else 0,
            iou=compute_box_ious(yolo.box, mask_rcnn.box).item() if mask_rcnn else 0,
            yolo_shadow_ratio=self._compute_shadow_ratio(yolo),
            mask_rcnn_shadow_ratio=self._compute_shadow_ratio(mask_rcnn) if mask_rcnn else 0,
        )
        return Candidate(yolo, mask_rcnn, scores)

    def _compute_shadow_ratio(self, detection: Detection) -> float:
        scale = CROP_PX / (self.window[2:] - self.window[:2])
        return compute_shadow_ratio(self.crop, (detection.polygon - self.window[:2]) * scale)


@dataclass(frozen=True)
class Detector:
    yolo: Yolo
    mask_rcnn: MaskRcnn
    classifier_threshold: float = 0.0
    """Survey frames with a lower classifier probability are skipped; 0 disables the classifier."""

    @property
    def name(self) -> str:
        return f"{self.yolo.model.name} + {self.mask_rcnn.model.name}"

    def is_accepted_by_classifier(self, image: np.ndarray) -> bool:
        threshold = self.classifier_threshold
        return not threshold or load_classifier().predict_probability(image) >= threshold

    def verify_proposals(
        self, image_detections: Sequence[tuple[np.ndarray, Detection]], use_tta: bool
    ) -> list[Candidate]:
        """Run Mask R-CNN on a crop of each detection.

        `use_tta` adds a flipped, zoomed-out pass. It is for photos, which lack a video's extra
        views.
        """
        proposals = [Proposal.from_detection(*pair) for pair in image_detections]
        batch_detections = self.mask_rcnn.detect_batch(
            [proposal.crop for proposal in proposals], MIN_MASK_RCNN_CONFIDENCE
        )
        matches = list(map(Proposal.select_best_match, proposals, batch_detections))
        tta_proposals = {
            index: Proposal.from_detection(image_detections[index][0], match, TTA_ZOOM_OUT)
            for index, match in enumerate(matches)
            if use_tta and match and match.confidence >= MIN_TTA_CONFIDENCE
        }
        crops = [proposal.crop for proposal in tta_proposals.values()]
        batch_detections = self.mask_rcnn.detect_batch_flipped(crops, MIN_MASK_RCNN_CONFIDENCE)
        for (index, proposal), detections in zip(
            tta_proposals.items(), batch_detections, strict=True
        ):
            matches[index] = proposal.merge_tta_detections(detections)
        return list(map(Proposal.build_candidate, proposals, matches))

    def detect_candidates(self, photo: np.ndarray) -> list[Candidate]:
        detections = self.yolo.detect_multiscale(photo, MIN_YOLO_CONFIDENCE)
        return self.verify_proposals([(photo, detection) for detection in detections], use_tta=True)

    def detect_potholes(
        self, photo: np.ndarray, model: str, ensemble_config: EnsembleConfig
    ) -> list[Detection]:
        """Return the detections of `model` ('ensemble', 'yolo' or 'mask-rcnn') at or above α."""
        if model == "ensemble":
            return fuse_candidates(self.detect_candidates(photo), ensemble_config)
        return (self.yolo if model == "yolo" else self.mask_rcnn).detect_potholes(
            photo, ensemble_config.alpha
        )


def fuse_candidates(
    candidates: Sequence[Candidate], ensemble_config: EnsembleConfig
) -> list[Detection]:
    """Fuse one image's candidates; return the confirmed detections by descending confidence."""
    fused = [candidate.fuse_detections(ensemble_config) for candidate in candidates]
    confirmed = [
        detection
        for detection, candidate in zip(fused, candidates, strict=True)
        if ensemble_config.is_confirmed(candidate.ensemble_scores)
    ]
    return [
        apply_box_voting(detection, fused, MAX_FUSED_IOU)
        for detection in suppress_duplicates(confirmed, MAX_FUSED_IOU)
    ]


def load_detector(yolo: ModelSource = None, mask_rcnn: ModelSource = None) -> Detector:
    """Load the given model directories, or the bundled models, once per process."""
    models = resolve_model_spec(yolo, "yolo"), resolve_model_spec(mask_rcnn, "mask-rcnn")
    return _load_cached_detector(*models)


@lru_cache(maxsize=1)
def _load_cached_detector(yolo: ModelSpec, mask_rcnn: ModelSpec) -> Detector:
    with ThreadPoolExecutor() as pool:
        runtimes = list(pool.map(load_runtime, (yolo, mask_rcnn)))
    return Detector(Yolo(yolo, runtimes[0]), MaskRcnn(mask_rcnn, runtimes[1]))
