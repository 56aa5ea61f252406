from django.db import migrations, models

from webapp.surveys.examination import record_examination


def record_examinations(apps, schema_editor):
    surveys = apps.get_model("surveys", "Survey").objects.only("state")
    stopped = surveys.filter(state__in=("cancelled", "failed"))
    for survey in stopped | surveys.filter(state="done", unusable__0__isnull=False):
        record_examination(survey)


class Migration(migrations.Migration):
    dependencies = [("surveys", "0004_pending_runs")]

    operations = [
        migrations.AddField(
            model_name="surveyfile",
            name="examination",
            field=models.CharField(
                blank=True,
                choices=[
                    ("unexamined", "Not examined"),
                    ("partial", "Partly examined"),
                    ("unusable", "Unusable"),
                ],
                help_text="Set if processing fell short.",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="surveyfile",
            name="examination_message",
            field=models.TextField(blank=True),
        ),
        migrations.RunPython(record_examinations, migrations.RunPython.noop),
    ]
