from django.urls import path

from webapp.core.navigation import NavigationLink
from webapp.ranking import views

app_name = "ranking"
urlpatterns = [
    path("weights/", views.show_tuning, name="tuning"),
    path("policy/", views.edit_policy, name="policy"),
]
navigation = [
    NavigationLink("Weights", "ranking:tuning", 10, in_settings_menu=True),
    NavigationLink("Severity, deadlines and units", "ranking:policy", 20, in_settings_menu=True),
]
