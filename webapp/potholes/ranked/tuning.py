"""Preview and apply new weights and ensemble settings. None of this runs the models."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from django.db.models import Exists, OuterRef, Q, QuerySet

from inspection.detection.ensemble import EnsembleConfig
from inspection.ranking.criteria import Weighting
from webapp.jobs.runner import JobAttempt
from webapp.potholes.ingest.rescoring import (
    apply_ensemble_config,
    get_detections,
    get_reviewed_detections,
)
from webapp.potholes.ingest.view_scores import SCORE_FIELDS, load_view_scores
from webapp.potholes.models import Pothole, Sighting, Status
from webapp.potholes.ranked.rows import build_rows
from webapp.potholes.ranked.table import RankedTable

PREVIEW_TOP_COUNT = 10
PREVIEW_MOVER_COUNT = 3
MAX_PREVIEW_DETECTIONS = 5000
"""The maximum number of detections that a preview of an ensemble config reads."""


def preview_ranks(ranked_table: RankedTable, weighting: Weighting) -> dict[str, Any]:
    old_ranking = ranked_table.ranking
    new_ranking = ranked_table.compute_ranking(weighting)
    rank_gains = old_ranking.ranks - new_ranking.ranks
    # Sort by ratio: rising from 40th to 4th matters more than from 9,000th to 8,000th.
    indices_by_gain = np.argsort(new_ranking.ranks / old_ranking.ranks)
    promoted = indices_by_gain[:PREVIEW_MOVER_COUNT]
    demoted = indices_by_gain[::-1][:PREVIEW_MOVER_COUNT]
    indices_by_group = {
        "top": new_ranking.order[:PREVIEW_TOP_COUNT],
        "up": promoted[rank_gains[promoted] > 0],
        "down": demoted[rank_gains[demoted] < 0],
    }
    row_indices = np.flatnonzero(ranked_table.is_open)
    rows_by_group = {
        name: [
            {
                **row,
                "new_rank": int(new_ranking.ranks[index]),
                "new_score": float(new_ranking.scores[index]),
            }
            for index, row in zip(
                indices, build_rows(ranked_table, row_indices[indices]), strict=True
            )
        ]
        for name, indices in indices_by_group.items()
    }
    return rows_by_group | {"moved": int(np.count_nonzero(rank_gains)), "open": len(rank_gains)}


@dataclass(frozen=True)
class DetectionCounts:
    """Counts of the detections that an ensemble config accepts."""

    true_positives: int
    false_positives: int
    listed_count: int

    @property
    def precision(self) -> float | None:
        reviewed_count = self.true_positives + self.false_positives
        return self.true_positives / reviewed_count if reviewed_count else None


@dataclass(frozen=True)
class ListChanges:
    """The effect of an ensemble config on the list of potholes."""

    max_added_count: int
    """An upper bound, since a newly accepted sighting may match a listed pothole."""
    removed_count: int
    is_complete: bool
    """False if detections beyond `MAX_PREVIEW_DETECTIONS` would be rescored too."""


def _count_list_changes(is_accepted: Q, is_complete: bool) -> ListChanges:
    accepted = get_detections().filter(is_accepted, state=Sighting.State.CURRENT)
    has_accepted = Exists(accepted.filter(pothole=OuterRef("pk")))
    unreviewed = Pothole.objects.filter(reviewed=False)
    relisted_count = unreviewed.filter(has_accepted, status=Status.HIDDEN).count()
    return ListChanges(
        max_added_count=accepted.filter(pothole=None).count() + relisted_count,
        removed_count=unreviewed.filter(~has_accepted, status=Status.CANDIDATE).count(),
        is_complete=is_complete,
    )


def preview_ensemble_config(
    active_config: EnsembleConfig, proposed_config: EnsembleConfig
) -> dict[str, Any]:
    needs_rescoring = replace(active_config, alpha=proposed_config.alpha) != proposed_config

    def read_acceptances(rows: QuerySet, key: str, prefix: str) -> list[tuple[Any, bool, bool]]:
        """Return the latest rows as (`key`, accepted now, accepted with `proposed_config`)."""
        names = ("confidence", *(SCORE_FIELDS if needs_rescoring else ()))
        values = rows.order_by("-pk").values_list(key, *(prefix + name for name in names))
        acceptances = []
        for value, confidence, *scores in values[:MAX_PREVIEW_DETECTIONS]:
            is_accepted_now = confidence >= active_config.alpha
            if needs_rescoring:
                confidence = proposed_config.combine_views(load_view_scores(scores))
            acceptances.append((value, is_accepted_now, confidence >= proposed_config.alpha))
        return acceptances

    reviewed = read_acceptances(get_reviewed_detections(), "status", "judged__")
    latest = read_acceptances(get_detections().filter(state=Sighting.State.CURRENT), "pk", "")

    def count_detections(is_counted: Callable[[bool, bool], bool]) -> DetectionCounts:
        statuses = [status for status, now, then in reviewed if is_counted(now, then)]
        rejected_count = statuses.count(Status.REJECTED)
        listed_count = sum(is_counted(now, then) for _, now, then in latest)
        return DetectionCounts(len(statuses) - rejected_count, rejected_count, listed_count)

    is_accepted = Q(confidence__gte=proposed_config.alpha)
    if needs_rescoring and latest:
        is_accepted &= Q(pk__lt=latest[-1][0])
        is_accepted |= Q(pk__in=[pk for pk, _, then in latest if then])
    is_complete = not needs_rescoring or len(latest) < MAX_PREVIEW_DETECTIONS
    return {
        "of": count_detections(lambda now, then: True),
        "now": count_detections(lambda now, then: now),
        "then": count_detections(lambda now, then: then),
        "list_changes": _count_list_changes(is_accepted, is_complete),
    }


def run_rescoring_job(attempt: JobAttempt) -> None:
    apply_ensemble_config(attempt.report_progress)
    with attempt.commit_result(
        "The list follows the new settings. Reviewed potholes are as they were."
    ):
        pass
