"""Query the active settings, which are the defaults until an admin saves a version."""

from inspection.detection.ensemble import EnsembleConfig
from inspection.formatting import UnitFormatter
from inspection.ranking.criteria import DEFAULT_WEIGHTS
from webapp.ranking.models import Policy, WeightVersion


def build_default_weights() -> WeightVersion:
    ensemble_config = EnsembleConfig()
    return WeightVersion(
        name="Defaults",
        weights=dict(DEFAULT_WEIGHTS),
        alpha=ensemble_config.alpha,
        pairing_iou=ensemble_config.pairing_iou,
        ensemble=ensemble_config.weighting,
    )


def get_active_weights() -> WeightVersion:
    return WeightVersion.objects.first() or build_default_weights()


def get_active_ensemble_config() -> EnsembleConfig:
    return get_active_weights().ensemble_config


def get_active_policy() -> Policy:
    return Policy.objects.first() or Policy()


def get_active_units() -> UnitFormatter:
    return get_active_policy().units
