
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('potholes', '0005_parallax_depth'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='change',
            name='records_after',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='change',
            name='records_before',
            field=models.JSONField(default=dict, help_text='Entry and repair ids, if changed.'),
        ),
        migrations.AddField(
            model_name='pothole',
            name='severity_override',
            field=models.CharField(blank=True, help_text='Set by a reviewer.', max_length=5),
        ),
        migrations.CreateModel(
            name='EvidenceEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now, help_text='When it was observed or done.')),
                ('recorded_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('batch', models.UUIDField(help_text='That of the change that recorded it.')),
                ('withdrawn_at', models.DateTimeField(null=True)),
                ('sighting_ids', models.JSONField(default=list, help_text='The sightings that it describes.')),
                ('includes_report', models.BooleanField(default=False, help_text='It also describes a report, so a split never moves it.')),
                ('kind', models.CharField(choices=[('report', 'Added on the map'), ('location', 'Pin'), ('size', 'Size'), ('outline', 'Outline'), ('tape', 'Tape depth'), ('severity', 'Severity'), ('note', 'Note'), ('merge', 'Merge'), ('reopening', 'Changed after its rejection')], max_length=10)),
                ('values', models.JSONField(default=dict, help_text="By the name of the pothole's field.")),
                ('replaced_ids', models.JSONField(default=list, help_text='Entries that it overrides while they share its pothole.')),
                ('picture', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='potholes.picture')),
                ('pothole', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='potholes.pothole')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['at', 'id'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Repair',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now, help_text='When it was observed or done.')),
                ('recorded_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('batch', models.UUIDField(help_text='That of the change that recorded it.')),
                ('withdrawn_at', models.DateTimeField(null=True)),
                ('sighting_ids', models.JSONField(default=list, help_text='The sightings that it describes.')),
                ('includes_report', models.BooleanField(default=False, help_text='It also describes a report, so a split never moves it.')),
                ('opened_on', models.DateField(help_text='The day that its deadline counted from.')),
                ('due_at', models.DateTimeField(help_text='Null if it had no deadline.', null=True)),
                ('severity', models.CharField(max_length=5)),
                ('area_m2', models.FloatField()),
                ('length_m', models.FloatField()),
                ('width_m', models.FloatField()),
                ('depth_mm', models.FloatField(null=True)),
                ('pothole', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='repairs', to='potholes.pothole')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['at', 'id'],
                'abstract': False,
                'indexes': [models.Index(fields=['at'], name='potholes_re_at_c67bdd_idx')],
            },
        ),
    ]
