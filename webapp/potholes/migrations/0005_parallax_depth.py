from django.db import migrations, models

MODEL_NAMES = ("pothole", "sighting")


def copy_shadow_depths(apps, schema_editor):
    """Fill `shadow_depth_mm` from the stored depths that the shadow or wall method gave."""
    for model_name in MODEL_NAMES:
        rows = apps.get_model("potholes", model_name).objects.using(schema_editor.connection.alias)
        rows.filter(depth_method__in=("shadow", "wall")).update(
            shadow_depth_mm=models.F("depth_mm")
        )


def build_fields():
    return {
        "shadow_depth_mm": models.FloatField(
            null=True, help_text="From the shadow or far wall alone."
        ),
        "flat": models.BooleanField(
            default=False, help_text="Parallax shows it level with the road."
        ),
        "holds_water": models.BooleanField(
            default=False, help_text="If so, no method gives a depth."
        ),
    }


class Migration(migrations.Migration):
    dependencies = [("potholes", "0004_file_key_indexes")]

    operations = [
        *(
            migrations.AddField(model_name=model_name, name=name, field=field)
            for model_name in MODEL_NAMES
            for name, field in build_fields().items()
        ),
        migrations.RunPython(copy_shadow_depths, migrations.RunPython.noop),
    ]
