from django.db import migrations, models

import webapp.ranking.models


def convert_response_days(apps, schema_editor):
    for policy in apps.get_model("ranking", "Policy").objects.all():
        # A candidate of unknown depth could be High, so inspecting it takes High's time.
        days_by_class = policy.response_days | {"inspect": policy.response_days.get("H")}
        policy.response_times = {
            "": {
                key: {"amount": days, "unit": "days"}
                for key, days in days_by_class.items()
                if days is not None
            }
        }
        policy.save(update_fields=["response_times"])


class Migration(migrations.Migration):
    dependencies = [("ranking", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="policy",
            name="response_times",
            field=models.JSONField(
                default=webapp.ranking.models.build_default_response_times,
                help_text="By road class, then by deadline class.",
            ),
        ),
        migrations.AddField(
            model_name="policy",
            name="calendar",
            field=models.JSONField(default=dict, help_text="Empty for Monday to Friday."),
        ),
        migrations.RunPython(convert_response_days, migrations.RunPython.noop),
    ]
