from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("roads", "0003_copy_traces")]

    operations = [
        migrations.AddField(
            model_name="roadclass",
            name="inspection_interval_days",
            field=models.PositiveSmallIntegerField(
                blank=True,
                null=True,
                validators=[MinValueValidator(1), MaxValueValidator(3650)],
                verbose_name="inspect every (days)",
            ),
        ),
    ]
