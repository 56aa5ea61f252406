from django.urls import path
from rest_framework.routers import SimpleRouter

from webapp.crews.api import views

router = SimpleRouter()
router.register("crews", views.CrewViewSet, basename="crew")
router.register("plans", views.PlanViewSet, basename="plan")
router.register("orders", views.WorkOrderViewSet, basename="order")
router.register("tasks", views.TaskViewSet, basename="task")
router.register("crew-entries", views.CrewEntryViewSet, basename="crew-entry")
urlpatterns = [*router.urls, path("rates/", views.WorkSettingsView.as_view(), name="rates")]
