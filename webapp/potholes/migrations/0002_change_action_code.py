from django.db import migrations, models

CODES_BY_ACTION = {
    "Confirmed": "confirm",
    "Returned to review": "return_to_review",
    "Ordered": "order",
    "Taken off its work order": "remove_from_order",
    "Made safe": "make_safe",
    "Repaired": "repair",
    "Not found by the crew": "report_not_found",
    "Merged": "merge",
    "Split": "split",
    "Added on the map": "add_on_map",
    "Added from a frame": "add_from_frame",
    "Removed with its simulated survey": "remove_simulated",
}
CODES_BY_PREFIX = {"Rejected": "reject", "Undid": "undo"}


def fill_action_codes(apps, schema_editor):
    """Derive each code from the display text. Any other text lists corrections, the default."""
    changes = apps.get_model("potholes", "Change").objects
    for action, code in CODES_BY_ACTION.items():
        changes.filter(action=action).update(action_code=code)
    for prefix, code in CODES_BY_PREFIX.items():
        changes.filter(action__startswith=prefix).update(action_code=code)


class Migration(migrations.Migration):
    dependencies = [("potholes", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="change",
            name="action_code",
            field=models.CharField(default="correct", max_length=20),
            preserve_default=False,
        ),
        migrations.RunPython(fill_action_codes, migrations.RunPython.noop),
    ]
