"""Draws the fonts in which the digits 1 to 6 are dice. To redraw, run it on static/fonts.

On paper a die is a character rather than a picture: it costs no layout time, and a reader of the
PDF's text still gets "roll a 1". The solid dice are the bold ones, for those that matter.
"""

import sys
from math import cos, radians, sin

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

ADVANCE, LEFT, BOTTOM, SIDE = 1180, 50, -190, 1080
CORNER, EDGE, PIP, SPREAD = 200, 58, 102, 258
DIAGONAL = [(-1, -1), (1, 1)]
CORNERS = [*DIAGONAL, (-1, 1), (1, -1)]
PIPS = {
    "1": [(0, 0)],
    "2": DIAGONAL,
    "3": [*DIAGONAL, (0, 0)],
    "4": CORNERS,
    "5": [*CORNERS, (0, 0)],
    "6": [*CORNERS, (-1, 0), (1, 0)],
}


def rounded_square(x: float, y: float, half: float, radius: float) -> list[tuple[int, int]]:
    """Off-curve points, clockwise. With `radius` equal to `half` it is a circle."""
    reach = radius / cos(radians(22.5))
    points = []
    for quarter, (across, up) in enumerate([(1, 1), (1, -1), (-1, -1), (-1, 1)]):
        for turn in (67.5, 22.5):
            angle = radians(turn - 90 * quarter)
            points.append(
                (
                    round(x + across * (half - radius) + reach * cos(angle)),
                    round(y + up * (half - radius) + reach * sin(angle)),
                )
            )
    return points


def die(pips: list[tuple[int, int]], is_solid: bool) -> object:
    x, y, half = LEFT + SIDE / 2, BOTTOM + SIDE / 2, SIDE / 2
    pen = TTGlyphPen(None)
    spots = [rounded_square(x + across * SPREAD, y + up * SPREAD, PIP, PIP) for across, up in pips]
    face = rounded_square(x, y, half - EDGE, CORNER - EDGE)[::-1]
    inside = [spot[::-1] for spot in spots] if is_solid else [face, *spots]
    for contour in [rounded_square(x, y, half, CORNER), *inside]:
        pen.qCurveTo(*contour, None)
        pen.closePath()
    return pen.glyph()


def draw(path: str, is_solid: bool) -> None:
    blank = TTGlyphPen(None).glyph()
    faces = {f"die{face}": die(pips, is_solid) for face, pips in PIPS.items()}
    glyphs = {".notdef": blank, "space": blank, **faces}
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    spaces = {ord(" "): "space", ord("\u00a0"): "space"}
    font.setupCharacterMap(spaces | {ord(face): f"die{face}" for face in PIPS})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (ADVANCE, LEFT)) | {"space": (60, 0)})
    font.setupHorizontalHeader(ascent=900, descent=-200)
    family = "Game Night Solid Dice" if is_solid else "Game Night Dice"
    font.setupNameTable({"familyName": family, "styleName": "Regular"})
    font.setupOS2(usWinAscent=900, usWinDescent=200, sCapHeight=890, fsType=0)
    font.setupPost()
    font.save(path)


if __name__ == "__main__":
    draw(f"{sys.argv[1]}/dice.ttf", is_solid=False)
    draw(f"{sys.argv[1]}/dice-solid.ttf", is_solid=True)
