from django.urls import path

from webapp.jobs import views

app_name = "jobs"
urlpatterns = [
    path("jobs/<int:pk>/", views.show_job, name="detail"),
    path("jobs/<int:pk>/file/", views.download_job_file, name="file"),
]
