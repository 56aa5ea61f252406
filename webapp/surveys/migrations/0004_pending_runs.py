import django.db.models.deletion
from django.db import migrations, models


def keep_deleted_cameras(apps, schema_editor):
    """Keep the calibration of each survey whose camera profile has been deleted."""
    surveys = apps.get_model("surveys", "Survey").objects.using(schema_editor.connection.alias)
    surveys.filter(camera_profile=None, mount__calibrated=True).update(
        kept_camera=models.F("mount")
    )


class Migration(migrations.Migration):
    dependencies = [
        ("jobs", "0002_file_deletion"),
        ("surveys", "0003_upload_metadata"),
    ]

    operations = [
        migrations.AddField(
            model_name="survey",
            name="kept_camera",
            field=models.JSONField(default=dict, help_text="The Camera of a deleted profile."),
        ),
        migrations.AddField(
            model_name="survey",
            name="kept_camera_name",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="survey",
            name="result_changes",
            field=models.JSONField(default=dict, help_text="What its last repeated run changed."),
        ),
        migrations.CreateModel(
            name="Replacement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "input_digest",
                    models.CharField(help_text="Of the planned files and settings.", max_length=64),
                ),
                (
                    "job",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="jobs.job",
                    ),
                ),
                (
                    "survey",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="surveys.survey",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PendingSegment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.PositiveIntegerField()),
                ("plan", models.JSONField(default=dict, help_text="The pipeline's own Segment.")),
                ("examined", models.JSONField(default=list, help_text="Empty until it is done.")),
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="jobs.job"
                    ),
                ),
                (
                    "replacement",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="segments",
                        to="surveys.replacement",
                    ),
                ),
            ],
            options={
                "ordering": ["replacement_id", "index"],
            },
        ),
        migrations.RunPython(keep_deleted_cameras, migrations.RunPython.noop),
    ]
