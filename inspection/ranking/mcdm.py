"""Compute the priority scores of the paper's section 3.4, step 8, vectorized over potholes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from inspection.ranking.criteria import CRITERIA, Criterion, Weighting

NEUTRAL_SCORE = 0.5
WEIGHT_PERTURBATION_FRACTION = 0.2


def normalize_min_max(values: np.ndarray, low: float, high: float) -> np.ndarray:
    """Compute X of step 8b. If the range is empty, each known value becomes `NEUTRAL_SCORE`."""
    if high <= low:
        return np.where(np.isnan(values), np.nan, NEUTRAL_SCORE)
    return np.clip((values - low) / (high - low), 0, 1)


def compute_bounds(values: np.ndarray, approximate: np.ndarray | None) -> tuple[float, float]:
    """Return the range of `values`, including approximate ones only if the rest have no range."""
    is_known = ~np.isnan(values)
    for mask in (is_known if approximate is None else is_known & ~approximate, is_known):
        selected_values = values[mask]
        if selected_values.size and selected_values.min() < selected_values.max():
            return float(selected_values.min()), float(selected_values.max())
    return 0.0, 0.0


@dataclass(frozen=True)
class ScoreContribution:
    """The contribution of one criterion to one pothole's score."""

    criterion: Criterion
    value: float | None
    normalized: float
    weight: float

    @property
    def points(self) -> float:
        return self.weight * self.normalized


@dataclass(frozen=True)
class Ranking:
    """Ranking data per pothole in input order, which also breaks ties."""

    values: np.ndarray
    """Raw values with shape (criteria, potholes); NaN where unknown."""
    normalized: np.ndarray
    """Values in [0, 1] with shape (criteria, potholes)."""
    weights: np.ndarray
    bounds: dict[str, tuple[float, float]]

    def _compute_weighted_scores(self, weights: np.ndarray) -> np.ndarray:
        """Compute P of step 8c, rounded so that floating-point error cannot break a tie."""
        return np.round(np.einsum("c,cp->p", weights / weights.sum(), self.normalized), 12)

    @cached_property
    def scores(self) -> np.ndarray:
        return self._compute_weighted_scores(self.weights)

    @cached_property
    def order(self) -> np.ndarray:
        """The pothole indices, by descending score."""
        return np.argsort(-self.scores, kind="stable")

    @cached_property
    def ranks(self) -> np.ndarray:
        ranks = np.empty(len(self.order), int)
        ranks[self.order] = np.arange(1, len(ranks) + 1)
        return ranks

    def compute_contributions(self) -> dict[str, np.ndarray]:
        """Return each criterion's weighted contribution to every score, by criterion key."""
        points = self.weights[:, None] * self.normalized
        return {criterion.key: row for criterion, row in zip(CRITERIA, points, strict=True)}

    def explain_score(self, index: int) -> list[ScoreContribution]:
        rows = zip(
            CRITERIA,
            self.values[:, index].tolist(),
            self.normalized[:, index].tolist(),
            self.weights.tolist(),
            strict=True,
        )
        return [
            ScoreContribution(criterion, None if np.isnan(value) else value, normalized, weight)
            for criterion, value, normalized, weight in rows
            if weight
        ]

    def compute_rank_sensitivity(self, index: int) -> tuple[int, int]:
        """Return the best and worst rank of pothole `index` as each weight varies by ±20%."""
        ranks = [int(self.ranks[index])]
        for perturbation in np.diag(self.weights * WEIGHT_PERTURBATION_FRACTION)[self.weights > 0]:
            for scores in map(
                self._compute_weighted_scores,
                (self.weights + perturbation, self.weights - perturbation),
            ):
                score = scores[index]
                ranks.append(1 + int((scores > score).sum() + (scores[:index] == score).sum()))
        return min(ranks), max(ranks)


def rank_potholes(
    columns: Mapping[str, np.ndarray],
    weighting: Weighting,
    approximate: Mapping[str, np.ndarray] | None = None,
    *,
    is_flat: np.ndarray | bool = False,
    holds_water: np.ndarray | bool = False,
) -> Ranking:
    """Rank potholes by `columns`, which are NaN or absent where unknown.

    `approximate` maps a column to its mask of approximate values. An unknown value is imputed as
    the median of the known values. Where `holds_water`, it is at least the fallback criterion's
    value, so a large water-filled pothole ranks as a deep one. Where `is_flat`, size and depth
    score 0 and set no bound. With all values known and neither mask, this is the paper's formula.
    """
    unknown_column = np.full(len(next(iter(columns.values()))), np.nan)
    values = np.array(
        [columns.get(criterion.column, unknown_column) for criterion in CRITERIA], float
    )
    values[np.isinf(values)] = np.nan
    bounds: dict[str, tuple[float, float]] = {}
    normalized: dict[str, np.ndarray] = {}
    for criterion, raw_row in zip(CRITERIA, values, strict=True):
        has_no_cavity = np.logical_and(is_flat, criterion.measures_cavity)
        row = np.where(has_no_cavity, np.nan, raw_row)
        fixed_bounds = weighting.bounds.get(criterion.key)
        bounds[criterion.key] = fixed_bounds or compute_bounds(
            row, (approximate or {}).get(criterion.column)
        )
        scaled = normalize_min_max(row, *bounds[criterion.key])
        if criterion.lower_is_worse:
            scaled = 1 - scaled
        is_missing = np.isnan(scaled)
        if is_missing.any():
            median = NEUTRAL_SCORE if is_missing.all() else np.median(scaled[~is_missing])
            fallback = criterion.fallback_criterion
            lower_bound = np.where(holds_water, normalized[fallback], 0) if fallback else 0
            scaled = np.where(is_missing, np.maximum(median, lower_bound), scaled)
        normalized[criterion.key] = np.where(has_no_cavity, 0, scaled)
    weights = np.array(list(weighting.normalized_weights.values()))
    return Ranking(values, np.array(list(normalized.values())), weights, bounds)
