from django.urls import path
from rest_framework.routers import SimpleRouter

from webapp.surveys.api import tus, views

router = SimpleRouter()
router.register("surveys", views.SurveyViewSet, basename="survey")
router.register("cameras", views.CameraProfileViewSet, basename="camera")
urlpatterns = [
    *router.urls,
    path("surveys/<int:pk>/uploads/", tus.UploadCreateView.as_view(), name="new-upload"),
    path("uploads/<uuid:pk>/", tus.UploadView.as_view(), name="upload"),
]
