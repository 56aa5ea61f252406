"""Load the active roads and wards, cached per process until the next import."""

from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

import numpy as np

from inspection.geometry.geodesy import Coordinates
from inspection.roads.attributes import DEFAULT_SPEED_KMH
from inspection.roads.features import Wards
from inspection.roads.layers import LayerKind
from inspection.roads.network import RoadNetwork
from inspection.roads.routing import RoutingNetwork
from webapp.roads.models import OSM_COPYRIGHT_URL, MapLayer, RoadClass

MAX_STREET_MATCHES = 20


@dataclass(frozen=True, eq=False)
class MapData:
    """The imported road network and wards. Both are optional."""

    network: RoadNetwork | None = None
    wards: Wards | None = None
    network_version: UUID | None = None
    credit: str = ""

    @property
    def extent(self) -> list[float] | None:
        features = self.network or self.wards
        return features.extent if features else None


@lru_cache(maxsize=1)
def _load_map_data(versions: tuple[UUID, ...]) -> MapData:
    layers = MapLayer.objects.in_bulk()
    roads, wards = layers.get(LayerKind.ROADS), layers.get(LayerKind.WARDS)
    return MapData(
        network=RoadNetwork.from_bytes(bytes(roads.packed)) if roads else None,
        wards=Wards.from_bytes(bytes(wards.packed)) if wards else None,
        network_version=roads.version if roads else None,
        credit=max((layer.credit for layer in layers.values()), default=""),
    )


def get_map_data() -> MapData:
    return _load_map_data(
        tuple(MapLayer.objects.order_by("kind").values_list("version", flat=True))
    )


def find_streets(name_query: str) -> dict[str, Coordinates]:
    """Map each street whose name contains `name_query` to the midpoint of its longest road."""
    folded_query = name_query.strip().casefold()
    if not folded_query or not (network := get_map_data().network):
        return {}
    road_indices = {
        network.name[index]: index
        for index in np.argsort(network.lengths_m, kind="stable").tolist()
        if folded_query in network.name[index].casefold()
    }
    names = sorted(road_indices, key=lambda name: (len(name), name))[:MAX_STREET_MATCHES]
    midpoints_m = network.ends_m[:, [road_indices[name] for name in names]].mean(0)
    lon_lats = network.interpolate_lon_lats(midpoints_m).tolist()
    return dict(zip(names, map(Coordinates.from_lon_lat, lon_lats), strict=True))


def get_export_credit(key: str) -> dict[str, str]:
    """Return `{key: credit line}` if the roads or wards come from OpenStreetMap, or else `{}`."""
    credit = MapLayer.objects.exclude(credit="").values_list("credit", flat=True).first()
    return {key: f"{credit}, {OSM_COPYRIGHT_URL}"} if credit else {}


def get_road_class_values(classes: np.ndarray, field: str, default: float) -> np.ndarray:
    """Return the `RoadClass` `field` for each name in `classes`, or `default` if it has no row."""
    values_by_name = dict(RoadClass.objects.values_list("name", field))
    return np.array([values_by_name.get(name, default) for name in classes], float)


def build_routing_network() -> RoutingNetwork | None:
    if (network := get_map_data().network) is None:
        return None
    return RoutingNetwork(
        network, get_road_class_values(network.road_class, "speed_kmh", DEFAULT_SPEED_KMH)
    )
