"""Keep a pothole's repair history in step with its status."""

import uuid
from copy import copy

from django.utils import timezone
from django.utils.timezone import localdate

from webapp.accounts.models import User
from webapp.potholes.assessment import assess_pothole, compute_due_time
from webapp.potholes.evidence import Episode, Records
from webapp.potholes.models import Pothole, Repair
from webapp.potholes.review.records import build_subject, get_current_sightings
from webapp.ranking.selectors import get_active_policy


def record_repair(pothole: Pothole, prior_status: str, user: User | None, batch: uuid.UUID) -> None:
    """Store the repair at `pothole.repaired_at`, with the size and deadline that applied to it."""
    assert pothole.repaired_at is not None
    policy = get_active_policy()
    open_pothole = copy(pothole)
    open_pothole.status = prior_status
    assessment = assess_pothole(open_pothole, policy)
    opened_on = pothole.found_again or pothole.first_found
    Repair.objects.create(
        **build_subject(pothole, pothole.repaired_at),
        user=user,
        batch=batch,
        opened_on=min(opened_on, localdate(pothole.repaired_at)),
        due_at=compute_due_time(pothole, assessment, policy),
        severity=assessment.severity,
        area_m2=pothole.area_m2,
        length_m=pothole.length_m,
        width_m=pothole.width_m,
        depth_mm=assessment.depth_mm,
    )


def withdraw_latest_repairs(pothole: Pothole) -> None:
    """Withdraw the repairs that closed `pothole`. Those before it last recurred stay valid."""
    episode = Episode.select(
        get_current_sightings(pothole), Records.load(pothole), is_repaired=True
    )
    repairs = pothole.repairs.filter(withdrawn_at=None)
    if episode.start:
        repairs = repairs.filter(at__gt=episode.start)
    repairs.update(withdrawn_at=timezone.now())
