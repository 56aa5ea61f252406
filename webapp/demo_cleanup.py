"""Removal of the simulated survey that release 0.1.0's `--demo` stored with production data."""

from contextlib import suppress

from django.db import transaction

from inspection.errors import InputError
from webapp.crews import orders, plans
from webapp.crews.models import Plan, WorkOrder
from webapp.potholes.ingest import service
from webapp.potholes.ingest.service import find_simulated_potholes
from webapp.surveys import lifecycle
from webapp.surveys.models import CameraProfile, Survey

SIMULATED_FILES = ("simulated-drive.mp4", "simulated-drive.gpx")


@transaction.atomic
def remove_simulated_surveys() -> int:
    """Delete each simulated survey, preserving user data; return the number deleted."""
    surveys = list(Survey.objects.filter(simulated=True).select_for_update(no_key=True))
    for survey in surveys:
        user_survey = _move_user_files(survey)
        _unschedule_potholes(find_simulated_potholes(survey))
        service.delete_survey(survey)
        if user_survey:
            with suppress(InputError):  # An incomplete upload can be resumed on the survey page.
                lifecycle.start_survey(user_survey)
    if surveys:
        CameraProfile.objects.filter(name="Simulated camera", surveys=None).delete()
    return len(surveys)


def _move_user_files(survey: Survey) -> Survey | None:
    """Move files that users added to the simulated `survey`, and their sightings, to a new one."""
    user_files = survey.files.exclude(name__in=SIMULATED_FILES)
    if not user_files.exists():
        return None
    user_survey = Survey.objects.get(pk=survey.pk)  # Copies its processing options.
    user_survey.pk = user_survey.planning = user_survey.recorded_at = user_survey.finished_at = None
    user_survey.name = "Files added to the demo"
    user_survey.simulated = False
    user_survey.state = Survey.State.UPLOADING
    user_survey.message = ""
    user_survey.track = []
    user_survey.unusable = []
    user_survey.distance_m = 0
    user_survey.save()
    user_files.update(survey=user_survey)
    survey.sightings.exclude(file__in=SIMULATED_FILES).update(survey=user_survey)
    return user_survey


def _unschedule_potholes(pothole_ids: list[int]) -> None:
    """Remove the potholes from open work orders and draft plans, leaving the other stops."""
    open_orders = WorkOrder.objects.filter(tasks__pothole__in=pothole_ids, tasks__outcome="")
    for order in open_orders.distinct():
        orders.return_tasks(order, order.tasks.filter(pothole__in=pothole_ids), None)
    for plan in Plan.objects.filter(issued_at=None):
        if plan.state == Plan.State.DRAFT and set(plan.pothole_ids) & set(pothole_ids):
            plans.adjust_plan(plan, plan.version, plans.AdjustmentType.LEAVE_OUT, pothole_ids)
