"""Each player's colour and shape. No two at a table share a shape, so colour is never needed."""

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

# On a grid of 20. Their colours are in css/board.css.
SHAPES = {
    "red ball": "M10 1.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z",
    "blue square": "M2.5 2.5h15v15h-15z",
    "yellow triangle": "M10 1.5 19 18H1z",
    "green leaf": "M2 18C0 6 7 1 18 2c1 11-4 18-16 16z",
    "purple diamond": "M10 .8 18 10l-8 9.2L2 10z",
    "orange fish": "M19 10C15 2 8 3 5 8L1 4v12l4-4c3 5 10 6 14-2z",
    "pink flower": "M7 7C2-1 18-1 13 7c8-5 8 11 0 6 5 8-11 8-6 0-8 5-8-11 0-6z",
    "white moon": "M9 1.5a8.6 8.6 0 1 0 9.5 11C11 15 6 9 9 1.5z",
    "brown house": "M10 1l9 9h-2.5v8.5h-13V10H1z",
    "sky-blue drop": "M10 1c3 5 7 8 7 12 0 8-14 8-14 0 0-4 4-7 7-12z",
    "grey cross": "M7 1.5h6V7h5.5v6H13v5.5H7V13H1.5V7H7z",
    "lime crown": "M1.5 4 6 9l4-7 4 7 4.5-5L17 17.5H3z",
}
MARKS = [
    mark_safe(
        f'<svg class="mark mark-{number}" viewBox="0 0 20 20" aria-hidden="true">'
        f'<path d="{shape}"/></svg>'
    )
    for number, shape in enumerate(SHAPES.values())
]


@register.simple_tag(takes_context=True)
def mark(context: template.Context, seat: int) -> SafeString:
    """A match's page has `marks`, as its players keep theirs through a rematch."""
    marks = context.get("marks")
    return MARKS[(marks[seat] if marks else seat) % len(MARKS)]
