from django.urls import path

from webapp.core.navigation import NavigationLink
from webapp.potholes.views import create, detail, merge, queue, ranked, tape

app_name = "potholes"
urlpatterns = [
    path("potholes/", ranked.list_potholes, name="list"),
    path("potholes/pins/", ranked.get_pins, name="pins"),
    path("potholes/tracks/", ranked.get_tracks, name="tracks"),
    path("potholes/add/", create.show_add_on_map, name="add"),
    path("potholes/add/frame/", create.show_add_from_frame, name="add-from-frame"),
    path("potholes/merge/", merge.show_merge_preview, name="merge"),
    path("potholes/<int:pk>/", detail.show_pothole, name="detail"),
    path("potholes/<int:pk>/popup/", detail.show_popup, name="popup"),
    path("potholes/<int:pk>/depth-map/<int:sighting>/", detail.serve_depth_map, name="depth-map"),
    path("review/", queue.show_review_queue, name="review"),
    path("review/cards/", queue.get_review_cards, name="cards"),
    path("accuracy/depth/", tape.show_depth_calibration, name="tape"),
]
navigation = [
    NavigationLink("Potholes", "potholes:list", 20),
    NavigationLink("Review", "potholes:review", 30),
]
