"""Assign sightings to potholes. Only later footage can override a user's decision."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import attrgetter

from django.db import transaction
from django.db.models import Q, QuerySet

from inspection import sightings as pipeline
from inspection.errors import InputError
from inspection.tracking.reidentification import split_into_passes
from webapp.potholes.aggregation import aggregate_sightings, iter_batches, refresh_potholes
from webapp.potholes.ingest.matching import match_sightings
from webapp.potholes.ingest.rematching import has_moved, rematch_sightings
from webapp.potholes.ingest.reprocessing import (
    can_replace,
    match_prior_sightings,
    supersede_sightings,
)
from webapp.potholes.ingest.storage import delete_sightings, store_sightings, update_sighting_column
from webapp.potholes.models import ActionCode, Pothole, Sighting, Status
from webapp.potholes.review.audit import open_change_set
from webapp.potholes.review.depth_calibration import discard_depth_samples
from webapp.potholes.review.reopening import reopen_if_changed
from webapp.potholes.revisions import lock_revision
from webapp.potholes.signals import potholes_moved, survey_deleting
from webapp.ranking.selectors import get_active_ensemble_config
from webapp.surveys import originals, uploads
from webapp.surveys.lifecycle import logger, select_surveys_for_update
from webapp.surveys.models import Survey


def record_sightings(
    survey: Survey, segment_index: int, sightings: Sequence[pipeline.Sighting]
) -> None:
    """Store the sightings of one segment and assign them to potholes.

    The revision lock serializes workers, so concurrent surveys cannot create duplicates.
    """
    with lock_revision():
        ensemble_config = get_active_ensemble_config()
        rows = store_sightings(survey, segment_index, sightings, ensemble_config)
        attach_sightings(
            [row for row in rows if row.confidence >= ensemble_config.alpha], ensemble_config.alpha
        )


def attach_sightings(sightings: Sequence[Sighting], alpha: float) -> None:
    """Assign each of one survey's `sightings` to an existing or new pothole."""
    if not sightings:
        return
    prior_by_sighting = match_prior_sightings(sightings)
    supersede_sightings(prior_by_sighting)
    refresh_potholes(
        (pk for prior in prior_by_sighting.values() if (pk := prior.pothole_id)), alpha
    )
    moved_sightings = [
        sighting
        for sighting, prior in prior_by_sighting.items()
        if can_replace(sighting, prior) and has_moved(sighting, prior)
    ]
    attach_by_location(rematch_sightings(moved_sightings, alpha), alpha)
    _match_or_create_potholes(
        [sighting for sighting in sightings if sighting not in prior_by_sighting], alpha
    )


def attach_by_location(sighting_ids: Sequence[int], alpha: float) -> None:
    """Assign the detached sightings in `sighting_ids`, of any surveys, to potholes."""
    sightings_by_survey = defaultdict(list)
    for sighting in sorted(
        Sighting.objects.in_bulk(sighting_ids).values(), key=attrgetter("seen_at")
    ):
        sightings_by_survey[sighting.survey_id].append(sighting)
    for survey_sightings in sightings_by_survey.values():
        _match_or_create_potholes(survey_sightings, alpha)


def _match_or_create_potholes(sightings: Sequence[Sighting], alpha: float) -> None:
    for pass_sightings in split_into_passes(
        [sighting for sighting in sightings if sighting.latitude is not None]
    ):
        matches = match_sightings(pass_sightings)
        save_matches(dict(zip(pass_sightings, matches, strict=True)), alpha)
        refresh_potholes((pothole.pk for pothole in matches if pothole), alpha)
    _create_potholes([sighting for sighting in sightings if sighting.latitude is None], alpha)


def save_matches(matches: Mapping[Sighting, Pothole | None], alpha: float) -> None:
    """Attach each sighting to its match, or to a new pothole. The caller must refresh a match."""
    pothole_by_sighting = {sighting: pothole for sighting, pothole in matches.items() if pothole}
    update_sighting_column(
        "pothole_id", {sighting.pk: pothole.pk for sighting, pothole in pothole_by_sighting.items()}
    )
    for sighting, pothole in pothole_by_sighting.items():
        sighting.pothole = pothole
        reopen_if_changed(pothole, sighting)
    _create_potholes([sighting for sighting, match in matches.items() if not match], alpha)


def _create_potholes(sightings: list[Sighting], alpha: float) -> None:
    if not sightings:
        return
    potholes = [Pothole() for _ in sightings]
    for pothole, sighting in zip(potholes, sightings, strict=True):
        aggregate_sightings(pothole, [sighting], alpha)
    for pothole, sighting in zip(Pothole.objects.bulk_create(potholes), sightings, strict=True):
        sighting.pothole = pothole
    update_sighting_column(
        "pothole_id", {sighting.pk: sighting.pothole_id for sighting in sightings}
    )
    if located_ids := [pothole.pk for pothole in potholes if pothole.latitude is not None]:
        potholes_moved.send(Pothole, pothole_ids=located_ids)


def delete_unreviewed_sightings(sightings: QuerySet[Sighting]) -> None:
    """Delete `sightings`, except those of reviewed potholes, and the potholes left with none."""
    unreviewed = sightings.filter(pothole__reviewed=False)
    pothole_ids = list(unreviewed.values_list("pothole", flat=True).order_by().distinct())
    delete_sightings(sightings.exclude(pothole__reviewed=True))
    for batch in iter_batches(pothole_ids):
        Pothole.objects.filter(pk__in=batch, sightings=None).delete()
    refresh_potholes(pothole_ids, get_active_ensemble_config().alpha)


def find_simulated_potholes(survey: Survey) -> list[int]:
    """Return the ids of potholes whose only evidence is the simulated `survey`."""
    surveyed_potholes = Pothole.objects.filter(sightings__survey=survey, reported_on=None)
    other_sightings = Sighting.objects.exclude(survey=survey).exclude(survey__simulated=True)
    ids = list(
        surveyed_potholes.exclude(sightings__in=other_sightings)
        .values_list("pk", flat=True)
        .distinct()
    )
    merged_ids = ids
    while merged_ids:
        merged = Pothole.objects.filter(merged_into__in=merged_ids, sightings=None)
        merged_ids = list(merged.exclude(pk__in=ids).values_list("pk", flat=True))
        ids += merged_ids
    return ids


def _hide_simulated_potholes(survey: Survey) -> None:
    """Delete simulated sightings from reviewed potholes, and hide those with no other evidence."""
    simulated_ids = find_simulated_potholes(survey)
    if Pothole.objects.filter(pk__in=simulated_ids, status=Status.ORDERED).exists():
        raise InputError("Some of its simulated potholes are on a work order. Close that first.")
    affected = Pothole.objects.filter(Q(sightings__survey=survey) | Q(pk__in=simulated_ids))
    reviewed_ids = list(affected.filter(reviewed=True).values_list("pk", flat=True).distinct())
    delete_sightings(survey.sightings.filter(pothole__reviewed=True))
    for pk in reviewed_ids:
        simulated = pk in simulated_ids
        action = "Removed with its simulated survey" if simulated else "Simulated sighting removed"
        with open_change_set(
            ActionCode.REMOVE_SIMULATED, action, None, undoable=False
        ) as change_set:
            pothole = change_set.load_pothole(pk)
            if simulated:
                pothole.status, pothole.repaired_at = Status.HIDDEN, None
                # A claim record lists every reviewed pothole near its location, hidden or not.
                pothole.latitude = pothole.longitude = None
            if pothole.best_id is None:  # Its depth estimate came from a discarded sighting.
                discard_depth_samples(pothole)
                pothole.passes, pothole.depth_method = 0, ""
                pothole.depth_low_mm = pothole.depth_mm = pothole.depth_high_mm = None
                pothole.volume_litres = pothole.paper_depth_mm = pothole.shadow_depth_mm = None
                pothole.flat = pothole.holds_water = False
            if pothole.judged_id is None and pothole.status != Status.CANDIDATE:
                pothole.judged = pothole.sightings.last()


def delete_survey_sightings(survey: Survey) -> None:
    """Delete the sightings of `survey`, except those of reviewed potholes."""
    with lock_revision():
        if survey.simulated:
            _hide_simulated_potholes(survey)
        delete_unreviewed_sightings(survey.sightings.all())


@transaction.atomic
def delete_survey(survey: Survey) -> None:
    """Delete `survey`, its footage and its unreviewed candidates.

    Reviews, repairs and their thumbnails are kept.
    """
    try:
        survey.refresh_from_db(from_queryset=select_surveys_for_update())
    except Survey.DoesNotExist:
        return  # A concurrent request has already deleted it.
    logger.info("Survey %d: deleted.", survey.pk)
    survey.jobs.delete()
    if survey.sightings.exists():  # A dataset contains only frames that have a sighting.
        originals.invalidate_datasets(survey.created_at)
    survey_deleting.send(Survey, survey=survey)
    delete_survey_sightings(survey)
    uploads.discard_uploads(survey.files.all())
    survey.delete()
