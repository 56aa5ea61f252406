import pytest
from pydantic import TypeAdapter

from inspection.geometry.geodesy import Coordinates

HELSINKI = Coordinates(latitude=60.17, longitude=24.94)


def test_coordinates_reject_positional_construction_and_unpacking():
    with pytest.raises(TypeError):
        Coordinates(60.17, 24.94)
    with pytest.raises(TypeError):
        tuple(HELSINKI)


def test_coordinates_convert_pairs_in_named_order():
    assert HELSINKI.to_lat_lon() == (60.17, 24.94)
    assert HELSINKI.to_lon_lat() == (24.94, 60.17)
    assert Coordinates.from_lat_lon((60.17, 24.94)) == HELSINKI
    assert Coordinates.from_lon_lat((24.94, 60.17)) == HELSINKI


def test_coordinates_serialize_with_longitude_first():
    adapter = TypeAdapter(Coordinates)
    assert adapter.dump_python(HELSINKI, mode="json") == [24.94, 60.17]
    assert adapter.validate_python([24.94, 60.17]) == HELSINKI
