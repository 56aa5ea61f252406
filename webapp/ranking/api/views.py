"""The API for weights: versions, previews and pairwise entry."""

from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from inspection.ranking.pairwise import compute_ahp_weights
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.api import validate_request
from webapp.core.permissions import ADMINS, OFFICE, allow_roles
from webapp.potholes.ranked.table import get_ranked_table
from webapp.potholes.ranked.tuning import preview_ensemble_config, preview_ranks
from webapp.ranking import versioning
from webapp.ranking.api.serializers import (
    AhpResultSerializer,
    EnsemblePreviewSerializer,
    EnsembleSettingsSerializer,
    PairwiseSerializer,
    RankingSettingsSerializer,
    RankPreviewSerializer,
    SavedWeightsSerializer,
    WeightsSerializer,
)
from webapp.ranking.models import WeightVersion
from webapp.ranking.selectors import get_active_ensemble_config, get_active_weights


@allow_roles(GET=OFFICE, POST=ADMINS)
class WeightVersionViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet
):
    """Saved weight versions, the active one first."""

    queryset = WeightVersion.objects.select_related("created_by")
    serializer_class = WeightsSerializer

    def _activate_version(self, version: WeightVersion) -> Response:
        job = versioning.activate_version(version, get_authenticated_user(self.request))
        return Response({**WeightsSerializer(version).data, "job": job and job.pk}, 201)

    @extend_schema(responses={201: SavedWeightsSerializer})
    def create(self, request: Request) -> Response:
        """Save and activate a new version."""
        return self._activate_version(
            versioning.build_proposed_version(**validate_request(WeightsSerializer, request))
        )

    @extend_schema(request=None, responses={201: SavedWeightsSerializer})
    @action(["post"], detail=True, url_path="restore", url_name="restore")
    def restore_version(self, request: Request, pk: str) -> Response:
        """Save and activate a copy of this version."""
        return self._activate_version(versioning.copy_version(self.get_object()))

    @action(detail=False, url_path="current", url_name="current")
    def get_active_version(self, request: Request) -> Response:
        """Return the active version, or the defaults."""
        return Response(WeightsSerializer(get_active_weights()).data)

    @extend_schema(request=RankingSettingsSerializer, responses=RankPreviewSerializer)
    @action(["post"], detail=False, url_path="preview", url_name="preview")
    def preview_ranking(self, request: Request) -> Response:
        """Preview the rank changes that the weights would cause, without saving them."""
        version = versioning.build_proposed_version(
            **validate_request(RankingSettingsSerializer, request)
        )
        ranked_table = get_ranked_table()
        rank_changes = preview_ranks(ranked_table, version.weighting)
        return Response(
            RankPreviewSerializer(rank_changes, context={"units": ranked_table.policy.units}).data
        )

    @extend_schema(request=EnsembleSettingsSerializer, responses=EnsemblePreviewSerializer)
    @action(["post"], detail=False, url_path="preview-ensemble", url_name="preview-ensemble")
    def preview_ensemble(self, request: Request) -> Response:
        """Count the reviewed detections that the settings would accept, without saving them."""
        version = versioning.build_proposed_version(
            **validate_request(EnsembleSettingsSerializer, request)
        )
        counts = preview_ensemble_config(get_active_ensemble_config(), version.ensemble_config)
        return Response(EnsemblePreviewSerializer(counts).data)

    @extend_schema(request=PairwiseSerializer, responses=AhpResultSerializer)
    @action(["post"], detail=False, url_path="pairwise", url_name="pairwise")
    def compute_pairwise_weights(self, request: Request) -> Response:
        """Compute weights from pairwise comparisons (AHP), without saving them."""
        comparisons = validate_request(PairwiseSerializer, request)["comparisons"]
        result = compute_ahp_weights(
            {
                (comparison["first"], comparison["second"]): comparison["times"]
                for comparison in comparisons
            }
        )
        return Response(AhpResultSerializer(result).data)
