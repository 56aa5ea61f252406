from django.db import migrations, models
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce, Least


def set_opening_times(apps, schema_editor):
    """Take the first sighting or report from the day on which each deadline starts."""

    def select_first_time(rows, field, day_field):
        rows = rows.filter(pothole=OuterRef("pk"), **{f"{field}__date__gte": OuterRef(day_field)})
        return Subquery(rows.order_by(field).values(field)[:1])

    potholes = apps.get_model("potholes", "Pothole").objects
    sightings = apps.get_model("potholes", "Sighting").objects.exclude(state="replaced")
    reports = apps.get_model("potholes", "EvidenceEntry").objects.filter(kind="report")
    for day_field, rows in (
        ("first_found", potholes.filter(found_again=None)),
        ("found_again", potholes.exclude(found_again=None)),
    ):
        rows.update(opened_at=select_first_time(sightings, "seen_at", day_field))
        reported_at = select_first_time(reports, "at", day_field)
        rows.exclude(reported_on=None).update(
            opened_at=Least(
                Coalesce(F("opened_at"), reported_at), Coalesce(reported_at, F("opened_at"))
            )
        )


class Migration(migrations.Migration):
    dependencies = [("potholes", "0010_rescoring")]

    operations = [
        migrations.AddField(
            model_name="pothole",
            name="opened_at",
            field=models.DateTimeField(
                help_text="A deadline in hours counts from here.", null=True
            ),
        ),
        migrations.RunPython(set_opening_times, migrations.RunPython.noop),
    ]
