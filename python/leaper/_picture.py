"""Pictures for notebooks, files and terminals."""

import os
from collections.abc import Callable, Sequence
from typing import Any

from . import _core, _pickles


class Picture(_pickles.Record):
    """What draw() returns. A notebook shows it, print() gives it as text, and save() writes it."""

    # A pickled picture names the method that renders it, so those methods keep their names.
    def __init__(self, render: Callable[[str, int], bytes], inputs: Sequence[Any] = ()) -> None:
        self._render = render
        self._inputs = [os.fsdecode(file) for file in inputs]

    def svg(self) -> str:
        """The text of an SVG file."""
        return self._render("svg", 0).decode()

    def png(self) -> bytes:
        """The bytes of a PNG file."""
        return self._render("png", 0)

    def pdf(self) -> bytes:
        """The bytes of a PDF file."""
        return self._render("pdf", 0)

    def gif(self) -> bytes:
        """The bytes of an animated GIF file. Only a search or a field can be animated."""
        return self._render("gif", 0)

    def text(self, columns: int = 100) -> str:
        """ASCII, for a terminal of this width."""
        return self._render("text", columns).decode()

    def save(self, file: str | os.PathLike[str]) -> None:
        """Write a .svg, .png, .pdf or .gif file, whole or not at all, and never over the map."""
        name = os.fspath(file)
        _core.write_file(name, self._render(_core.picture_format(name), 0), self._inputs)

    def __str__(self) -> str:
        return self.text()

    def _repr_png_(self) -> bytes:
        return self.png()
