from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('potholes', '0002_change_action_code'),
    ]

    operations = [
        migrations.AddField(
            model_name='sighting',
            name='view_scores',
            field=models.JSONField(default=list, help_text="Each view's scores and weight. Empty if the above is the only one."),
        ),
    ]
