from django.db import migrations


def copy_traces(apps, schema_editor):
    Drive, Trace = apps.get_model("roads", "Drive"), apps.get_model("roads", "Trace")
    copied_fields = ("created_at", "stretches", "west", "south", "east", "north", "laid_on", "laid")
    old_traces = apps.get_model("roads", "SegmentTrace").objects
    surveys = apps.get_model("surveys", "Survey").objects
    for survey in surveys.filter(pk__in=old_traces.values("segment__survey")).order_by("pk").only("name", "simulated"):
        drive = Drive.objects.create(
            survey=survey, survey_number=survey.pk, name=survey.name, simulated=survey.simulated
        )
        rows = old_traces.filter(segment__survey=survey).order_by("pk")
        traces = [
            Trace(drive=drive, segment_index=row.pop("segment__index"), **row)
            for row in rows.values("segment_id", "segment__index", *copied_fields)
        ]
        Trace.objects.bulk_create(traces, batch_size=50)


class Migration(migrations.Migration):
    dependencies = [("roads", "0002_lasting_passes")]

    operations = [
        migrations.RunPython(copy_traces, migrations.RunPython.noop),
        migrations.DeleteModel("SegmentTrace"),
    ]
