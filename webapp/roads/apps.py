"""App configuration: connect the signals of the potholes app to this app."""

from collections.abc import Sequence
from typing import Any

from django.apps import AppConfig

from webapp.potholes.signals import potholes_moved, survey_deleting


def handle_potholes_moved(pothole_ids: Sequence[int], **kwargs: Any) -> None:
    # Django imports this module before models can be imported.
    from webapp.roads.attribution import assign_road_attributes

    assign_road_attributes(pothole_ids)


def handle_survey_deleting(survey: Any, **kwargs: Any) -> None:
    from webapp.roads.drives import archive_drive

    archive_drive(survey)


class RoadsConfig(AppConfig):
    name = "webapp.roads"

    def ready(self) -> None:
        potholes_moved.connect(handle_potholes_moved)
        survey_deleting.connect(handle_survey_deleting)
