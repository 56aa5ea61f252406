from django.urls import path
from rest_framework.routers import SimpleRouter

from webapp.roads.api import views

router = SimpleRouter()
router.register("imports", views.MapImportViewSet, basename="import")
urlpatterns = [
    *router.urls,
    path("roads/", views.RoadsView.as_view(), name="roads"),
    path("coverage/", views.CoverageView.as_view(), name="coverage"),
    path("inspections/", views.InspectionsView.as_view(), name="inspections"),
    path("streets/", views.StreetListView.as_view(), name="streets"),
    path("record/", views.RecordView.as_view(), name="record"),
]
