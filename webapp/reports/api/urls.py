from django.urls import path

from webapp.reports.api.views import ExportView

urlpatterns = [path("export/", ExportView.as_view(), name="export")]
