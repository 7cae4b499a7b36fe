"""Join rendered parts into one PDF, keeping their tags and bookmarks."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from io import BytesIO
from xml.sax.saxutils import escape

from pikepdf import (
    Array,
    Dictionary,
    Name,
    Object,
    ObjectStreamMode,
    OutlineItem,
    Pdf,
    StreamDecodeLevel,
)

from games.printing.pdf.columns import Pasted, Placement
from games.printing.pdf.page_numbers import number_pages

METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" pdfuaid:part="1">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>"""
# WeasyPrint writes text in hexadecimal, so nothing typed can look like a mark or a font's name.
MARK = re.compile(rb"/MCID (\d+)")


class MergedPdf:
    def __init__(self) -> None:
        self.pdf = Pdf.new()
        self._parts: list[Pdf] = []  # kept open, as their streams are read only on saving
        self._root = self.pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self._document = self.pdf.make_indirect(
            Dictionary(Type=Name.StructElem, S=Name.Document, P=self._root, K=Array())
        )
        self._owners: list[Object] = []  # for each page, the element that owns each marked run

    def add_part(self, data: bytes) -> list[OutlineItem]:
        """Add a part's pages as they are, and return its bookmarks."""
        part = self._open(data)
        first_page = len(self._owners)
        self.pdf.pages.extend(part.pages)
        tags = self._adopt_tags(part)
        placements = []
        for offset in range(len(part.pages)):
            self.pdf.pages[first_page + offset].obj.StructParents = first_page + offset
            self._owners.append(tags.ParentTree.Nums[2 * offset + 1])
            placements.append(Placement(first_page + offset, 0, 0))
        return _moved(part.open_outline().root, part, placements)

    def add_blank_page(self, size: tuple[float, float]) -> None:
        page = self.pdf.add_blank_page(page_size=size).obj
        page.Resources = Dictionary(Font={}, ExtGState={}, XObject={})
        page.Contents = Array()
        page.Tabs = Name.S
        page.StructParents = len(self._owners)
        self._owners.append(Array())

    def paste(self, data: bytes, placements: Sequence[Placement]) -> list[OutlineItem]:
        """Draw each page of a block on a page of this PDF, and return its bookmarks."""
        block = self._open(data)
        tags = self._adopt_tags(block)
        originals = block.Root.StructTreeRoot.K[0].K.as_list()
        elements = list(zip(originals, tags.K[0].K.as_list(), strict=True))
        for offset, (source, place) in enumerate(zip(block.pages, placements, strict=True)):
            page, owners = self.pdf.pages[place.page].obj, self._owners[place.page]
            first_mark = len(owners)
            self._draw(source.obj, page, place, first_mark)
            owners.extend(tags.ParentTree.Nums[2 * offset + 1].as_list())
            for original, element in elements:
                if original.Pg.objgen == source.obj.objgen:
                    _move_tags(element, page, first_mark)
        return _moved(block.open_outline().root, block, placements)

    def finish(self, bookmarks: Iterable[OutlineItem]) -> None:
        numbered = Array()
        for number, owners in enumerate(self._owners):
            numbered.append(number)
            numbered.append(owners)
        self._root.K = Array([self._document])
        self._root.ParentTree = self.pdf.make_indirect(Dictionary(Nums=numbered))
        self.pdf.Root.StructTreeRoot = self._root
        self.pdf.docinfo.Producer = str(self._parts[0].docinfo.Producer)
        with self.pdf.open_outline() as outline:
            outline.root.extend(bookmarks)

    def close(self) -> None:
        for pdf in [self.pdf, *self._parts]:
            pdf.close()

    def _open(self, data: bytes) -> Pdf:
        # Opened afresh for each copy, as every page needs tags of its own.
        self._parts.append(Pdf.open(BytesIO(data)))
        return self._parts[-1]

    def _adopt_tags(self, part: Pdf) -> Object:
        tags = self.pdf.copy_foreign(part.Root.StructTreeRoot)
        for element in tags.K[0].K.as_list():
            element.P = self._document
            self._document.K.append(element)
        return tags

    def _draw(self, source: Object, page: Object, place: Placement, first_mark: int) -> None:
        """Add to a page's drawing, renaming the marks and fonts that each block has its own of."""
        drawing = source.Contents.read_bytes()
        drawing = MARK.sub(lambda mark: b"/MCID %d" % (first_mark + int(mark[1])), drawing)
        resources = self.pdf.copy_foreign(source.Resources)
        for name, font in resources.Font.items():
            new_name = f"{name}{len(self._parts)}"
            page.Resources.Font[new_name] = font
            drawing = drawing.replace(name.encode(), new_name.encode())
        for kind in ("/ExtGState", "/XObject"):
            for name, resource in resources[kind].items():
                page.Resources[kind][name] = resource
        moved = b"q 1 0 0 1 %.2f %.2f cm\n%b\nQ\n" % (place.x, place.y, drawing)
        page.Contents.append(self.pdf.make_stream(moved))


def merge_parts(
    runs: Sequence[str | Pasted], pdfs: Mapping[str, bytes], title: str, number_size: float | None
) -> bytes:
    """The finished PDF of a `PageOrder`'s runs. `pdfs` holds the rendering of each piece of HTML.

    `number_size` is the type size of the page numbers, or None to leave them off.
    """
    with closing(MergedPdf()) as merged:
        bookmarks = []
        for place, run in enumerate(runs):
            if isinstance(run, Pasted):
                added = [_paste(merged, run, pdfs)]
            else:
                added = merged.add_part(pdfs[run])
            if run not in runs[:place]:  # copies for other tables need no bookmarks
                bookmarks += added
        merged.finish(bookmarks)
        _describe(merged.pdf, title)
        if number_size and len(merged.pdf.pages) > 1:
            number_pages(merged.pdf, number_size)

        output = BytesIO()
        merged.pdf.save(
            output,
            min_version="1.7",
            fix_metadata_version=False,
            stream_decode_level=StreamDecodeLevel.none,
            object_stream_mode=ObjectStreamMode.disable,
        )
        return output.getvalue()


def _paste(merged: MergedPdf, pasted: Pasted, pdfs: Mapping[str, bytes]) -> OutlineItem:
    """Add pages made of blocks, and return one bookmark that holds each block's."""
    first_page = len(merged.pdf.pages)
    for _ in range(pasted.pages):
        merged.add_blank_page(pasted.size)
    bookmark = OutlineItem(pasted.bookmark, first_page)
    for html, placements in pasted.blocks:
        moved = [place._replace(page=first_page + place.page) for place in placements]
        bookmark.children.extend(merged.paste(pdfs[html], moved))
    return bookmark


def _describe(merged: Pdf, title: str) -> None:
    title = "".join(filter(str.isprintable, title))
    merged.docinfo.Title = title
    merged.Root.Lang = "en"
    merged.Root.MarkInfo = Dictionary(Marked=True)
    merged.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
    merged.Root.Metadata = merged.make_stream(
        METADATA.format(title=escape(title)).encode(), Type=Name.Metadata, Subtype=Name.XML
    )


def _move_tags(element: Object, page: Object, first_mark: int) -> None:
    element.Pg = page
    children = element.K
    for place, child in enumerate(children.as_list()):
        if isinstance(child, int):
            children[place] = first_mark + child
        else:
            _move_tags(child, page, first_mark)


def _moved(
    bookmarks: Iterable[OutlineItem], part: Pdf, placements: Sequence[Placement]
) -> list[OutlineItem]:
    moved = []
    for bookmark in bookmarks:
        assert isinstance(bookmark.destination, Array)
        place = placements[part.pages.from_objgen(bookmark.destination[0].objgen).index]
        top = place.y + float(bookmark.destination[3])
        copy = OutlineItem(bookmark.title, place.page, "FitH", top=top)
        copy.children.extend(_moved(bookmark.children, part, placements))
        moved.append(copy)
    return moved
