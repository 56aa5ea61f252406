"""Create and activate versions of the weights. None of this runs the models."""

from typing import Any

from django.db import transaction

from webapp.accounts.models import User
from webapp.jobs.models import Job
from webapp.jobs.queue import enqueue_job
from webapp.jobs.registry import JobName
from webapp.ranking.models import WeightVersion
from webapp.ranking.selectors import get_active_weights

VERSIONED_FIELDS = ("weights", "bounds", "alpha", "pairing_iou", "ensemble")


def build_proposed_version(**changes: Any) -> WeightVersion:
    """Return an unsaved copy of the active version with `changes` applied."""
    active_version = get_active_weights()
    version = WeightVersion(
        **{name: getattr(active_version, name) for name in VERSIONED_FIELDS} | changes
    )
    version.weights = version.weighting.normalized_weights
    return version


@transaction.atomic
def activate_version(version: WeightVersion, user: User) -> Job | None:
    """Save `version` as the active one, and return the rescoring job if one is needed.

    Weights apply immediately; a changed ensemble config is applied by the job. If `version`
    repeats the active one, as a resent request does, it takes that one's identity instead.
    """
    previous_version = get_active_weights()
    if previous_version.pk and all(
        getattr(version, name) == getattr(previous_version, name)
        for name in ("name", *VERSIONED_FIELDS)
    ):
        version.pk = previous_version.pk
        version.refresh_from_db()
        return None
    if previous_version.pk is None:
        previous_version.save()  # Store the defaults, so that they can be restored.
    version.created_by = user
    version.save()
    if version.ensemble_config == previous_version.ensemble_config:
        return None
    return enqueue_job(JobName.RESCORE_SIGHTINGS, f"Applying “{version}”", owner=user)


def copy_version(version: WeightVersion) -> WeightVersion:
    name = f"{version.name.removesuffix(' (restored)')[:100]} (restored)"
    return WeightVersion(
        name=name, **{field: getattr(version, field) for field in VERSIONED_FIELDS}
    )
