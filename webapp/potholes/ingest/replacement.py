"""Replace a survey's sightings with those of a new run, in one transaction.

The run's detections are stored as pending, and belong to no pothole. `plan_replacement` then does
the geometry and decoding without a lock, and `apply_replacement` writes the result.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Max, QuerySet

from inspection import sightings as pipeline
from webapp.potholes.aggregation import iter_batches, refresh_potholes
from webapp.potholes.ingest.matching import compute_distance_m
from webapp.potholes.ingest.rematching import (
    has_moved,
    merge_coincident_sightings,
    rematch_sightings,
)
from webapp.potholes.ingest.remeasuring import FrameSource, update_depth, update_geometry
from webapp.potholes.ingest.reprocessing import match_redetections, supersede_sightings
from webapp.potholes.ingest.service import (
    attach_by_location,
    attach_sightings,
    delete_unreviewed_sightings,
)
from webapp.potholes.ingest.storage import delete_sightings, store_sightings
from webapp.potholes.models import LISTED_STATUSES, Pothole, Sighting, Status
from webapp.potholes.review.corrections import remeasure_outlines
from webapp.potholes.review.reopening import reopen_if_changed, undo_unsupported_reopening
from webapp.potholes.revisions import lock_revision
from webapp.ranking.selectors import get_active_ensemble_config
from webapp.surveys.models import Survey, SurveyFile
from webapp.surveys.results import ResultChanges

FIELDS = [field.attname for field in Sighting._meta.concrete_fields]
LOCATION_FIELDS = ("latitude", "longitude", "heading_deg", "odometer_m")
MIN_REPORTED_MOVE_M = 1.0
MIN_REPORTED_AREA_CHANGE = 0.05


@dataclass(frozen=True)
class ReplacementPlan:
    """The changes that replace a survey's results. Each key is a sighting's id."""

    sighting_ids: frozenset[int]
    """The survey's sightings when the plan was computed."""
    changed_values: Mapping[int, Mapping[str, Any]]
    prior_ids: Mapping[int, int]
    """The stored sighting that each pending one supersedes."""
    discarded_ids: Sequence[int]
    """Pending sightings below α, whose stored counterparts have a higher confidence."""
    moved_ids: frozenset[int]
    undetected_ids: frozenset[int]
    unlocated_ids: frozenset[int]
    """Sightings that keep their earlier location, since their frames now have no pose."""


def stage_sightings(
    survey: Survey, segment_index: int, sightings: Sequence[pipeline.Sighting]
) -> None:
    """Store the sightings of one segment of a run whose results are not published yet."""
    store_sightings(
        survey, segment_index, sightings, get_active_ensemble_config(), Sighting.State.PENDING
    )


def discard_pending_sightings(survey: Survey) -> None:
    delete_sightings(survey.sightings.filter(state=Sighting.State.PENDING))


def _get_changed_values(sighting: Sighting, previous: Sighting) -> dict[str, Any]:
    values = {name: getattr(sighting, name) for name in FIELDS}
    return {name: value for name, value in values.items() if value != getattr(previous, name)}


def plan_replacement(
    survey: Survey, source: FrameSource, on_sighting: Callable[[], object] = lambda: None
) -> ReplacementPlan:
    """Measure every stored sighting of `survey` again, and pair it with its pending detection."""
    alpha = get_active_ensemble_config().alpha
    sightings = list(survey.sightings.prefetch_related("pictures"))
    previous = {sighting.pk: copy(sighting) for sighting in sightings}
    pending = [sighting for sighting in sightings if sighting.state == Sighting.State.PENDING]
    stored = [sighting for sighting in sightings if sighting.state != Sighting.State.PENDING]
    unlocated_ids = set()
    for sighting in stored:
        on_sighting()
        if not update_geometry(sighting, source) and sighting.latitude is not None:
            unlocated_ids.add(sighting.pk)
    unreplaced = [sighting for sighting in stored if sighting.state != Sighting.State.REPLACED]
    detections = [sighting for sighting in unreplaced if not sighting.is_manual]
    pairs = match_redetections(pending, detections)
    # Fewer frames can lower a real pothole's confidence, which must not take it off the list.
    prior_by_sighting = {
        sighting: prior
        for sighting, prior in pairs.items()
        if sighting.confidence >= min(alpha, prior.confidence)
    }
    for sighting, prior in prior_by_sighting.items():
        if sighting.latitude is None:
            for name in LOCATION_FIELDS:
                setattr(sighting, name, getattr(prior, name))
    superseded = set(prior_by_sighting.values())
    carried_over = [sighting for sighting in unreplaced if sighting not in superseded]
    for sighting in carried_over:
        on_sighting()
        update_depth(sighting, previous[sighting.pk], source)
    origins = {sighting: sighting for sighting in carried_over} | prior_by_sighting
    return ReplacementPlan(
        sighting_ids=frozenset(previous),
        changed_values={
            sighting.pk: values
            for sighting in sightings
            if (values := _get_changed_values(sighting, previous[sighting.pk]))
        },
        prior_ids={sighting.pk: prior.pk for sighting, prior in prior_by_sighting.items()},
        discarded_ids=[sighting.pk for sighting in pairs if sighting not in prior_by_sighting],
        moved_ids=frozenset(
            sighting.pk
            for sighting, origin in origins.items()
            if has_moved(sighting, previous[origin.pk])
        ),
        undetected_ids=frozenset(sighting.pk for sighting in detections)
        - {prior.pk for prior in superseded},
        unlocated_ids=frozenset(
            sighting.pk for sighting, origin in origins.items() if origin.pk in unlocated_ids
        ),
    )


def is_plan_current(survey: Survey, plan: ReplacementPlan) -> bool:
    """Return whether no sighting, such as a manual one, was added since `plan` was computed."""
    return set(survey.sightings.values_list("pk", flat=True)) == plan.sighting_ids


def apply_replacement(survey: Survey, plan: ReplacementPlan) -> ResultChanges:
    """Publish the pending sightings of `survey`, and return how its potholes have changed."""
    with lock_revision():
        alpha = get_active_ensemble_config().alpha
        potholes_before = _filter_listed_potholes(survey).in_bulk()
        last_pothole_id = Pothole.objects.aggregate(last=Max("pk", default=0))["last"]
        for pk, values in plan.changed_values.items():
            Sighting.objects.filter(pk=pk).update(**values)
        remeasure_outlines(survey.pk)
        for batch in iter_batches(plan.discarded_ids):
            delete_sightings(Sighting.objects.filter(pk__in=batch))
        survey.sightings.filter(state=Sighting.State.PENDING).update(state=Sighting.State.CURRENT)
        sightings = survey.sightings.in_bulk()
        supersede_sightings(
            {sightings[pk]: sightings[prior_id] for pk, prior_id in plan.prior_ids.items()}
        )
        attached = [sighting for sighting in sightings.values() if sighting.pothole_id]
        refresh_potholes(filter(None, (sighting.pothole_id for sighting in attached)), alpha)
        moved = [sighting for sighting in attached if sighting.pk in plan.moved_ids]
        attach_by_location(rematch_sightings(moved, alpha), alpha)
        unattached = survey.sightings.filter(pothole=None, state=Sighting.State.CURRENT)
        attach_sightings(list(unattached.filter(confidence__gte=alpha)), alpha)
        # An earlier run may have taken a rear camera's video, or a copy, for front footage.
        skipped_names = survey.files.filter(state=SurveyFile.State.SKIPPED).values("name")
        delete_unreviewed_sightings(survey.sightings.filter(file__in=skipped_names))
        current = survey.sightings.filter(state=Sighting.State.CURRENT, pothole__isnull=False)
        merge_coincident_sightings(list(current), plan.undetected_ids, alpha)
        _reopen_redated_potholes(survey)
        for candidate in _filter_listed_potholes(survey).filter(status=Status.CANDIDATE):
            undo_unsupported_reopening(candidate)
        return _summarize_changes(survey, plan, potholes_before, last_pothole_id)


def _reopen_redated_potholes(survey: Survey) -> None:
    """Reopen each repaired pothole whose sighting a corrected clock has moved after its repair."""
    later_sightings = survey.sightings.filter(
        state=Sighting.State.CURRENT,
        pothole__status=Status.REPAIRED,
        seen_at__gt=F("pothole__repaired_at"),
        stored_at__gt=F("pothole__repaired_at"),
    )
    sighting_by_pothole = {
        sighting.pothole: sighting for sighting in later_sightings.select_related("pothole")
    }
    for pothole, sighting in sighting_by_pothole.items():
        assert pothole is not None
        reopen_if_changed(pothole, sighting)


def _filter_listed_potholes(survey: Survey) -> QuerySet[Pothole]:
    pothole_ids = survey.sightings.values("pothole")
    return Pothole.objects.filter(pk__in=pothole_ids, status__in=LISTED_STATUSES)


def _summarize_changes(
    survey: Survey, plan: ReplacementPlan, before: Mapping[int, Pothole], last_pothole_id: int
) -> ResultChanges:
    after = _filter_listed_potholes(survey).in_bulk()
    pairs = [(before[pk], after[pk]) for pk in before.keys() & after.keys()]
    located_pairs = [(old, new) for old, new in pairs if new.latitude is not None]
    distances_m = [
        compute_distance_m(old, new) for old, new in located_pairs if old.latitude is not None
    ]
    pothole_ids = dict(survey.sightings.values_list("pk", "pothole"))

    def count_potholes(sighting_ids: frozenset[int]) -> int:
        return len(after.keys() & {pothole_ids.get(pk) for pk in sighting_ids})

    return ResultChanges(
        count_before=len(before),
        count_after=len(after),
        new_count=sum(pk > last_pothole_id for pk in after),
        rematched_count=len(before.keys() - after.keys()),
        located_count=len(located_pairs) - len(distances_m),
        moved_count=sum(distance_m >= MIN_REPORTED_MOVE_M for distance_m in distances_m),
        max_move_m=max(distances_m, default=0.0),
        resized_count=sum(
            abs(new.area_m2 - old.area_m2) > MIN_REPORTED_AREA_CHANGE * old.area_m2
            for old, new in pairs
        ),
        calibrated_count=sum(old.rough and not new.rough for old, new in pairs),
        rough_count=sum(new.rough and not old.rough for old, new in pairs),
        undetected_count=count_potholes(plan.undetected_ids),
        unlocated_count=count_potholes(plan.unlocated_ids),
    )
