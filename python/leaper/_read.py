"""Reading maps from files and text."""

from __future__ import annotations

import os
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._map import Map
from ._types import ReadOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

File: TypeAlias = str | os.PathLike[str] | IO[Any]


def read_map(file: File, **options: Unpack[ReadOptions]) -> Map:
    """Read a text maze, a thin-wall drawing, a table, a raster, a picture, a Moving AI or ROS map.

    `file` is a path or an open file. The options are those of the command line.

    How to read the file:
        format: 'auto', 'text', 'table', 'image', 'movingai' or 'ros'.
        open, wall, magma, start, goal: characters to add to the legend. In a table they are
            numbers, as in wall=1, wall=[12, range(54, 84)] or wall='12,54-83'.
        cost: the cost of entering each character, as in {'~': 3}.
        weights: True if the file is a table of costs.
        zero: whether a cost of 0 is a 'wall' or 'free'.
        no_data: in a table, this number is a wall. '' makes walls of empty cells.
        labels: whether a table has labels in its first 'row', its first 'column', 'both' or 'none'.
        skip: the number of lines to pass over at the top.
        size_line: whether a first line of numbers gives the size, where that is ambiguous.
        cell: a picture's squares are so many pixels across.
        threshold: the least grey that is floor in a picture.
        invert: True if a picture's dark tone is the floor.
        margin: whether the space round a picture's outer wall is 'wall' or 'floor'.
        radius: how far to keep from walls, in metres on a ROS map and otherwise in squares.
        unknown: whether a robot's unknown space is 'blocked' or 'open'.

    Terrain:
        coords: 'map' makes a raster's places its own coordinates, and not 'squares'.
        heights: True if the file is a table of heights.
        costs: with heights, the path of a table that has each square's cost.
        climb: with heights, the most that a step may rise.
        hike: with heights, True makes costs the seconds that walking takes.

    The map's own piece: moves, steps, corner_cutting, step_cost and footprint, as in solve().

    The rules:
        spread, wrap, one_way, slide: True for that rule.
        to: 'border' makes the open squares on the edge the goals.
        portal, keys, visit: the characters of that rule.
        breaks: how many moves may land on rock.
        turn_cost, facing: what a quarter turn adds, and the first heading: 'U', 'D', 'L' or 'R'.

    It raises OSError if the file cannot be read, and ValueError if it is malformed or ambiguous.
    """
    return Map._adopt(_core.read_maps(*_name_and_content(file), options, True)[0])


def read_maps(file: File, **options: Unpack[ReadOptions]) -> list[Map]:
    """Read every maze of a file that holds several. The options are those of read_map."""
    return [Map._adopt(map) for map in _core.read_maps(*_name_and_content(file), options, False)]


def parse_map(content: str | bytes, **options: Unpack[ReadOptions]) -> Map:
    """Read a map from what its file would hold. The options are those of read_map."""
    return Map._adopt(_core.read_maps("", _as_bytes(content), options, True)[0])


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else bytes(memoryview(content))


def _name_and_content(file: File) -> tuple[str, bytes | None]:
    if isinstance(file, str) and "\n" in file:
        raise ValueError("this looks like a map, not the name of a file; use leaper.parse_map")
    if isinstance(file, str | bytes | os.PathLike):
        if "\0" in os.fsdecode(file):
            raise ValueError("a file's name cannot hold a null character")
        return os.fsdecode(file), None
    if not hasattr(file, "read"):
        raise TypeError(f"give a path or an open file, not {type(file).__name__}")
    name = getattr(file, "name", "")  # It is a number for a file that was opened by descriptor.
    is_path = isinstance(name, str | bytes | os.PathLike)
    return os.fsdecode(name) if is_path else "", _as_bytes(file.read())
