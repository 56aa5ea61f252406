from django.db import migrations, models

UTC_LOG_PATTERN = r"\.(gpx|nmea|fit)$"


def flag_unverified_times(apps, schema_editor):
    """Flag the processed surveys, except those located only by logs whose format is always UTC."""
    database = schema_editor.connection.alias
    logs = apps.get_model("surveys", "SurveyFile").objects.using(database)
    logs = logs.filter(kind="track", state="used")
    surveys = apps.get_model("surveys", "Survey").objects.using(database)
    surveys.filter(simulated=False, recorded_at__isnull=False).filter(
        ~models.Q(pk__in=logs.values("survey"))
        | models.Q(pk__in=logs.exclude(name__iregex=UTC_LOG_PATTERN).values("survey"))
    ).update(has_unverified_time=True)


class Migration(migrations.Migration):
    dependencies = [("surveys", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="survey",
            name="vehicle",
            field=models.CharField(
                blank=True, help_text="One of a file’s `vehicles`, if it lists any.", max_length=400
            ),
        ),
        migrations.AddField(
            model_name="survey",
            name="has_unverified_time",
            field=models.BooleanField(
                default=False, help_text="Release 0.1.0 may have stored its local time as UTC."
            ),
        ),
        migrations.AddField(
            model_name="surveyfile",
            name="vehicles",
            field=models.JSONField(default=list, help_text="The vehicles that a GPS log offers."),
        ),
        migrations.RunPython(flag_unverified_times, migrations.RunPython.noop),
    ]
