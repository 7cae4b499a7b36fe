"""Stamp page numbers on a merged PDF. Parts have none, so that any can be reused."""

from functools import cache
from io import BytesIO

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from pikepdf import Dictionary, Name, Pdf

from gamenight.folders import SHIPPED

DIGITS = "0123456789"
FONT_NAME = Name("/FOLIOS+GameNightText-Regular")
POINTS_PER_MM = 72 / 25.4
# In the bottom margin, in line with the text's right edge: see @page in css/paper/page.css.
RIGHT, BASELINE = 15 * POINTS_PER_MM, 8.5 * POINTS_PER_MM


def number_pages(book: Pdf, size: float) -> None:
    program, widths = _digits()
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=FONT_NAME,
        FontFile2=book.make_stream(program, Length1=len(program)),
        FontBBox=[0, -20, 700, 700],
        Flags=32,
        ItalicAngle=0,
        Ascent=700,
        Descent=-20,
        CapHeight=668,
        StemV=80,
    )
    font = book.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            BaseFont=FONT_NAME,
            Encoding=Name.WinAnsiEncoding,
            FirstChar=ord("0"),
            LastChar=ord("9"),
            Widths=widths,
            FontDescriptor=book.make_indirect(descriptor),
        )
    )
    save_state = book.make_stream(b"q\n")
    for number, page in enumerate(book.pages, 1):
        width = sum(widths[int(digit)] for digit in str(number)) * size / 1000
        left = float(page.mediabox[2]) - RIGHT - width
        page.obj.Resources.Font.Folio = font
        page.contents_add(save_state, prepend=True)
        # An artifact, so that screen readers pass over it.
        page.contents_add(
            f"\nQ /Artifact <</Type /Pagination>> BDC BT /Folio {size} Tf "
            f"{left:.2f} {BASELINE:.2f} Td ({number}) Tj ET EMC".encode()
        )


@cache
def _digits() -> tuple[bytes, list[int]]:
    """The text face cut down to its ten digits, and their widths in thousandths of an em."""
    font = TTFont(SHIPPED / "static" / "fonts" / "atkinson-regular.ttf")
    subsetter = Subsetter(Options(layout_features=[]))
    subsetter.populate(text=DIGITS)
    subsetter.subset(font)
    glyphs = font.getBestCmap()
    program = BytesIO()
    font.save(program)
    widths = []
    for digit in DIGITS:
        width, _ = font["hmtx"][glyphs[ord(digit)]]
        widths.append(width)
    return program.getvalue(), widths
