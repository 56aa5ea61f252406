"""Estimate the repair costs of many episodes at once."""

from collections import defaultdict
from typing import Any

import numpy as np
lazy import pandas as pd

from inspection.planning.quantities import MAX_UNKNOWN_DEPTH_MM, ROUGH_LENGTH_FACTOR, RepairRates
from inspection.serialization import from_dict
from webapp.crews.models import Plan, WorkSettings
from webapp.potholes.ranked.table import get_ranked_table

COST_COLUMNS = ["pothole", "repaired", "rough", "length_m", "width_m", "depth_mm", "plan"]
"""The episode columns that this module reads."""


def compute_cost_ranges(episodes: pd.DataFrame, rates: RepairRates) -> np.ndarray:
    """Return the (2, n) low and high costs of `RepairRates.compute_bounds`, with one set-up each.

    A repair has the depth that was recorded with it, and an open pothole its present range.
    """
    depths_mm = np.stack([episodes["depth_mm"].to_numpy()] * 2)
    ranked_table, is_open = get_ranked_table(), np.isinf(episodes["repaired"].to_numpy())
    row_indices = np.searchsorted(ranked_table["id"], episodes["pothole"].to_numpy()[is_open])
    depths_mm[:, is_open] = [
        np.append(ranked_table[key], np.nan)[row_indices]
        for key in ("depth_low_mm", "depth_high_mm")
    ]
    depths_mm = np.where(np.isnan(depths_mm), [[0], [MAX_UNKNOWN_DEPTH_MM]], depths_mm)
    factors = np.where(
        episodes["rough"].to_numpy(), [[1 / ROUGH_LENGTH_FACTOR], [ROUGH_LENGTH_FACTOR]], 1
    )
    dimensions: list[Any] = [
        episodes["length_m"].to_numpy() * factors + 2 * rates.margin_m,
        episodes["width_m"].to_numpy() * factors + 2 * rates.margin_m,
        np.maximum(depths_mm, rates.cut_depth_mm),
    ]
    patch = rates.build_patch(*dimensions)
    return np.asarray(rates.compute_cost(patch.asphalt_kg, patch.minutes + rates.setup_minutes))


def compute_spend_ranges(repairs: pd.DataFrame, settings: WorkSettings) -> np.ndarray:
    """Return the (2, n) costs of `repairs`, each at its plan's rates or else the present ones."""
    plans = Plan.objects.filter(issued_at__isnull=False, currency__in=("", settings.currency))
    plan_ids_by_rates: dict[tuple, list[int]] = defaultdict(list)
    for plan_id, stored_rates in plans.values_list("pk", "rates"):
        plan_ids_by_rates[tuple(stored_rates.items())].append(plan_id)
    costs = compute_cost_ranges(repairs, settings.rates)
    for rate_items, plan_ids in plan_ids_by_rates.items():
        if (mask := repairs["plan"].isin(plan_ids).to_numpy()).any():
            plan_rates = from_dict(RepairRates, dict(rate_items))
            costs[:, mask] = compute_cost_ranges(repairs[mask], plan_rates)
    return costs
