"""Forms for surveys, cameras and the admin's processing settings."""

from datetime import UTC, datetime
from typing import Any, cast

from django import forms
from django.utils import timezone

from inspection.geometry.camera import CAMERA_FIELD_LIMITS, CAMERA_PRESETS
from inspection.serialization import to_dict
from webapp.ranking.forms import DisplayUnitsForm
from webapp.surveys.api.serializers import CAMERA_FIELDS
from webapp.surveys.model_selection import list_available_models
from webapp.surveys.models import CameraProfile, Processing, Survey, SurveyFile


class SurveyForm(DisplayUnitsForm):
    metric_units = {"stereo_baseline_mm": "mm"}
    camera_profile = forms.ModelChoiceField(
        CameraProfile.objects, label="Camera", required=False, empty_label="Not known (rough sizes)"
    )

    class Meta:
        model = Survey
        fields = [
            *("name", "camera_profile", "clock_offset_s", "time_scale", "thorough"),
            *("stereo_focal_px", "stereo_baseline_mm"),
        ]
        labels = {"stereo_baseline_mm": "Stereo baseline"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.units.imperial:
            thorough_field = self.fields["thorough"]
            thorough_field.help_text = str(thorough_field.help_text).replace("metre", "3 ft")
        if self.instance.kept_camera:
            field = cast(forms.ModelChoiceField, self.fields["camera_profile"])
            field.empty_label = f"{self.instance.kept_camera_name or 'A camera'} (deleted)"


class ClockQuestionForm(forms.Form):
    """The start time of one file, which also resolves the other files from its camera."""

    choice = forms.DateTimeField(required=False)
    other = forms.DateTimeField(required=False)

    def get_start_time_override(self, file: SurveyFile) -> dict[str, datetime] | None:
        with timezone.override(UTC if file.has_naive_choices else timezone.get_current_timezone()):
            is_valid = self.is_valid()
        start_time = is_valid and (self.cleaned_data["other"] or self.cleaned_data["choice"])
        return {file.name: start_time} if start_time else None


class NewCameraForm(forms.ModelForm):
    preset = forms.ChoiceField(
        label="Kind of camera",
        choices={key: preset.name for key, preset in CAMERA_PRESETS.items()},
        widget=forms.RadioSelect,
        initial="dashcam",
    )

    class Meta:
        model = CameraProfile
        fields = ["name"]

    def create_profile(self) -> CameraProfile:
        preset = CAMERA_PRESETS[self.cleaned_data["preset"]]
        return CameraProfile.objects.create(
            name=self.cleaned_data["name"], **to_dict(preset.camera)
        )


class CameraForm(DisplayUnitsForm):
    class Meta:
        model = CameraProfile
        fields = ["name", *CAMERA_FIELDS]
        labels = {
            "height_m": "Height above the road",
            "road_centre_m": "Road centre",
            "left_edge_m": "Left edge",
            "right_edge_m": "Right edge",
        }

    metric_units = dict.fromkeys(Meta.labels, "m")

    def get_limits(self, name: str) -> tuple[float, float]:
        return CAMERA_FIELD_LIMITS[name][1:3]


class ProcessingForm(forms.ModelForm):
    yolo_model = forms.ChoiceField(label="YOLOv9 model", required=False)
    mask_rcnn_model = forms.ChoiceField(label="Mask R-CNN model", required=False)
    stereo_model = forms.ChoiceField(required=False)

    class Meta:
        model = Processing
        fields = ["yolo_model", "mask_rcnn_model", "stereo_model", "keep_originals_days"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for kind in ("yolo", "mask-rcnn", "stereo"):
            field = f"{kind.replace('-', '_')}_model"
            choices = {"": "The shipped model"} | list_available_models(kind)
            cast(forms.ChoiceField, self.fields[field]).choices = choices
