from django.urls import path

from webapp.core.navigation import NavigationLink
from webapp.reports import views

app_name = "reports"
urlpatterns = [
    path("dashboard/", views.show_dashboard, name="dashboard"),
    path("report/", views.show_council_report, name="council"),
    path("potholes/export/", views.export_potholes, name="export"),
    path("accuracy/", views.show_accuracy, name="accuracy"),
    path("accuracy/dataset/", views.export_dataset, name="dataset"),
]
navigation = [
    NavigationLink("Dashboard", "reports:dashboard", 10),
    NavigationLink("Report", "reports:council", 85),
    NavigationLink("Accuracy", "reports:accuracy", 90),
]
