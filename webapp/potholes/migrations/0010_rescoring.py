from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("potholes", "0009_pending_runs"),
        ("surveys", "0004_pending_runs"),
    ]

    operations = [
        migrations.AddField(
            model_name="ledger",
            name="rescoring",
            field=models.JSONField(default=dict, help_text="The rescoring job's checkpoint."),
        ),
        migrations.AddIndex(
            model_name="sighting",
            index=models.Index(
                fields=["pothole", "seen_at"], name="potholes_si_pothole_bf2b79_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="sighting",
            index=models.Index(fields=["survey", "pothole"], name="potholes_si_survey__8b59c3_idx"),
        ),
    ]
