from django.urls import path

from webapp.core.navigation import NavigationLink
from webapp.roads import views

app_name = "roads"
urlpatterns = [
    path("coverage/", views.show_coverage, name="coverage"),
    path("coverage/record/", views.show_location_history, name="record"),
    path("coverage/drives/<int:pk>/withdraw/", views.withdraw_passes, name="withdraw"),
    path("roads/", views.show_map_setup, name="setup"),
    path("roads/classes/", views.edit_road_classes, name="classes"),
    path("roads/imports/<int:pk>/", views.show_import, name="import"),
]
navigation = [
    NavigationLink("Coverage", "roads:coverage", 45),
    NavigationLink("Roads and wards", "roads:setup", 40, in_settings_menu=True),
]
