"""The stored form of a sighting's per-view scores, from which tuning computes its confidence."""

from collections.abc import Sequence
from typing import Any

from inspection.detection.ensemble import EnsembleScores, ViewScores
from inspection.serialization import from_dict, get_keys, to_dict

SCORE_FIELDS = (*get_keys(EnsembleScores), "view_scores")
"""The `Sighting` fields that determine its confidence."""


def dump_view_scores(views: Sequence[ViewScores]) -> list[dict[str, Any]]:
    """Return the value of `Sighting.view_scores`, which is empty for one view with no miss."""
    if [view.weight for view in views] == [1]:
        return []
    return [{"scores": to_dict(view.scores), "weight": view.weight} for view in views]


def load_view_scores(field_values: Sequence[Any]) -> list[ViewScores]:
    """Return a sighting's views, given its values of `SCORE_FIELDS`."""
    *best_scores, stored_views = field_values
    return [
        ViewScores(from_dict(EnsembleScores, view["scores"]), view["weight"])
        for view in stored_views
    ] or [ViewScores(EnsembleScores(*best_scores))]
