"""The confidence-weighted ensemble (section 3.4, steps 4 to 6). Needs no model to run."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from inspection.serialization import Key, serializable

FIXED_YOLO_WEIGHTS = {"0.6/0.4": 0.6, "0.5/0.5": 0.5, "0.4/0.6": 0.4}
WEIGHTINGS = ("dynamic", *FIXED_YOLO_WEIGHTS)
UNPAIRED_CONFIDENCE_FACTOR = 0.25


@serializable
@dataclass(frozen=True)
class EnsembleScores:
    """Both models' scores for one candidate. A model without a detection has confidence 0."""

    yolo_confidence: Annotated[float, Key("yolo_confidence")]
    mask_rcnn_confidence: Annotated[float, Key("mask_rcnn_confidence")]
    iou: Annotated[float, Key("iou")]
    """Intersection over union of the two models' boxes."""
    yolo_shadow_ratio: Annotated[float, Key("yolo_shadow_ratio")]
    mask_rcnn_shadow_ratio: Annotated[float, Key("mask_rcnn_shadow_ratio")]
    """R of each model's own mask. Depth is H·tan θ·R, and H·tan θ cancels in the weights."""
    stereo_confidence: Annotated[float, Key("stereo_confidence")] = 0.0
    """The stereo segmenter's confidence, which replaces both others when nonzero."""


@dataclass(frozen=True)
class ViewScores:
    """The scores of one view of a sighting, and that view's weight in the sighting's confidence."""

    scores: EnsembleScores
    weight: float = 1.0
    """A sighting's weights sum to 1, less the weight of the frames in which it was missed."""


def compute_dynamic_yolo_weight(c_y: float, d_y: float, c_m: float, d_m: float) -> float:
    """Compute w_Y; use the confidences alone if either mask has no shadow, and so no depth."""
    if d_y <= 0 or d_m <= 0:
        d_y = d_m = 1.0
    total_weight = c_y * d_y + c_m * d_m
    return c_y * d_y / total_weight if total_weight > 0 else 0.5


@serializable
@dataclass(frozen=True)
class EnsembleConfig:
    """The ensemble's settings."""

    alpha: Annotated[float, Key("alpha")] = 0.29
    pairing_iou: Annotated[float, Key("pairing_iou")] = 0.3
    weighting: Annotated[str, Key("weighting")] = "0.4/0.6"

    def is_pair(self, scores: EnsembleScores) -> bool:
        has_both_detections = scores.yolo_confidence > 0 and scores.mask_rcnn_confidence > 0
        return has_both_detections and scores.iou >= self.pairing_iou

    def compute_yolo_weight(self, scores: EnsembleScores) -> float:
        if self.weighting in FIXED_YOLO_WEIGHTS:
            return FIXED_YOLO_WEIGHTS[self.weighting]
        return compute_dynamic_yolo_weight(
            scores.yolo_confidence,
            scores.yolo_shadow_ratio,
            scores.mask_rcnn_confidence,
            scores.mask_rcnn_shadow_ratio,
        )

    def compute_confidence(self, scores: EnsembleScores) -> float:
        """Compute C_E. An unpaired detection scores below the default α, so either model can veto.

        The unpaired score is also a pair's minimum, so a weak match never scores below no match.
        """
        if scores.stereo_confidence:
            return scores.stereo_confidence
        c_y, c_m = scores.yolo_confidence, scores.mask_rcnn_confidence
        unpaired_confidence = UNPAIRED_CONFIDENCE_FACTOR * max(c_y, c_m)
        if not self.is_pair(scores):
            return unpaired_confidence
        w_y = self.compute_yolo_weight(scores)
        return max(unpaired_confidence, w_y * c_y + (1 - w_y) * c_m)

    def combine_views(self, views: Sequence[ViewScores]) -> float:
        """Compute the weighted root mean square of each view's C_E; a miss has a C_E of 0.

        One view keeps its C_E. Agreeing views do not raise it, since a look-alike also persists.
        """
        return math.hypot(
            *(math.sqrt(view.weight) * self.compute_confidence(view.scores) for view in views)
        )

    def is_confirmed(self, scores: EnsembleScores) -> bool:
        return self.compute_confidence(scores) >= self.alpha
