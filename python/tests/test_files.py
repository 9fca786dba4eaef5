"""Reading maps, and drawing pictures."""

import io
import os
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import leaper
from leaper import Square, parse_map, read_map
from leaper._messages import with_keywords


def test_paths_and_open_files(checkout):
    file = checkout / "examples" / "magma.txt"
    with file.open() as text, file.open("rb") as binary:
        for source in (file, str(file), text, binary, io.StringIO(file.read_text())):
            maze = read_map(source)
            assert (maze.starts, maze.goals, maze.solve().cost) == ([(1, 1)], [(3, 3)], 4)
    assert [maze.terrain((x, 2)) for x in range(3)] == ["wall", "open", "magma"]
    assert (maze.format, maze.moves, maze.frame) == ("text", "orthogonal", None)


@pytest.mark.parametrize(
    ("text", "options", "cost"),
    [
        ("S2.E\n....", {"cost": {"2": 2}}, 4),
        ("S...E\nrrrrr", {"cost": {"r": 0.1}}, 1.5),
        ("A█B\n___", {"start": "A", "goal": "B", "wall": "█", "open": "_"}, 4),
        ("\ufeff1 3\r\nS.E", {"size_line": True}, 2),
    ],
)
def test_legends(text, options, cost):
    assert parse_map(text, **options).solve().cost == cost


def test_a_table_is_never_guessed():
    table = "[[0, 1, 1], [0, 0, 1]]"
    with pytest.raises(ValueError, match=r"wall=1.*wall=0.*weights=True"):
        parse_map(table)
    assert parse_map(table, wall=1).to_walls().tolist() == [[0, 1, 1], [0, 0, 1]]
    assert parse_map(table, wall=0).to_open().tolist() == [[0, 1, 1], [0, 0, 1]]


@pytest.mark.parametrize(
    ("text", "options", "advice", "cost"),
    [
        ("3,0,2\n5,6,7", {"weights": True}, {"zero": "free"}, 2),
        ("3,0,2\n5,6,7", {"weights": True}, {"zero": "wall"}, 20),
        ("0,1,2\n7,54,7\n7,7,7", {"wall": 54}, {"labels": "row"}, 4),
        ("3,4,2\n,,\n1,1,1", {"weights": True}, {"no_data": ""}, 6),
    ],
)
def test_a_refusal_names_a_keyword_that_works(text, options, advice, cost):
    [(name, value)] = advice.items()
    with pytest.raises(ValueError, match=f"{name}={value!r}") as refusal:
        parse_map(text, **options)
    assert "--" not in str(refusal.value)
    assert parse_map(text, **options, **advice).solve((0, 0), (2, 0)).cost == cost


@pytest.mark.parametrize(
    ("text", "options", "walls"),
    [
        ("9,12,54,83,84", {"wall": [12, range(54, 84)]}, [0, 1, 1, 1, 0]),
        ("9,12,54,83,84", {"wall": "12,54-83"}, [0, 1, 1, 1, 0]),
        ("9,12,9", {"open": 9}, [0, 1, 0]),
        ("#.#\nS#E", {"skip": 1}, [0, 1, 0]),
        ("P2 3 1 255  255 150 0", {}, [0, 1, 1]),
        ("P2 3 1 255  255 150 0", {"threshold": 128}, [0, 0, 1]),
        ("P2 3 1 255  0 255 0", {"invert": True}, [0, 1, 0]),
    ],
)
def test_reading_options_reach_the_library(text, options, walls):
    assert parse_map(text, **options).to_walls().tolist() == [walls]


@pytest.mark.parametrize(
    ("message", "in_python"),
    [
        ("pass --size-line yes or --size-line no", "pass size_line=True or size_line=False"),
        ("pass --weights too, or --no-data -9999.", "pass weights=True too, or no_data=-9999."),
        ("--break is -1, and --radius does not", "`breaks` is -1, and `radius` does not"),
        ("in --wall '*' --open '' --goal '', or", "in wall='*', open='', goal='', or"),
        ("--wall '#' (1 is open), --wall 0, --wall N,N", "wall='#' (1 is open), wall=0, wall=..."),
        ("--wall 12,54-83; --cost CHAR=N", "wall='12,54-83'; cost={CHAR: N}"),
        ("a map's --to border; --moves king", "a map's to='border'; moves='king'"),
        ("'a --radius' and leaper index --out X", "'a --radius' and leaper index --out X"),
    ],
)
def test_options_are_respelled_as_keywords(message, in_python):
    assert with_keywords(message) == in_python


def saved(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("kind", ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8"])
@pytest.mark.parametrize("endian", "<>")
def test_arrays_as_numpy_saves_them(endian, kind, order):
    costs = np.array([[1, 0, 100.25], [3.5, 17, 2]]).astype(endian + kind, order=order)
    assert parse_map(saved(costs), weights=True, zero="wall").to_costs().tolist() == costs.tolist()
    assert parse_map(saved(costs > 3), wall=1).to_walls().tolist() == (costs > 3).tolist()


def test_tables_as_numpy_and_pandas_write_them():
    pandas = pytest.importorskip("pandas")
    tiles = np.arange(36, dtype=np.uint8).reshape(3, 12) % 13
    table = pandas.DataFrame(tiles)
    texts = repr(tiles), str(tiles), table.to_csv(), table.to_csv(sep="\t"), table.to_string()
    for text in texts:
        assert parse_map(text, wall=[2, 12]).to_walls().tolist() == np.isin(tiles, [2, 12]).tolist()
    gappy = np.array([[0.1, np.nan, 2]], np.float32)
    assert parse_map(saved(gappy), weights=True, no_data=0.1).to_costs().tolist() == [[0, 0, 2]]


def test_a_picture_in_cells():
    assert parse_map("P1 6 2 001100 001100", cell=2).to_walls().tolist() == [[0, 1, 0]]


def test_a_saved_map_gives_its_moves():
    maze = parse_map("leaper map 2\nmoves king\ncorner-cutting one\n2 2\nS#\n.E\n")
    for each in (maze, pickle.loads(pickle.dumps(maze))):
        assert (each.moves, each.corner_cutting, each.solve().cost) == ("king", "one", 1)
    assert maze.solve(corner_cutting="none").cost == 2


def test_thin_walls_are_in_cells():
    read = parse_map("+-+-+-+\n|S|  E|\n+ + +-+\n|     |\n+-+-+-+\n")
    path = [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]]
    for maze in (read, read.copy(), pickle.loads(pickle.dumps(read))):
        assert (maze.shape, maze.starts, maze.goals, maze) == ((2, 3), [(0, 0)], [(2, 0)], read)
        route = maze.solve(heuristic="dx + dy")
        assert (route.cost, route.moves, route.path.tolist()) == (4, 4, path)
    assert "3x2 cells: 4 moves" in route.draw().text()
    assert read.verify(path).cheapest
    assert "crosses a wall" in str(read.verify([(0, 0), (1, 0), (2, 0)]))

    many = read.solve_many((0, 0), [(2, 0), (2, 1)], path=True)
    assert (many["moves"].tolist(), many["path"][0].tolist()) == ([4, 3], path)
    field = read.field()
    assert field.distances.tolist() == [[0, 3, 4], [1, 2, 3]]
    assert (field.distance((2, 1)), field.next((1, 0)), field.next((0, 0))) == (3, (1, 1), None)
    assert field.path((2, 0)).tolist() == path[::-1]
    assert "3x2 cells" in field.draw().svg()

    with pytest.raises(ValueError, match="X is the column, 0 to 2"):
        read.solve_many((0, 0), (3, 0))
    with pytest.raises(ValueError, match="orthogonal moves only"):
        read.solve(moves="king")


def test_thin_walls_are_edited_and_shown_as_a_lattice():
    maze = parse_map("+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n")
    lattice = maze.lattice
    assert lattice.to_open()[1:-1, 1:-1].tolist() == [[1, 0, 1], [1, 0, 1], [1, 1, 1]]
    assert (lattice.shape, lattice.starts, lattice.solve().cost) == ((5, 5), [(1, 1)], 3)
    assert maze.has_thin_wall((1, 0), (0, 0))
    maze.set_thin_wall((0, 0), (1, 0), False)
    assert maze.solve().cost == maze.lattice.solve().cost == 1


def test_several_mazes():
    mazes = leaper.read_maps(io.StringIO("2\n1 3\nS.E\n1 3\nS#E\n"))
    assert [maze.solve().cost for maze in mazes] == [2, np.inf]


def write_room(folder, pixels="254 205 254  254 254 254"):
    folder.mkdir(exist_ok=True)
    (folder / "room.pgm").write_text(f"P2 3 2 255  {pixels}")
    (folder / "room.yaml").write_text(
        "image: room.pgm\nresolution: 0.5\norigin: [10, 20, 0]\n"
        "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )


def test_an_open_file_finds_its_own_image_and_is_not_saved_over(tmp_path, monkeypatch):
    write_room(tmp_path, "0 0 0  0 0 254")
    write_room(tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    with Path("site/room.yaml").open() as file:
        room = read_map(file)
    assert room.to_open().sum() == 5
    monkeypatch.chdir("site")
    for name in ("room.yaml", "room.pgm"):
        with pytest.raises(ValueError, match=name):
            room.save(name)
    assert read_map("room.yaml") == room


def test_a_ros_map(tmp_path):
    write_room(tmp_path)
    room = read_map(tmp_path / "room.yaml")
    assert (room.frame, room.moves, room.terrain(Square(1, 0))) == (
        (0.5, 10, 20, 0),
        "octile",
        "unknown",
    )
    assert room.square_at(11.2, 20.9) == (2, 0)
    assert room.centre_of([(2, 0), (0, 1)]).tolist() == [[11.25, 20.75], [10.25, 20.25]]
    assert room.solve(Square(0, 0), (11.2, 20.9)).cost == 2
    assert read_map(tmp_path / "room.yaml", unknown="open").solve((10, 20.5), (11, 20.5)).cost == 1
    assert read_map(tmp_path / "room.yaml", radius=0.5).terrain(Square(0, 0)) == "near-wall"
    with pytest.raises(ValueError, match="only a map with a frame"):
        parse_map("S.E").square_at(0, 0)


def test_published_answers(shared_data):
    assert read_map(shared_data / "png-mazes" / "normal.png").solve().cost == 308

    depot = read_map(shared_data / "nav2" / "depot.yaml")
    route = depot.solve((2.025, 2.025), (28.025, 13.025))
    assert route.cost == pytest.approx(30.556349)

    scenario = min((shared_data / "movingai" / "small").rglob("*.map.scen"))
    rows = np.loadtxt(scenario, skiprows=1, usecols=range(4, 9))
    ends = rows[:, :4].astype(int)
    batch = read_map(scenario.with_suffix("")).solve_many(ends[:, :2], ends[:, 2:])
    assert batch["cost"] == pytest.approx(rows[:, 4], abs=0.01)


def test_errors_carry_the_librarys_messages(tmp_path):
    file = tmp_path / os.fsdecode(b"caf\xe9.txt")
    with pytest.raises(FileNotFoundError, match="cannot be read") as missing:
        read_map(file)
    assert missing.value.filename == str(file)
    with pytest.raises(IsADirectoryError):
        read_map(tmp_path)
    file.write_text("2 3\nS.?\n..E\n")
    with pytest.raises(ValueError, match=r"caf\\xe9.txt, line 2, column 3: unknown symbol"):
        read_map(file)
    with pytest.raises(ValueError, match="UTF-8"):
        parse_map("S.E".encode("utf-16"))
    with pytest.raises(ValueError, match="parse_map"):
        read_map("S.\n.E")
    with pytest.raises(ValueError, match="null"):
        read_map("a\0b")
    with pytest.raises(TypeError, match="not 'walls'"):
        parse_map("S.E", walls="#")


def test_generated_mazes():
    maze = leaper.generate_maze("perfect", 31, 21, seed=5)
    assert maze.shape == (21, 31)
    assert maze.solve().found
    assert maze == leaper.generate_maze("perfect", 31, 21, seed=5)
    assert maze != leaper.generate_maze("perfect", 31, 21, seed=6)
    walls = leaper.generate_maze("random", 100, 100, density=0.1).to_walls()
    assert walls.mean() == pytest.approx(0.1, abs=0.02)
    hot = leaper.generate_maze("random", 50, 40, density=0, magma_density=0.2, ends="random")
    magma = [hot.terrain(square) == "magma" for square in np.ndindex(50, 40)]
    assert np.mean(magma) == pytest.approx(0.2, abs=0.04)
    assert hot.starts != leaper.generate_maze("random", 50, 40, density=0).starts


def test_pictures(tmp_path):
    maze = parse_map("S.!.\n#..E")
    board = leaper.Board(3, 3)
    things = [maze, maze.solve(), maze.field(), board.solve("a1", "c3"), board.solve("a1", "b2")]
    for thing in things:
        picture = thing.draw()
        assert thing._repr_png_().startswith(b"\x89PNG")
        picture.save(tmp_path / "picture.png")
        assert (tmp_path / "picture.png").read_bytes() == picture._repr_png_()
        picture.save(tmp_path / "picture.svg")
        assert ElementTree.parse(tmp_path / "picture.svg").getroot().tag.endswith("svg")
    assert len({str(thing.draw()) for thing in things}) == len(things)

    assert maze.solve().draw().pdf().startswith(b"%PDF")
    with pytest.raises(ValueError, match="svg"):
        maze.draw().save(tmp_path / "picture.bmp")
    with pytest.raises(FileNotFoundError):
        maze.draw().save(tmp_path / "missing" / "picture.svg")
    with pytest.raises(ValueError, match="off the map"):
        leaper.Grid(2, 2).draw(maze.solve()).svg()


def test_a_search_and_a_field_are_animated(tmp_path):
    maze = parse_map("S.#.\n...E")
    search = maze.draw_search(algorithm="bfs")
    assert f"{maze.solve(algorithm='bfs').expanded} expanded" in search.svg()
    for picture in (search, maze.field().draw(), leaper.Board().draw_search((0, 0), (2, 2))):
        picture.save(tmp_path / "moving.gif")
        frames = (tmp_path / "moving.gif").read_bytes().count(b"\x21\xf9\x04")
        assert frames > 3
    with pytest.raises(ValueError, match="draw_search"):
        maze.solve().draw().gif()


def test_a_picture_is_not_saved_over_its_map(tmp_path):
    file = tmp_path / "maze.svg"
    file.write_text("S.E")
    with pytest.raises(ValueError, match=r"maze\.svg"):
        read_map(file).solve().draw().save(file)
    assert file.read_text() == "S.E"


def test_the_margin_round_three_gaps_is_wall_or_floor():
    picture = "P1 9 6  000000000 010111010 010111010 010000010 011101110 000000000"
    with pytest.raises(ValueError, match="margin='wall'"):
        leaper.parse_map(picture)
    assert leaper.parse_map(picture, margin="floor").is_open((0, 0))
    assert not leaper.parse_map(picture, margin="wall").is_open((0, 0))
