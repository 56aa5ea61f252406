from django.urls import path
from rest_framework.routers import SimpleRouter

from webapp.potholes.api import views

router = SimpleRouter()
router.register("potholes", views.PotholeViewSet, basename="pothole")
router.register("review", views.ReviewViewSet, basename="review")
urlpatterns = [
    *router.urls,
    path("pictures/<int:pk>/", views.ThumbnailView.as_view(), name="picture"),
]
