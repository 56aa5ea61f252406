from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("potholes", "0003_sighting_view_scores")]

    operations = [
        migrations.AlterField(
            model_name="picture",
            name="image",
            field=models.FileField(db_index=True, upload_to=""),
        ),
        migrations.AlterField(
            model_name="sighting",
            name="depth_map",
            field=models.FileField(blank=True, db_index=True, upload_to=""),
        ),
    ]
