"""Query reviewed detections, and apply the active ensemble config to the stored ones."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Annotated

from django.db import transaction
from django.db.models import QuerySet

from inspection.serialization import Key, from_dict, serializable, to_dict
from inspection.tracking.reidentification import split_into_passes
from webapp.potholes.aggregation import (
    REFRESH_BATCH_SIZE,
    compute_refresh,
    iter_batches,
    refresh_potholes,
    save_refresh,
)
from webapp.potholes.ingest.matching import match_sightings
from webapp.potholes.ingest.reprocessing import match_prior_sightings
from webapp.potholes.ingest.service import attach_sightings, save_matches
from webapp.potholes.ingest.storage import update_sighting_column
from webapp.potholes.ingest.view_scores import SCORE_FIELDS, load_view_scores
from webapp.potholes.models import Pothole, Sighting, Status
from webapp.potholes.revisions import Ledger, lock_revision
from webapp.ranking.models import WeightVersion
from webapp.ranking.selectors import get_active_ensemble_config

SCORING_BATCH_SIZE = 5000
MATCHING_BATCH_SIZE = 200


def get_reviewed_potholes() -> QuerySet:
    """Return the potholes whose `judged` sighting has a review decision.

    They are true positives unless rejected.
    """
    undecided_statuses = (Status.CANDIDATE, Status.HIDDEN)
    return Pothole.objects.filter(judged__isnull=False).exclude(status__in=undecided_statuses)


def get_reviewed_detections() -> QuerySet:
    """Return the reviewed potholes whose `judged` sighting is a detection, not a manual one."""
    return get_reviewed_potholes().filter(judged__segment_index__isnull=False)


def get_detections() -> QuerySet:
    return Sighting.objects.filter(segment_index__isnull=False)


@serializable
@dataclass(frozen=True)
class Checkpoint:
    """The progress of rescoring. It is stored in the transaction of each batch."""

    version_id: Annotated[int, Key("version")] = 0
    """The weight version that introduced the config being applied."""
    scored_version_id: Annotated[int | None, Key("scored_version")] = None
    """The last version with which every stored confidence was computed."""
    last_sighting_id: Annotated[int, Key("sighting")] = 0
    last_pothole_id: Annotated[int, Key("pothole")] = 0


class _ConfigChangedError(Exception):
    """Another config was activated, and its own job applies it."""


def apply_ensemble_config(on_progress: Callable[[int, int], None]) -> None:
    """Apply the active config to every stored detection, resuming from the stored checkpoint.

    Each sighting is read a fixed number of times, and batches are computed outside the write lock.
    """
    rescoring = _Rescoring(on_progress)
    with suppress(_ConfigChangedError):
        rescoring.update_confidences()
        rescoring.attach_accepted_sightings()
        rescoring.update_potholes()


class _Rescoring:
    STAGE_COUNT = 3
    STEPS_PER_STAGE = 10_000

    def __init__(self, on_progress: Callable[[int, int], None]) -> None:
        self._on_progress = on_progress
        versions = list(WeightVersion.objects.all())
        self._config = versions[0].ensemble_config if versions else get_active_ensemble_config()
        same_config = takewhile(lambda version: version.ensemble_config == self._config, versions)
        version_id = min((version.pk for version in same_config), default=0)
        stored = from_dict(Checkpoint, Ledger.get_current().rescoring)
        self._checkpoint = (
            stored
            if stored.version_id == version_id
            else Checkpoint(version_id, stored.scored_version_id)
        )
        # α has no effect on a confidence.
        self._are_confidences_current = stored.scored_version_id is not None and all(
            replace(version.ensemble_config, alpha=self._config.alpha) == self._config
            for version in versions
            if version.pk >= stored.scored_version_id
        )

    @contextmanager
    def _commit_batch(self, **progress: int) -> Iterator[int]:
        """Take the write lock, yield its revision, and store `progress` in the checkpoint."""
        with transaction.atomic(), lock_revision() as revision:
            if get_active_ensemble_config() != self._config:
                raise _ConfigChangedError
            yield revision
            self._checkpoint = replace(self._checkpoint, **progress)
            Ledger.objects.update(rescoring=to_dict(self._checkpoint))

    def _report_progress(self, stage_index: int, fraction: float) -> None:
        done_steps = round((stage_index + fraction) * self.STEPS_PER_STAGE)
        self._on_progress(done_steps, self.STAGE_COUNT * self.STEPS_PER_STAGE)

    def update_confidences(self) -> None:
        if self._are_confidences_current:
            return
        rows = get_detections().order_by("pk").values_list("pk", "confidence", *SCORE_FIELDS)
        last_id = max(rows.values_list("pk", flat=True).last() or 0, 1)
        while batch := rows.filter(pk__gt=self._checkpoint.last_sighting_id)[:SCORING_BATCH_SIZE]:
            confidences = {}
            for pk, stored_confidence, *score_values in batch:
                confidence = self._config.combine_views(load_view_scores(score_values))
                if confidence != stored_confidence:
                    confidences[pk] = confidence
            with self._commit_batch(last_sighting_id=pk):
                update_sighting_column("confidence", confidences)
            self._report_progress(0, min(pk / last_id, 1))
        with self._commit_batch(scored_version_id=self._checkpoint.version_id):
            pass

    def _filter_accepted_sightings(self) -> QuerySet[Sighting]:
        unattached = get_detections().filter(pothole=None, state=Sighting.State.CURRENT)
        return unattached.filter(confidence__gte=self._config.alpha).order_by()

    def attach_accepted_sightings(self) -> None:
        """Match the sightings that now reach α. `update_potholes` then aggregates their matches."""
        accepted = self._filter_accepted_sightings()
        ids_by_survey = defaultdict(list)
        for survey_id, pk in accepted.order_by("seen_at").values_list("survey", "pk"):
            ids_by_survey[survey_id].append(pk)
        batches = [
            (survey_id, batch)
            for survey_id, sighting_ids in ids_by_survey.items()
            for batch in iter_batches(sighting_ids, MATCHING_BATCH_SIZE)
        ]
        for index, (survey_id, batch) in enumerate(batches, 1):
            # With the survey, SQLite uses its index instead of scanning every unattached sighting.
            self._attach_batch(accepted.filter(survey=survey_id, pk__in=batch))
            self._report_progress(1, index / len(batches))

    def _attach_batch(self, accepted: QuerySet[Sighting]) -> None:
        alpha = self._config.alpha
        revision = Ledger.get_current().revision
        if not (sightings := list(accepted.all())):
            return
        prior_by_sighting = match_prior_sightings(sightings)
        located = [
            sighting
            for sighting in sightings
            if sighting.latitude is not None and sighting not in prior_by_sighting
        ]
        for pass_sightings in split_into_passes(located):
            matches = match_sightings(pass_sightings)
            with self._commit_batch() as locked_revision:
                if locked_revision != revision + 1:
                    break  # Another writer may have changed the matches, so repeat under the lock.
                save_matches(dict(zip(pass_sightings, matches, strict=True)), alpha)
                revision = Ledger.get_current().revision
        if accepted.exists():
            with self._commit_batch():
                attach_sightings(list(accepted.all()), alpha)

    def update_potholes(self) -> None:
        remaining = Pothole.objects.filter(pk__gt=self._checkpoint.last_pothole_id).order_by("pk")
        batches = list(
            iter_batches(list(remaining.values_list("pk", flat=True)), REFRESH_BATCH_SIZE)
        )
        for index, batch in enumerate(batches, 1):
            changed_fields = compute_refresh(batch, self._config.alpha)
            with self._commit_batch(last_pothole_id=batch[-1]):
                revisions = dict(Pothole.objects.filter(pk__in=batch).values_list("pk", "revision"))
                unedited = {
                    pothole: names
                    for pothole, names in changed_fields.items()
                    if revisions.get(pothole.pk) == pothole.revision
                }
                save_refresh(unedited)
                edited = changed_fields.keys() - unedited.keys()
                refresh_potholes((pothole.pk for pothole in edited), self._config.alpha)
            self._report_progress(2, index / len(batches))
