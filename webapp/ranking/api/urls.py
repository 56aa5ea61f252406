from rest_framework.routers import SimpleRouter

from webapp.ranking.api.views import WeightVersionViewSet

router = SimpleRouter()
router.register("weights", WeightVersionViewSet, basename="weights")
urlpatterns = router.urls
