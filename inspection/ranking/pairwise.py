"""Derive weights from pairwise comparisons with Saaty's analytic hierarchy process (AHP)."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
lazy from pymcdm.weights.subjective import AHP  # loads matplotlib

from inspection.errors import InputError

MAX_CONSISTENCY_RATIO = 0.1


@dataclass(frozen=True)
class AhpResult:
    weights: dict[str, float]
    consistency_ratio: float

    @property
    def is_consistent(self) -> bool:
        return self.consistency_ratio < MAX_CONSISTENCY_RATIO


def compute_ahp_weights(comparisons: Mapping[tuple[str, str], float]) -> AhpResult:
    """Compute weights from `comparisons[a, b]`, the importance of a over b, from 1/9 to 9."""
    keys = list(dict.fromkeys(key for pair in comparisons for key in pair))
    matrix = np.where(np.eye(len(keys)), 1.0, np.nan)
    for (first, second), ratio in comparisons.items():
        if first == second or not 0.11 <= ratio <= 9:
            raise InputError(f"Compare {first} with another criterion, on a scale from 1/9 to 9.")
        row, column = keys.index(first), keys.index(second)
        matrix[row, column], matrix[column, row] = ratio, 1 / ratio
    if not keys or np.isnan(matrix).any() or len(comparisons) != (matrix.size - len(keys)) // 2:
        raise InputError("Compare every pair of criteria once.")
    method = AHP(matrix=matrix)
    weights = dict(zip(keys, np.real(method()).tolist(), strict=True))
    return AhpResult(weights, max(0.0, float(method.get_cr())))
