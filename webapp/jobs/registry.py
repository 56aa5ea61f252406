"""The stored name of each job, and the function that currently implements it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from django.utils.module_loading import import_string

from webapp.core.permissions import ADMINS, EVERYONE, OFFICE, SURVEYORS, Roles


class JobName(StrEnum):
    """Values of `Job.function` and `Job.on_failure`. They are opaque, and must never change."""

    PLAN_SURVEY = "workers.surveys.plan"
    PROCESS_SEGMENT = "workers.surveys.examine_segment"
    PUBLISH_SURVEY = "surveys.publish"
    CLASSIFY_PHOTOS = "workers.screening.screen_photos"
    HANDLE_SURVEY_FAILURE = "webapp.surveys.lifecycle.job_failing"
    RESCORE_SIGHTINGS = "webapp.ranking.tuning.rescore"
    EXPORT_LIST = "webapp.reports.exporting.run"
    EXPORT_DATASET = "webapp.reports.dataset.run"
    PLAN_ROUTES = "webapp.crews.plans.run"
    SCAN_MAP_LAYERS = "webapp.roads.imports.look_inside"
    IMPORT_MAP_LAYER = "webapp.roads.imports.run"


@dataclass(frozen=True)
class Handler:
    import_path: str
    """Imported on use, so that the web app loads no worker code."""
    argument_keys: tuple[str, ...] = ()
    """The stored keys of `Job.arguments`, in the order of the parameters after the attempt."""
    owner_roles: Roles = EVERYONE
    """The roles with which the job's owner may view, retry and download it."""
    requires_owner: bool = True
    """Whether the job fails when its owner is deactivated or has none of `owner_roles`."""

    def load_function(self) -> Callable[..., Any]:
        function: Callable[..., Any] = import_string(self.import_path)
        return function

    def order_arguments(self, arguments: dict[str, Any]) -> list[Any]:
        """Return the values of `arguments` by position; raise ValueError if its keys differ."""
        if arguments.keys() != set(self.argument_keys):
            raise ValueError(
                f"Job arguments have keys {list(arguments)}; expected {list(self.argument_keys)}."
            )
        return [arguments[key] for key in self.argument_keys]


HANDLERS: dict[str, Handler] = {
    JobName.PLAN_SURVEY: Handler("workers.surveys.plan_survey", ("survey_id",)),
    JobName.PROCESS_SEGMENT: Handler("workers.surveys.run_segment_job", ("survey_id", "index")),
    JobName.PUBLISH_SURVEY: Handler("workers.surveys.publish_survey", ("survey_id",)),
    JobName.CLASSIFY_PHOTOS: Handler(
        "workers.classification.classify_photos", ("survey_id",), SURVEYORS
    ),
    JobName.HANDLE_SURVEY_FAILURE: Handler("webapp.surveys.lifecycle.handle_job_failure"),
    # The new settings are already active, so rescoring must finish for every user.
    JobName.RESCORE_SIGHTINGS: Handler(
        "webapp.potholes.ranked.tuning.run_rescoring_job", owner_roles=ADMINS, requires_owner=False
    ),
    JobName.EXPORT_LIST: Handler(
        "webapp.reports.exporting.run_export_job", ("query", "format", "crs"), OFFICE
    ),
    JobName.EXPORT_DATASET: Handler("webapp.reports.dataset.run_dataset_job", owner_roles=ADMINS),
    JobName.PLAN_ROUTES: Handler("webapp.crews.plans.run_planning_job", ("plan_id",)),
    JobName.SCAN_MAP_LAYERS: Handler("webapp.roads.imports.scan_layers", ("import_id",)),
    JobName.IMPORT_MAP_LAYER: Handler("webapp.roads.imports.run_import_job", ("import_id",)),
}
