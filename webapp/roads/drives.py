"""Keep a survey's passes when the survey is deleted, and let an admin withdraw them."""

from django.db.models import F
from django.utils import timezone

from webapp.accounts.models import User
from webapp.core.exceptions import ConflictError
from webapp.potholes.models import Sighting
from webapp.roads.models import DeletedSighting, Drive
from webapp.surveys.models import Survey

ARCHIVED_SIGHTING_FIELDS = (
    *("latitude", "longitude", "seen_at", "stored_at", "area_m2", "rough"),
    *("depth_low_mm", "depth_high_mm", "depth_method"),
)


def archive_drive(survey: Survey) -> None:
    """Copy what the record of a location needs from `survey`, which is about to be deleted."""
    if (drive := Drive.objects.filter(survey=survey).first()) is None:
        return
    if drive.simulated:
        drive.delete()
        return
    drive.name, drive.survey_deleted_at = survey.name, timezone.now()
    drive.save(update_fields=["name", "survey_deleted_at"])
    sightings = survey.sightings.filter(
        pothole__reviewed=False, state=Sighting.State.CURRENT, latitude__isnull=False
    )
    rows = sightings.values(
        *ARCHIVED_SIGHTING_FIELDS, pothole_number=F("pothole"), street=F("pothole__street")
    )
    DeletedSighting.objects.bulk_create(
        (DeletedSighting(drive=drive, **row) for row in rows), batch_size=500
    )


def withdraw_drive(drive: Drive, user: User, reason: str) -> None:
    """Stop counting the passes of `drive`. They stay on record, with `user` and `reason`."""
    is_updated = Drive.objects.filter(pk=drive.pk, withdrawn_at=None).update(
        withdrawn_at=timezone.now(), withdrawn_by=user, withdrawal_reason=reason
    )
    drive.refresh_from_db()
    if not is_updated and (drive.withdrawn_by, drive.withdrawal_reason) != (user, reason):
        raise ConflictError(f"{drive.withdrawn_by} has already withdrawn these passes.")
