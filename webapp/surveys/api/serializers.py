"""Serializers for surveys, survey files and camera profiles."""

from typing import Any

from django.urls import reverse
from django.utils import timezone
from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from inspection.geometry.camera import CAMERA_PRESETS, Camera
from inspection.serialization import get_keys, to_dict
from webapp.core.api import FiniteFloatField
from webapp.surveys.models import CameraProfile, Survey, SurveyFile
from webapp.surveys.progress import compute_progress
from webapp.surveys.results import UnusableInterval

CAMERA_FIELDS = list(get_keys(Camera))


@extend_schema_serializer(component_name="Progress")
class ProgressSerializer(serializers.Serializer):
    done = serializers.IntegerField()
    total = serializers.IntegerField(help_text="Pictures to examine; 0 until the files are read.")
    seconds_left = serializers.IntegerField(allow_null=True)
    no_worker = serializers.BooleanField()
    outage = serializers.CharField(help_text="What it is waiting for; usually empty.")


@extend_schema_serializer(component_name="Survey")
class SurveySerializer(serializers.ModelSerializer):
    created_by: serializers.StringRelatedField = serializers.StringRelatedField(allow_null=True)
    stereo_baseline_mm = FiniteFloatField(
        10, 3000, required=False, allow_null=True, help_text="Between the two cameras."
    )

    class Meta:
        model = Survey
        read_only_fields = [
            "state",
            "message",
            "simulated",
            "created_at",
            "recorded_at",
            "has_unverified_time",
            "finished_at",
            "distance_m",
        ]
        fields = [
            "id",
            "name",
            "camera_profile",
            "thorough",
            "clock_offset_s",
            "time_scale",
            "vehicle",
            "stereo_focal_px",
            "stereo_baseline_mm",
            "created_by",
            *read_only_fields,
        ]
        extra_kwargs = {"name": {"required": False, "allow_blank": True}}

    def create(self, validated_data: dict[str, Any]) -> Survey:
        name = (
            validated_data.pop("name", "") or f"Upload of {timezone.localtime():%-d %B %Y, %H:%M}"
        )
        return super().create(validated_data | {"name": name})

    def update(self, survey: Survey, validated_data: dict[str, Any]) -> Survey:
        """Update only the submitted fields, since a worker may be writing the others."""
        validated_data["name"] = validated_data.get("name") or survey.name
        Survey.objects.filter(pk=survey.pk).update(**validated_data)
        survey.refresh_from_db()
        return survey


@extend_schema_serializer(component_name="SurveyDetail")
class SurveyDetailSerializer(SurveySerializer):
    progress = serializers.SerializerMethodField()
    unusable = serializers.SerializerMethodField()
    result_changes = serializers.DictField(
        child=serializers.JSONField(),
        read_only=True,
        help_text="Counts of the potholes that processing again changed; empty after one run.",
    )

    class Meta(SurveySerializer.Meta):
        fields = [*SurveySerializer.Meta.fields, "progress", "unusable", "result_changes"]

    @extend_schema_field(ProgressSerializer)
    def get_progress(self, survey: Survey) -> dict[str, Any]:
        return to_dict(compute_progress(survey))

    def get_unusable(self, survey: Survey) -> list[UnusableInterval]:
        return list(survey.unusable)


@extend_schema_serializer(component_name="File")
class FileSerializer(serializers.ModelSerializer):
    upload = serializers.SerializerMethodField(help_text="Its tus address.")

    class Meta:
        model = SurveyFile
        fields = [
            "id",
            "name",
            "size",
            "received",
            "state",
            "message",
            "examination",
            "examination_message",
            "kind",
            "duration_s",
            "choices",
            "starts_at",
            "vehicles",
            "source",
            "upload",
        ]

    def get_upload(self, file: SurveyFile) -> str:
        return str(reverse("api:upload", args=[file.pk]))


@extend_schema_serializer(component_name="WholeFile")
class WholeFileSerializer(serializers.Serializer):
    file = serializers.FileField(allow_empty_file=True)


@extend_schema_serializer(component_name="Start")
class StartSerializer(serializers.Serializer):
    answers = serializers.DictField(
        child=serializers.DateTimeField(),
        required=False,
        help_text="When files really began, by name: one of a file’s `choices`, or any time.",
    )


@extend_schema_serializer(component_name="FramePlace")
class FrameLocationSerializer(serializers.Serializer):
    file = serializers.CharField()
    video_s = serializers.FloatField(min_value=0, max_value=10**6)
    latitude = serializers.FloatField(min_value=-90, max_value=90)
    longitude = serializers.FloatField(min_value=-180, max_value=180)


@extend_schema_serializer(component_name="Camera")
class CameraSerializer(serializers.ModelSerializer):
    preset = serializers.ChoiceField(
        list(CAMERA_PRESETS),
        write_only=True,
        required=False,
        help_text="Fills in what is not given.",
    )

    class Meta:
        model = CameraProfile
        fields = ["id", "name", "preset", *CAMERA_FIELDS]

    def validate(self, validated_data: dict[str, Any]) -> dict[str, Any]:
        if preset := validated_data.pop("preset", None):
            validated_data = to_dict(CAMERA_PRESETS[preset].camera) | validated_data
        stored_values = to_dict(self.instance.camera) if self.instance else {}
        CameraProfile(**stored_values | validated_data).clean()
        return validated_data


def _build_line_field(**options: Any) -> serializers.ListField:
    coordinate = serializers.FloatField(min_value=-(10**5), max_value=10**5)
    point = serializers.ListField(child=coordinate, min_length=2, max_length=2)
    return serializers.ListField(child=point, min_length=2, max_length=2, **options)


@extend_schema_serializer(component_name="Marks")
class MarksSerializer(serializers.Serializer):
    """Calibration lines, each two [x, y] points in a frame of `width` by `height` pixels."""

    width = serializers.IntegerField(min_value=16, max_value=20_000)
    height = serializers.IntegerField(min_value=16, max_value=20_000)
    left_edge = _build_line_field()
    right_edge = _build_line_field()
    horizon = _build_line_field(allow_null=True, default=None)
    bonnet_y = serializers.FloatField(min_value=0, allow_null=True, default=None)


@extend_schema_serializer(component_name="Lanes")
class LanesSerializer(serializers.Serializer):
    width_m = serializers.FloatField(default=3.5)
    driving_side = serializers.ChoiceField(["right", "left"], default="right")
    count = serializers.IntegerField(default=2)
    position = serializers.IntegerField(default=1, help_text="Counted from the kerb.")


@extend_schema_serializer(component_name="Calibration")
class CalibrationSerializer(serializers.Serializer):
    hfov_deg = serializers.FloatField()
    barrel = serializers.FloatField(default=0)
    grid_spacing_m = FiniteFloatField(0.5, 2, default=1, help_text="Between the grid’s lines.")
    marks = MarksSerializer()
    lanes = LanesSerializer()
