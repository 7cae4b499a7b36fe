"""Join rendered parts into one PDF, keeping their tags and bookmarks."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from io import BytesIO
from xml.sax.saxutils import escape

from pikepdf import Dictionary, Name, ObjectStreamMode, OutlineItem, Pdf, StreamDecodeLevel

from games.printing.book import Book
from games.printing.folios import number_pages
from games.printing.imposition import Pasted

METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""


def bind(
    runs: Sequence[str | Pasted], pdfs: Mapping[str, bytes], title: str, folio_size: float | None
) -> bytes:
    """The finished PDF of an imposition's runs. `pdfs` holds the rendering of each piece of HTML.

    `folio_size` is the type size of the page numbers, or None to leave them off.
    """
    with closing(Book()) as book:
        bookmarks = []
        for place, run in enumerate(runs):
            if isinstance(run, Pasted):
                added = [_paste(book, run, pdfs)]
            else:
                added = book.add_part(pdfs[run])
            if run not in runs[:place]:  # copies for other tables need no bookmarks
                bookmarks += added
        book.finish(bookmarks)
        _describe(book.pdf, title)
        if folio_size and len(book.pdf.pages) > 1:
            number_pages(book.pdf, folio_size)

        output = BytesIO()
        book.pdf.save(
            output,
            min_version="1.7",
            fix_metadata_version=False,
            stream_decode_level=StreamDecodeLevel.none,
            object_stream_mode=ObjectStreamMode.disable,
        )
        return output.getvalue()


def _paste(book: Book, pasted: Pasted, pdfs: Mapping[str, bytes]) -> OutlineItem:
    """Add pages made of blocks, and return one bookmark that holds each block's."""
    first_page = len(book.pdf.pages)
    for _ in range(pasted.pages):
        book.add_blank_page(pasted.size)
    bookmark = OutlineItem(pasted.bookmark, first_page)
    for html, placements in pasted.blocks:
        in_book = [place._replace(page=first_page + place.page) for place in placements]
        bookmark.children.extend(book.paste(pdfs[html], in_book))
    return bookmark


def _describe(book: Pdf, title: str) -> None:
    title = "".join(filter(str.isprintable, title))
    book.docinfo.Title = title
    book.Root.Lang = "en"
    book.Root.MarkInfo = Dictionary(Marked=True)
    book.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    book.Root.Metadata = book.make_stream(
        METADATA.format(title=escape(title)).encode(), Type=Name.Metadata, Subtype=Name.XML
    )
