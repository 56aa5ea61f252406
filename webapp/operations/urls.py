from django.urls import path

from webapp.core.navigation import NavigationLink
from webapp.operations import views

app_name = "operations"
navigation = [NavigationLink("System", "operations:system", 90, in_settings_menu=True)]
urlpatterns = [
    path("system/", views.show_system_status, name="system"),
    path("health/live/", views.check_health, {"checks": ()}, name="live"),
    path("health/ready/", views.check_health, {"checks": ("database", "storage")}, name="ready"),
    path("health/", views.check_health, name="health"),
]
