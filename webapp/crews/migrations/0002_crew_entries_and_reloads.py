import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('crews', '0001_initial'),
        ('potholes', '0007_evidence_from_audit_log'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='plan',
            name='currency',
            field=models.CharField(blank=True, help_text='That of its rates.', max_length=5),
        ),
        migrations.AddField(
            model_name='plan',
            name='reloads',
            field=models.BooleanField(default=True, verbose_name='trucks may reload at the depot'),
        ),
        migrations.AddField(
            model_name='task',
            name='repair',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='potholes.repair'),
        ),
        migrations.AddField(
            model_name='worksettings',
            name='reload_minutes',
            field=models.FloatField(default=20, help_text='At the depot, without the driving.', validators=[django.core.validators.MinValueValidator(0), django.core.validators.MaxValueValidator(240)], verbose_name='minutes to reload'),
        ),
        migrations.AlterField(
            model_name='worksettings',
            name='currency',
            field=models.CharField(blank=True, default='USD', help_text='Such as £, $ or EUR.', max_length=5),
        ),
        migrations.CreateModel(
            name='CrewEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(help_text='Sending the same key again changes nothing.', max_length=64)),
                ('author_unknown', models.BooleanField(default=False, help_text='Release 0.1.0 stored it on the phone, without its user.')),
                ('received_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('outcome', models.CharField(choices=[('repaired', 'Repaired'), ('made_safe', 'Made safe'), ('not_found', 'Not found'), ('found', 'Found')], max_length=10)),
                ('done_at', models.DateTimeField()),
                ('done_on', models.DateField(help_text='Set if the date was typed.', null=True)),
                ('tape_depth_mm', models.FloatField(null=True)),
                ('note', models.TextField(blank=True)),
                ('photo', models.FileField(blank=True, upload_to='')),
                ('latitude', models.FloatField(null=True)),
                ('longitude', models.FloatField(null=True)),
                ('length_m', models.FloatField(null=True)),
                ('width_m', models.FloatField(null=True)),
                ('state', models.CharField(choices=[('applied', 'Recorded'), ('pending', 'With the office'), ('dismissed', 'Dismissed by the office')], db_index=True, default='applied', max_length=10)),
                ('conflict', models.TextField(blank=True, help_text='Why the office had to decide.')),
                ('decided_at', models.DateTimeField(null=True)),
                ('batch', models.UUIDField(db_index=True, help_text="That of its outcome's change.", null=True)),
                ('decided_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('order', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='entries', to='crews.workorder')),
                ('pothole', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='crew_entries', to='potholes.pothole')),
                ('repair', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='potholes.repair')),
                ('sender', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('task', models.ForeignKey(help_text='Null if it is extra.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='entries', to='crews.task')),
            ],
            options={
                'ordering': ['id'],
                'constraints': [models.UniqueConstraint(fields=('sender', 'key'), name='unique_entry_sender_key')],
            },
        ),
    ]
