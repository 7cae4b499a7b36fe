"""Slim a part's tag tree before it is written, so that parts bind quickly and without clashes.

WeasyPrint tags every box and every run of text, three elements for each that means anything, and
binding takes time in proportion. It also ties cells to their headings by ids that repeat from one
part to the next; a heading's scope says the same without them.
"""

from typing import Any

MEANINGLESS = {"/NonStruct", "/Span", "/Div"}


def simplify_tags(document: Any, pdf: Any) -> None:
    """A WeasyPrint finisher. `pdf` is a pydyf document, whose references read "12 0 R"."""

    def follow(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    root = follow(pdf.catalog["StructTreeRoot"])
    owners_by_page = dict(
        zip(pdf.page_references, follow(root["ParentTree"])["Nums"][1::2], strict=False)
    )

    def content_of(element: Any, keeper: Any, in_head: bool) -> list[Any]:
        """The element's children, with each meaningless one replaced by its own."""
        children: list[Any] = []
        for child in element["K"]:
            if isinstance(child, int):
                owners_by_page[element["Pg"]][child] = keeper.reference
                children.append(child)
            elif (inner := follow(child))["S"] in MEANINGLESS and "Pg" in keeper:
                children += content_of(inner, keeper, in_head)
                inner.free = "f"
            else:
                inner["P"] = keeper.reference
                tidy(inner, in_head or inner["S"] == "/THead")
                children.append(child)
        return children

    def tidy(element: Any, in_head: bool) -> None:
        element["K"][:] = content_of(element, element, in_head)
        element.pop("ID", None)
        if element["S"] == "/TH":
            element["A"]["Scope"] = "/Column" if in_head else "/Row"
        elif element["S"] == "/TD":
            element["A"].pop("Headers", None)

    tidy(follow(root["K"][0]), in_head=False)
