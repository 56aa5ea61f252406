import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


def build_id_field():
    return models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    dependencies = [
        ("roads", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RenameModel("Trace", "SegmentTrace"),
        migrations.CreateModel(
            name="Drive",
            fields=[
                ("id", build_id_field()),
                ("survey", models.OneToOneField(null=True, on_delete=models.SET_NULL, related_name="+", to="surveys.survey")),
                ("survey_number", models.BigIntegerField(help_text="The survey's id, also after its deletion.")),
                ("name", models.CharField(help_text="Applies once `survey` is deleted.", max_length=200)),
                ("simulated", models.BooleanField(default=False)),
                ("survey_deleted_at", models.DateTimeField(null=True)),
                ("withdrawn_at", models.DateTimeField(null=True)),
                ("withdrawn_by", models.ForeignKey(null=True, on_delete=models.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL)),
                ("withdrawal_reason", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="DeletedSighting",
            fields=[
                ("id", build_id_field()),
                ("drive", models.ForeignKey(on_delete=models.CASCADE, related_name="deleted_sightings", to="roads.drive")),
                ("pothole_number", models.BigIntegerField(help_text="The pothole may have been deleted too.")),
                ("street", models.CharField(blank=True, max_length=200)),
                ("latitude", models.FloatField()),
                ("longitude", models.FloatField()),
                ("seen_at", models.DateTimeField()),
                ("stored_at", models.DateTimeField()),
                ("area_m2", models.FloatField()),
                ("rough", models.BooleanField()),
                ("depth_low_mm", models.FloatField(null=True)),
                ("depth_high_mm", models.FloatField(null=True)),
                ("depth_method", models.CharField(blank=True, max_length=10)),
            ],
            options={"indexes": [models.Index(fields=["latitude", "longitude"], name="deleted_sighting_location")]},
        ),
        migrations.CreateModel(
            name="Trace",
            fields=[
                ("id", build_id_field()),
                ("drive", models.ForeignKey(on_delete=models.CASCADE, related_name="traces", to="roads.drive")),
                ("segment", models.OneToOneField(null=True, on_delete=models.SET_NULL, related_name="+", to="surveys.segment")),
                ("segment_index", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("superseded_at", models.DateTimeField(help_text="By processing the survey again.", null=True)),
                ("stretches", models.JSONField()),
                ("west", models.FloatField()),
                ("south", models.FloatField()),
                ("east", models.FloatField()),
                ("north", models.FloatField()),
                ("laid_on", models.UUIDField(help_text="A version of the network.", null=True)),
                ("laid", models.JSONField()),
            ],
        ),
    ]
