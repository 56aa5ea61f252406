import django.core.validators
import django.db.models.deletion
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('jobs', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='CameraProfile',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, unique=True, verbose_name='vehicle or camera')),
                ('height_m', models.FloatField(default=1.4, verbose_name='height above the road (m)')),
                ('pitch_deg', models.FloatField(default=12.0, verbose_name='tilt below the horizon (°)')),
                ('hfov_deg', models.FloatField(default=80.0, verbose_name='horizontal field of view (°)')),
                ('roll_deg', models.FloatField(default=0, verbose_name='sideways tilt (°)')),
                ('yaw_deg', models.FloatField(default=0, verbose_name='turn to the right (°)')),
                ('barrel', models.FloatField(default=0, verbose_name='lens distortion (0 for none)')),
                ('bonnet_line', models.FloatField(default=1, verbose_name='share of the picture above the bonnet')),
                ('road_centre_m', models.FloatField(default=0, verbose_name='road centre (m to the right)')),
                ('left_edge_m', models.FloatField(blank=True, null=True, verbose_name='left edge (m to the right)')),
                ('right_edge_m', models.FloatField(blank=True, null=True, verbose_name='right edge (m to the right)')),
                ('calibrated', models.BooleanField(default=False, help_text='If not, sizes are marked as rough.', verbose_name='these figures are measured')),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='Processing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('yolo_model', models.CharField(blank=True, max_length=255, verbose_name='YOLOv9 model')),
                ('mask_rcnn_model', models.CharField(blank=True, max_length=255, verbose_name='Mask R-CNN model')),
                ('stereo_model', models.CharField(blank=True, max_length=255)),
                ('keep_originals_days', models.PositiveSmallIntegerField(blank=True, help_text='Counted from the end of processing. Empty keeps it for good. Potholes keep their pictures either way.', null=True, validators=[django.core.validators.MinValueValidator(1)], verbose_name='keep original footage for (days)')),
            ],
        ),
        migrations.CreateModel(
            name='Survey',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('simulated', models.BooleanField(default=False)),
                ('thorough', models.BooleanField(default=False, help_text='Both models on a frame every metre. Several times slower.')),
                ('clock_offset_s', models.FloatField(default=0, help_text='Added to the camera’s clock. If pins fall short of their potholes, raise it.', validators=[django.core.validators.MinValueValidator(-172800), django.core.validators.MaxValueValidator(172800)], verbose_name='clock offset (s)')),
                ('time_scale', models.FloatField(blank=True, help_text='Real seconds for each second played, if the video does not say.', null=True, validators=[django.core.validators.MinValueValidator(0.001), django.core.validators.MaxValueValidator(1000)], verbose_name='time-lapse factor')),
                ('stereo_focal_px', models.FloatField(blank=True, help_text='For rectified stereo pictures that have no calibration file.', null=True, validators=[django.core.validators.MinValueValidator(50), django.core.validators.MaxValueValidator(50000)], verbose_name='stereo focal length (px)')),
                ('stereo_baseline_mm', models.FloatField(blank=True, help_text='Between the two cameras.', null=True, validators=[django.core.validators.MinValueValidator(10), django.core.validators.MaxValueValidator(3000)], verbose_name='stereo baseline (mm)')),
                ('mount', models.JSONField(default=dict, help_text='The Camera that it was processed with.')),
                ('state', models.CharField(choices=[('uploading', 'Uploading'), ('reading', 'Reading the files'), ('running', 'Finding potholes'), ('done', 'Done'), ('failed', 'Failed'), ('cancelled', 'Cancelled')], default='uploading', max_length=10)),
                ('message', models.TextField(blank=True, help_text='Why it failed.')),
                ('models_used', models.JSONField(default=dict, help_text='Folder names; none for the shipped.')),
                ('started_at', models.DateTimeField(null=True)),
                ('finished_at', models.DateTimeField(null=True)),
                ('recorded_at', models.DateTimeField(help_text='The time of its first picture.', null=True)),
                ('distance_m', models.FloatField(default=0)),
                ('track', models.JSONField(default=list, help_text='Lines of [longitude, latitude].')),
                ('unusable', models.JSONField(default=list, help_text='Stretches that could not be examined.')),
                ('camera_profile', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='surveys', to='surveys.cameraprofile')),
                ('created_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('planning', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='jobs.job')),
            ],
            options={
                'ordering': ['-id'],
            },
        ),
        migrations.CreateModel(
            name='Segment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('index', models.PositiveIntegerField()),
                ('plan', models.JSONField(default=dict, help_text="The pipeline's own Segment.")),
                ('examined', models.JSONField(default=list, help_text='Empty until it is done.')),
                ('job', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='segment', to='jobs.job')),
                ('survey', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='segments', to='surveys.survey')),
            ],
            options={
                'ordering': ['survey_id', 'index'],
                'constraints': [models.UniqueConstraint(fields=('survey', 'index'), name='one_segment_each')],
            },
        ),
        migrations.CreateModel(
            name='SurveyFile',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=400)),
                ('size', models.PositiveBigIntegerField()),
                ('received', models.PositiveBigIntegerField(default=0)),
                ('source', models.CharField(blank=True, help_text="The sender's key, to resume.", max_length=600)),
                ('digest', models.CharField(blank=True, db_index=True, max_length=64)),
                ('original', models.FileField(blank=True, db_index=True, help_text='Empty once removed.', upload_to='')),
                ('touched_at', models.DateTimeField(auto_now=True)),
                ('state', models.CharField(choices=[('uploading', 'Uploading'), ('received', 'Received'), ('used', 'Used'), ('duplicate', 'Duplicate'), ('skipped', 'Not needed'), ('refused', 'Not used'), ('needs an answer', 'Needs an answer')], default='uploading', max_length=20)),
                ('message', models.TextField(blank=True)),
                ('kind', models.CharField(blank=True, help_text='video, photo or track.', max_length=10)),
                ('unreadable', models.BooleanField(default=False, help_text='Reading it crashes or hangs.')),
                ('duration_s', models.FloatField(null=True)),
                ('choices', models.JSONField(default=list, help_text='When it may have started: label and start.')),
                ('starts_at', models.DateTimeField(help_text='The answer to that question.', null=True)),
                ('survey', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='files', to='surveys.survey')),
            ],
            options={
                'ordering': ['name'],
                'indexes': [models.Index(fields=['state', 'touched_at'], name='surveys_sur_state_1a4536_idx')],
                'constraints': [models.UniqueConstraint(fields=('survey', 'name'), name='one_file_a_name')],
            },
        ),
    ]
