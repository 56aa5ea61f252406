import uuid
from importlib import import_module

import pytest
from django.apps import apps

from webapp.potholes.models import ActionCode, Change, Pothole

EXPECTED_CODES = {
    "Confirmed": ActionCode.CONFIRM,
    "Rejected as shadow": ActionCode.REJECT,
    "Returned to review": ActionCode.RETURN_TO_REVIEW,
    "Ordered": ActionCode.ORDER,
    "Taken off its work order": ActionCode.REMOVE_FROM_ORDER,
    "Made safe": ActionCode.MAKE_SAFE,
    "Repaired": ActionCode.REPAIR,
    "Not found by the crew": ActionCode.REPORT_NOT_FOUND,
    "Merged": ActionCode.MERGE,
    "Split": ActionCode.SPLIT,
    "Moved the pin, changed the note": ActionCode.CORRECT,
    "Added on the map": ActionCode.ADD_ON_MAP,
    "Added from a frame": ActionCode.ADD_FROM_FRAME,
    "Removed with its simulated survey": ActionCode.REMOVE_SIMULATED,
    "Undid: Merged": ActionCode.UNDO,
}


@pytest.mark.django_db
def test_migration_derives_action_code_from_released_text():
    migration = import_module("webapp.potholes.migrations.0002_change_action_code")
    default_code = migration.Migration.operations[0].field.default
    pothole = Pothole.objects.create(area_m2=1, length_m=1, width_m=1)
    values = {"batch": uuid.uuid4(), "version": 1, "before": {}, "after": {}}
    for action in EXPECTED_CODES:
        pothole.changes.create(action=action, action_code=default_code, **values)
    migration.fill_action_codes(apps, None)
    assert dict(Change.objects.values_list("action", "action_code")) == EXPECTED_CODES
