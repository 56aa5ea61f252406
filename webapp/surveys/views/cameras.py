"""The camera pages."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from inspection.geometry.camera import CAMERA_PRESETS
from webapp.core.permissions import SURVEYORS, allow_roles
from webapp.ranking.selectors import get_active_units
from webapp.surveys.forms import CameraForm, NewCameraForm
from webapp.surveys.models import CameraProfile, Survey
from webapp.surveys.views.surveys import build_video_choices

CALIBRATION_MARKS = [
    ("horizon", "Horizon", ["left end", "right end"]),
    ("bonnet", "Bonnet", ["top"]),
    ("left_edge", "Left edge", ["near end", "far end"]),
    ("right_edge", "Right edge", ["near end", "far end"]),
]


@allow_roles(GET=SURVEYORS)
def list_cameras(request: HttpRequest) -> HttpResponse:
    context = {"cameras": CameraProfile.objects.all(), "units": get_active_units()}
    return render(request, "surveys/cameras.html", context)


@allow_roles(GET=SURVEYORS, POST=SURVEYORS)
def create_camera(request: HttpRequest) -> HttpResponse:
    form = NewCameraForm(request.POST or None)
    if not form.is_valid():
        return render(request, "surveys/new_camera.html", {"form": form})
    return redirect("surveys:camera", form.create_profile().pk)


@allow_roles(GET=SURVEYORS, POST=SURVEYORS)
def edit_camera(request: HttpRequest, pk: int) -> HttpResponse:
    camera = get_object_or_404(CameraProfile, pk=pk)
    form = CameraForm(request.POST or None, instance=camera)
    if not form.is_valid():
        video_surveys = Survey.objects.filter(camera_profile=camera, files__kind="video").defer(
            "track"
        )
        context = {
            "form": form,
            "camera": camera,
            "survey": video_surveys.first(),
            "survey_count": camera.surveys.count(),
        }
        return render(request, "surveys/camera.html", context)
    messages.success(
        request,
        f"“{form.save()}” is saved. Its surveys keep their sizes until processed again.",
    )
    return redirect("surveys:cameras")


@allow_roles(POST=SURVEYORS)
def delete_camera(request: HttpRequest, pk: int) -> HttpResponse:
    camera = get_object_or_404(CameraProfile, pk=pk)
    camera.delete()
    messages.success(request, f"“{camera}” is deleted. Its surveys keep its figures.")
    return redirect("surveys:cameras")


@allow_roles(GET=SURVEYORS)
def calibrate_camera(request: HttpRequest, pk: int) -> HttpResponse:
    """Show the camera calibration page for the video of survey `pk`."""
    survey = get_object_or_404(Survey, pk=pk)
    reference_profile = (
        survey.camera_profile or CameraProfile.objects.filter(calibrated=True).first()
    )
    cameras = CameraProfile.objects.annotate(
        other_survey_count=Count("surveys", filter=~Q(surveys=survey))
    )
    context = {
        "survey": survey,
        "cameras": list(cameras.values("id", "name", "other_survey_count")),
        "videos": build_video_choices(survey.files),
        "presets": CAMERA_PRESETS,
        "marks": CALIBRATION_MARKS,
        "imperial": get_active_units().imperial,
        "keeps_left": reference_profile is not None and reference_profile.road_centre_m > 0,
    }
    return render(request, "surveys/calibrate.html", context)
