"""Suggest the minimum confidence α from local review decisions."""

from dataclasses import dataclass

import numpy as np

from webapp.potholes.ingest.rescoring import get_detections, get_reviewed_detections
from webapp.potholes.models import Sighting, Status
from webapp.potholes.ranked.tuning import MAX_PREVIEW_DETECTIONS

MIN_REVIEW_COUNT = 50
MIN_CONFIRMED_COUNT = 20
FALSE_NEGATIVE_COST = 5
"""The cost of one lost pothole, in false positives. Rejecting one takes a single key."""
MIN_COST_REDUCTION = 5
"""A smaller gain, in false positives, is too likely to be sampling noise."""
TRIAL_STEP = 0.05
MIN_TRIAL_ALPHA = 0.1
"""Sightings with a lower confidence are not stored."""
LOWEST_BAND_WIDTH = 0.1
MIN_LOWEST_BAND_COUNT = 10
MIN_LOWEST_BAND_PRECISION = 1 / 3


@dataclass(frozen=True)
class AlphaOutcome:
    """The reviewed detections that reach `alpha`."""

    alpha: float
    true_positives: int
    false_positives: int
    kept_fraction: float
    """The fraction of the confirmed potholes that reach `alpha`."""

    @property
    def precision(self) -> float | None:
        count = self.true_positives + self.false_positives
        return self.true_positives / count if count else None

    @property
    def utility(self) -> int:
        return FALSE_NEGATIVE_COST * self.true_positives - self.false_positives


@dataclass(frozen=True)
class AlphaReport:
    """The outcomes are None until there are enough reviews."""

    review_count: int
    confirmed_count: int
    active: AlphaOutcome | None = None
    suggested: AlphaOutcome | None = None
    unreviewed_count: int = 0
    """The number of unreviewed sightings between the active and the suggested α."""
    min_review_count: int = MIN_REVIEW_COUNT
    min_confirmed_count: int = MIN_CONFIRMED_COUNT
    false_negative_cost: int = FALSE_NEGATIVE_COST

    @property
    def outcomes(self) -> list[AlphaOutcome | None]:
        return list(dict.fromkeys([self.active, self.suggested]))


@dataclass(frozen=True, eq=False)
class ReviewedConfidences:
    confirmed: np.ndarray
    rejected: np.ndarray

    def evaluate_alpha(self, alpha: float) -> AlphaOutcome:
        is_kept = self.confirmed >= alpha
        false_positives = int((self.rejected >= alpha).sum())
        return AlphaOutcome(alpha, int(is_kept.sum()), false_positives, float(is_kept.mean()))

    def select_alpha(self, active_alpha: float) -> float:
        """Return the α with the highest utility, or `active_alpha` if it is about as good.

        Reviews cannot score an α below the reviewed range. If the lowest reviewed band is often
        right, return one `TRIAL_STEP` lower, so that the next reviews extend that range.
        """
        active = self.evaluate_alpha(active_alpha)
        best = max(
            (self.evaluate_alpha(percent / 100) for percent in range(1, 101)),
            key=lambda outcome: (outcome.utility, -abs(outcome.alpha - active_alpha)),
        )
        if best.utility - active.utility >= MIN_COST_REDUCTION:
            return best.alpha
        trial = self.evaluate_alpha(max(round(active_alpha - TRIAL_STEP, 2), MIN_TRIAL_ALPHA))
        above_band = self.evaluate_alpha(active_alpha + LOWEST_BAND_WIDTH)
        confirmed_count = active.true_positives - above_band.true_positives
        band_count = confirmed_count + active.false_positives - above_band.false_positives
        is_trial_promising = (
            band_count >= MIN_LOWEST_BAND_COUNT
            and confirmed_count >= MIN_LOWEST_BAND_PRECISION * band_count
            and trial.utility > active.utility - MIN_COST_REDUCTION
        )
        return min(trial.alpha, active_alpha) if is_trial_promising else active_alpha


def build_alpha_report(active_alpha: float) -> AlphaReport:
    """Use the latest reviews of the models that ran last, since confidences differ by model."""
    detections = get_detections().filter(stereo_confidence=0)
    model_names = detections.order_by("-pk").values_list("found_by", flat=True).first()
    rows = list(
        get_reviewed_detections()
        .filter(judged__found_by=model_names or "")
        .order_by("-pk")
        .values_list("judged__confidence", "status")[:MAX_PREVIEW_DETECTIONS]
    )
    confirmed = [confidence for confidence, status in rows if status != Status.REJECTED]
    rejected = [confidence for confidence, status in rows if status == Status.REJECTED]
    if len(rows) < MIN_REVIEW_COUNT or len(confirmed) < MIN_CONFIRMED_COUNT:
        return AlphaReport(len(rows), len(confirmed))
    reviews = ReviewedConfidences(np.array(confirmed), np.array(rejected))
    alpha = reviews.select_alpha(active_alpha)
    unreviewed = get_detections().filter(
        state=Sighting.State.CURRENT,
        confidence__gte=min(alpha, active_alpha),
        confidence__lt=max(alpha, active_alpha),
    )
    return AlphaReport(
        review_count=len(rows),
        confirmed_count=len(confirmed),
        active=reviews.evaluate_alpha(active_alpha),
        suggested=reviews.evaluate_alpha(alpha),
        unreviewed_count=unreviewed.exclude(pothole__reviewed=True).count(),
    )
