from django.db import migrations, models


def keep_candidate_deadlines(apps, schema_editor):
    potholes = apps.get_model("potholes", "Pothole").objects
    potholes.filter(status="candidate").update(keeps_class_deadline=True)


class Migration(migrations.Migration):
    dependencies = [("potholes", "0007_evidence_from_audit_log")]

    operations = [
        migrations.AddField(
            model_name="pothole",
            name="keeps_class_deadline",
            field=models.BooleanField(
                default=False,
                help_text="It was a candidate before “inspect first” had its own deadline.",
            ),
        ),
        migrations.RunPython(keep_candidate_deadlines, migrations.RunPython.noop),
    ]
