"""A game's text rendering as a picture, for libraries that record video."""

from colorsys import hsv_to_rgb
from functools import lru_cache
from textwrap import wrap

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 768, 576
"""The same for every frame, as video needs."""
BACKGROUND, INK = (20, 20, 24), (230, 230, 230)
WORDS_SIZE, WORDS_HEIGHT, WORDS_COLUMNS = 16, 22, 90
GOLDEN_TURN = 0.618


def frame_of(text: str) -> NDArray[np.uint8]:
    """Lines of words come first. On a map each mark has a cell, and a colour of its own."""
    lines = [line[::2] for line in text.split("\n") if not line[1::2].strip()]
    words = [part for line in text.split("\n") if line[1::2].strip() for part in wrap(line, WORDS_COLUMNS)]
    picture = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    pen = ImageDraw.Draw(picture)
    for row, line in enumerate(words):
        pen.text((8, 8 + row * WORDS_HEIGHT), line, INK, _font(WORDS_SIZE))
    top = 16 + len(words) * WORDS_HEIGHT
    cell = min((HEIGHT - top) / max(len(lines), 1), WIDTH / max([1, *map(len, lines)]))
    font = _font(max(1, int(0.8 * cell)))
    for row, line in enumerate(lines):
        for column, mark in enumerate(line):
            if not mark.isspace():
                place = (column + 0.5) * cell, top + (row + 0.5) * cell
                red, green, blue = (
                    round(255 * part) for part in hsv_to_rgb(ord(mark) * GOLDEN_TURN % 1, 0.5, 1)
                )
                pen.text(place, mark, (red, green, blue), font, anchor="mm")
    return np.array(picture)


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
