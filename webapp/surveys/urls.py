from django.urls import path

from webapp.core.navigation import NavigationLink
from webapp.surveys.views import cameras, media, surveys

app_name = "surveys"
navigation = [
    NavigationLink("Surveys", "surveys:list", 40),
    NavigationLink("Cameras", "surveys:cameras", 60, in_settings_menu=True),
    NavigationLink("Models and footage", "surveys:processing", 70, in_settings_menu=True),
]
urlpatterns = [
    path("surveys/", surveys.list_surveys, name="list"),
    path("surveys/new/", surveys.create_survey, name="new"),
    path("surveys/<int:pk>/", surveys.show_survey, name="detail"),
    path("surveys/<int:pk>/progress/", surveys.show_progress, name="progress"),
    path("surveys/<int:pk>/edit/", surveys.edit_survey, name="edit"),
    *(
        path(f"surveys/<int:pk>/{step}/", surveys.run_lifecycle_step, {"step": step}, name=step)
        for step in surveys.STEPS
    ),
    path("surveys/<int:pk>/delete/", surveys.delete_survey, name="delete"),
    path("surveys/<int:pk>/video/", media.stream_video, name="video"),
    path("surveys/<int:pk>/frame/", media.serve_frame, name="frame"),
    path("surveys/<int:pk>/region/", media.serve_search_region, name="region"),
    path("surveys/<int:pk>/calibrate/", cameras.calibrate_camera, name="calibrate"),
    path("surveys/files/<uuid:pk>/remove/", surveys.remove_file, name="remove-file"),
    path("surveys/files/<uuid:pk>/answer/", surveys.answer_question, name="answer"),
    path("cameras/", cameras.list_cameras, name="cameras"),
    path("cameras/new/", cameras.create_camera, name="new-camera"),
    path("cameras/<int:pk>/", cameras.edit_camera, name="camera"),
    path("cameras/<int:pk>/delete/", cameras.delete_camera, name="delete-camera"),
    path("processing/", surveys.edit_processing_settings, name="processing"),
]
