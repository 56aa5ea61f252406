from inspect import signature

import pytest

from webapp.jobs.registry import HANDLERS, JobName

RELEASED_ARGUMENT_KEYS = {
    "workers.surveys.plan": ("survey_id",),
    "workers.surveys.examine_segment": ("survey_id", "index"),
    "workers.screening.screen_photos": ("survey_id",),
    "webapp.surveys.lifecycle.job_failing": (),
    "webapp.ranking.tuning.rescore": (),
    "webapp.reports.exporting.run": ("query", "format", "crs"),
    "webapp.reports.dataset.run": (),
    "webapp.crews.plans.run": ("plan_id",),
    "webapp.roads.imports.look_inside": ("import_id",),
    "webapp.roads.imports.run": ("import_id",),
}


def test_registry_keeps_released_names_and_argument_keys():
    actual = {name: HANDLERS[name].argument_keys for name in RELEASED_ARGUMENT_KEYS}
    assert actual == RELEASED_ARGUMENT_KEYS


@pytest.mark.parametrize("name", JobName)
def test_handler_resolves_to_function_with_matching_parameter_count(name):
    handler = HANDLERS[name]
    # A failure hook takes the job and a file name; any other handler takes the attempt first.
    leading_count = 2 if name == JobName.HANDLE_SURVEY_FAILURE else 1
    parameters = signature(handler.load_function()).parameters
    assert len(parameters) == leading_count + len(handler.argument_keys)


def test_order_arguments_follows_registered_order():
    handler = HANDLERS[JobName.PROCESS_SEGMENT]
    assert handler.order_arguments({"index": 3, "survey_id": 7}) == [7, 3]


@pytest.mark.parametrize("arguments", [{}, {"survey_id": 7, "index": 3}])
def test_order_arguments_rejects_missing_or_unknown_key(arguments):
    with pytest.raises(ValueError, match=r"expected \['survey_id'\]"):
        HANDLERS[JobName.PLAN_SURVEY].order_arguments(arguments)
