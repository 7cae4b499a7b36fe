"""Join rendered parts into one PDF, keeping their tags and bookmarks."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from io import BytesIO
from xml.sax.saxutils import escape

from pikepdf import Array, Dictionary, Name, ObjectStreamMode, OutlineItem, Pdf, StreamDecodeLevel

from games.printing.folios import number_pages

METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""


def bind(parts: Sequence[bytes], title: str, folio_size: float | None) -> bytes:
    """`folio_size` is the type size of the page numbers, or None to leave them off."""
    with ExitStack() as sources, Pdf.new() as book:
        root = book.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        document = book.make_indirect(Dictionary(Type=Name.StructElem, S=Name.Document, P=root))
        elements, owners = Array(), Array()
        bookmarks: list[OutlineItem] = []
        bookmarked = set()
        for data in parts:
            # Opened afresh for each copy, as every page needs tags of its own.
            part = sources.enter_context(Pdf.open(BytesIO(data)))
            first_page = len(book.pages)
            book.pages.extend(part.pages)
            tags = book.copy_foreign(part.Root.StructTreeRoot)
            for element in tags.K[0].K.as_list():
                element.P = document
                elements.append(element)
            for offset in range(len(part.pages)):
                book.pages[first_page + offset].obj.StructParents = first_page + offset
                owners.append(first_page + offset)
                owners.append(tags.ParentTree.Nums[2 * offset + 1])
            if data not in bookmarked:
                bookmarked.add(data)
                bookmarks += _moved(part.open_outline().root, part, first_page)
            book.docinfo.Producer = str(part.docinfo.Producer)

        document.K = elements
        root.K = Array([document])
        root.ParentTree = book.make_indirect(Dictionary(Nums=owners))
        book.Root.StructTreeRoot = root
        with book.open_outline() as outline:
            outline.root.extend(bookmarks)
        _describe(book, title)
        if folio_size and len(book.pages) > 1:
            number_pages(book, folio_size)

        output = BytesIO()
        book.save(
            output,
            min_version="1.7",
            fix_metadata_version=False,
            stream_decode_level=StreamDecodeLevel.none,
            object_stream_mode=ObjectStreamMode.disable,
        )
        return output.getvalue()


def _moved(items: Iterable[OutlineItem], part: Pdf, first_page: int) -> list[OutlineItem]:
    moved = []
    for item in items:
        assert isinstance(item.destination, Array)
        page = part.pages.from_objgen(item.destination[0].objgen).index
        top = float(item.destination[3])
        copy = OutlineItem(item.title, first_page + page, "FitH", top=top)
        copy.children.extend(_moved(item.children, part, first_page))
        moved.append(copy)
    return moved


def _describe(book: Pdf, title: str) -> None:
    title = "".join(filter(str.isprintable, title))
    book.docinfo.Title = title
    book.Root.Lang = "en"
    book.Root.MarkInfo = Dictionary(Marked=True)
    book.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    book.Root.Metadata = book.make_stream(
        METADATA.format(title=escape(title)).encode(), Type=Name.Metadata, Subtype=Name.XML
    )
