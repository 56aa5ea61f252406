from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("potholes", "0008_keeps_class_deadline"),
    ]

    operations = [
        migrations.AlterField(
            model_name="sighting",
            name="state",
            field=models.CharField(
                choices=[
                    ("current", "Current"),
                    ("pending", "Found by a run that is not complete"),
                    ("stale", "From before its survey was processed again"),
                    ("replaced", "Found again in the same footage"),
                ],
                default="current",
                max_length=10,
            ),
        ),
    ]
