"""Slim a part's tag tree before it is written, so that parts merge quickly and without clashes.

WeasyPrint tags every box and every run of text, three elements for each that means anything, and
merging takes time in proportion. It also ties cells to their headings by ids that repeat from one
part to the next; a heading's scope says the same without them.
"""

from typing import Any

MEANINGLESS = {"/NonStruct", "/Span", "/Div"}
NO_OWNER = b"null"


def simplify_tags(document: Any, pdf: Any) -> None:
    """A WeasyPrint finisher. `pdf` is a pydyf document."""
    tree = TagTree(pdf)
    tree.tidy(tree.follow(tree.root["K"][0]), in_head=False)
    for page, owners in tree.owners_by_page.items():
        _mark_artifacts(tree.follow(tree.follow(page)["Contents"]), owners)


class TagTree:
    def __init__(self, pdf: Any) -> None:
        self.pdf = pdf
        self.root = self.follow(pdf.catalog["StructTreeRoot"])
        # For each page, the element that owns each marked run of content. Tidying fills them in.
        owners = self.follow(self.root["ParentTree"])["Nums"][1::2]
        self.owners_by_page = dict(zip(pdf.page_references, owners, strict=False))
        for owners in self.owners_by_page.values():
            owners[:] = [NO_OWNER] * len(owners)

    def follow(self, reference: bytes) -> Any:
        """The object behind a reference such as "12 0 R"."""
        return self.pdf.objects[int(reference.split()[0])]

    def tidy(self, element: Any, in_head: bool) -> None:
        element["K"][:] = self._content_of(element, element, in_head)
        element.pop("ID", None)
        if element["S"] == "/TH":
            element["A"]["Scope"] = "/Column" if in_head else "/Row"
        elif element["S"] == "/TD":
            element["A"].pop("Headers", None)

    def _content_of(self, element: Any, keeper: Any, in_head: bool) -> list[Any]:
        """The element's children, with each meaningless one replaced by its own."""
        children: list[Any] = []
        for child in element["K"]:
            if isinstance(child, int):
                self.owners_by_page[element["Pg"]][child] = keeper.reference
                children.append(child)
                continue
            inner = self.follow(child)
            # The document itself is on no page, and so can keep no content.
            if inner["S"] in MEANINGLESS and ("Pg" in keeper or not inner["K"]):
                children += self._content_of(inner, keeper, in_head)
                inner.free = "f"
            else:
                inner["P"] = keeper.reference
                self.tidy(inner, in_head or inner["S"] == "/THead")
                children.append(child)
        return children


def _mark_artifacts(contents: Any, owners: list[bytes]) -> None:
    """Mark running heads and footers as artifacts. WeasyPrint only leaves them out of the tree."""
    if NO_OWNER not in owners:
        return
    operations = contents.stream
    for place, properties in enumerate(operations):
        if isinstance(properties, dict) and owners[properties["MCID"]] == NO_OWNER:
            operations[place - 1 : place + 1] = [b"/Artifact", b"<</Type /Pagination>>"]
