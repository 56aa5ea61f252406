from django.urls import path

from webapp.core.navigation import NavigationLink
from webapp.crews import views

app_name = "crews"
urlpatterns = [
    path("plans/", views.list_plans, name="plans"),
    path("plans/new/", views.create_plan, name="new-plan"),
    path("plans/<int:pk>/", views.show_plan, name="plan"),
    path("orders/", views.list_orders, name="orders"),
    path("orders/<int:pk>/", views.show_order, name="order"),
    path("orders/entries/", views.list_pending_entries, name="entries"),
    path("outbox/session/", views.get_outbox_session, name="outbox-session"),
    path("service-worker.js", views.get_service_worker, name="service-worker"),
    path("crews/", views.edit_crews, name="crews"),
    path("crews/<int:pk>/", views.edit_crews, name="crew"),
    path("rates/", views.edit_rates, name="rates"),
]
navigation = [
    NavigationLink("Plans", "crews:plans", 47),
    NavigationLink("Work orders", "crews:orders", 48),
    NavigationLink("Crews", "crews:crews", 42, in_settings_menu=True),
    NavigationLink("Quantities and rates", "crews:rates", 44, in_settings_menu=True),
]
