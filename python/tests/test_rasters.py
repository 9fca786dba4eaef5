"""Rasters and heights, against scikit-image on the same arrays."""

import json
import pickle

import numpy as np
import pytest
from skimage.graph import MCP_Flexible, MCP_Geometric

import leaper

TRANSFORM = (30, 0, 500_000, 0, -20, 4_000_000)


def friction(seed, shape=(40, 70)):
    """Costs with zeros and walls among them."""
    random = np.random.default_rng(seed)
    costs = random.integers(0, 8, shape) * random.uniform(0.5, 9, shape).round(3)
    costs[random.random(shape) < 0.1] = np.inf
    costs[3, 5] = costs[30, 60] = 1
    return costs


@pytest.mark.parametrize("moves", ["orthogonal", "octile"])
@pytest.mark.parametrize("cell", [(30, 30), (30, 20), (2, 9)])
def test_a_raster_has_the_costs_of_scikit_image(moves, cell):
    costs = friction(cell[1])
    transform = (cell[0], 0, 0, 0, -cell[1], 0)
    raster = leaper.Map.from_raster(costs, transform, zero="free", moves=moves)
    peer = MCP_Geometric(costs, fully_connected=moves == "octile", sampling=cell[::-1])
    expected = peer.find_costs([(3, 5)])[0]
    np.testing.assert_allclose(raster.field((5, 3)).distances, expected, rtol=1e-11)
    assert raster.solve((5, 3), (60, 30)).cost == pytest.approx(expected[30, 60], rel=1e-11)


class Hiker(MCP_Flexible):
    """scikit-image passes the two squares' values, which here are their heights."""

    def travel_cost(self, old, new, offset_length):
        length = 30 * offset_length
        return length / (6 / 3.6 * np.exp(-3.5 * abs((new - old) / length + 0.05)))


def test_a_hike_takes_the_time_that_scikit_image_finds():
    heights = np.random.default_rng(2).uniform(1, 15, (30, 33)).round(2)
    hill = leaper.Map.from_raster(heights, (30, 0, 0, 0, -30, 0), heights=True, hike=True)
    expected = Hiker(heights).find_costs([(4, 7)])[0]
    found = hill.field((7, 4)).distances
    np.testing.assert_allclose(found, expected - expected[4, 7], rtol=1e-11)
    np.testing.assert_array_equal(hill.to_heights(), heights)


def test_the_way_back_need_not_be_the_way_out():
    cliff = leaper.Map.from_raster([[9, 0, 0]], TRANSFORM, heights=True, climb=1)
    assert cliff.matrix([(0, 0), (2, 0)]).tolist() == [[0, 60], [np.inf, 0]]
    assert cliff.field((0, 0)).path((2, 0)).shape == (0, 2)
    assert cliff.field((2, 0)).path((0, 0)).tolist() == [[0, 0], [1, 0], [2, 0]]


def test_a_corridor_is_a_sum_of_two_fields():
    raster = leaper.Map.from_raster(friction(1, (130, 140)), TRANSFORM, zero="free")
    a, b = raster.field((5, 3)).distances, raster.field((60, 30), threads=1).distances
    route = raster.solve((5, 3), (60, 30), threads=2)
    a += b
    assert (a <= route.cost * (1 + 1e-12))[route.indices].all()
    assert a.min() == pytest.approx(route.cost)


def test_masked_entries_are_walls_and_zero_is_then_free():
    costs = np.ma.masked_equal(np.array([[0, 255, 2]], np.uint8), 255)
    raster = leaper.Map.from_raster(costs, TRANSFORM)
    assert raster.to_costs(wall=np.inf).tolist() == [[0, np.inf, 2]]
    assert raster == leaper.Map.from_raster(costs.data, TRANSFORM, no_data=255)
    priced = leaper.Map.from_raster([[1, 2, 3]], TRANSFORM, heights=True, costs=costs)
    assert priced.to_costs(wall=np.inf).tolist() == [[0, np.inf, 2]]


def test_results_go_back_to_gis_tools(tmp_path):
    raster = leaper.Map.from_raster([[1, 3]], TRANSFORM, crs="EPSG:32616", coords="map")
    route = raster.solve((500_001, 3_999_999), (500_059, 3_999_981))
    (feature,) = json.loads(raster.to_geojson(route))["features"]
    assert feature["geometry"]["coordinates"] == [[500_015, 3_999_990], [500_045, 3_999_990]]

    field = raster.field(leaper.Square(0, 0), nearest=True)
    field.save(tmp_path / "field.tif")
    again = leaper.read_map(tmp_path / "field.tif")
    assert (again.transform, again.crs) == (TRANSFORM, "EPSG:32616")
    assert again.to_costs().tolist() == [[0, 60]]
    field.save(tmp_path / "field.npy")
    field.save(tmp_path / "nearest.npy", nearest=True)
    assert np.load(tmp_path / "field.npy").tolist() == [[0, 60]]
    assert np.load(tmp_path / "nearest.npy").tolist() == [[0, 0]]


@pytest.mark.parametrize("coords", ["squares", "map"])
def test_a_pickle_and_a_saved_map_hold_all_of_a_raster(coords, tmp_path):
    heights = [[1.5, -2, np.nan], [3, 4, 5]]
    options = {"heights": True, "climb": 2, "hike": True, "moves": "sixteen", "coords": coords}
    hill = leaper.Map.from_raster(
        heights, TRANSFORM, crs=32616, costs=np.ones((2, 3)) * 2, **options
    )
    hill.save(tmp_path / "hill.txt")
    assert pickle.loads(pickle.dumps(hill)) == hill == leaper.read_map(tmp_path / "hill.txt")
    assert hill != leaper.Map(hill, climb=3)
    route = hill.solve(leaper.Square(0, 0), leaper.Square(2, 1))
    again = pickle.loads(pickle.dumps(route))
    assert (again.length, again.waypoints.tolist()) == (route.length, route.waypoints.tolist())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"transform": (500_000, 30, 0, 4_000_000, 0, -30)}, "rotated"),
        ({"transform": (0.1, 0, 8, 0, -0.1, 47), "crs": "EPSG:4326"}, "EPSG:32632"),
        ({"transform": (30, 30)}, "six numbers"),
        ({"values": np.ones((1, 2, 2))}, "one band"),
        ({"hike": True}, "heights=True"),
        ({"moves": "king+knight"}, "sixteen"),
    ],
)
def test_a_bad_raster_is_named(arguments, named):
    with pytest.raises(ValueError, match=named):
        leaper.Map.from_raster(**{"values": [[1, 2]], "transform": TRANSFORM, **arguments})
