"""Assign candidates to reviewers."""

from collections.abc import Sequence
from datetime import timedelta

import numpy as np
from django.db import transaction
from django.utils import timezone

from webapp.accounts.models import User
from webapp.potholes.models import Claim, Pothole

CLAIM_DURATION = timedelta(minutes=3)


@transaction.atomic
def claim_candidates(
    user: User, candidate_ids: np.ndarray, excluded_ids: Sequence[int], count: int
) -> list[int]:
    """Claim and return the first `count` of `candidate_ids` that are not in `excluded_ids`.

    Candidates that another user has claimed come last, so that edit conflicts are rare.
    """
    now = timezone.now()
    Claim.objects.filter(until__lt=now).delete()
    claimed_ids = list(Claim.objects.exclude(user=user).values_list("pk", flat=True))
    eligible_ids = candidate_ids[~np.isin(candidate_ids, excluded_ids)][: count + len(claimed_ids)]
    selected_ids = eligible_ids[np.argsort(np.isin(eligible_ids, claimed_ids), kind="stable")][
        :count
    ].tolist()
    Claim.objects.bulk_create(
        [
            Claim(pothole_id=pk, user=user, until=now + CLAIM_DURATION)
            for pk in Pothole.objects.filter(pk__in=selected_ids).values_list("pk", flat=True)
        ],
        ignore_conflicts=True,
    )
    return list(selected_ids)
