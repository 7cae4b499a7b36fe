"""Draw the dice in a line of rules, and name the players in a line of a game's story."""

import re
from collections.abc import Callable, Sequence

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.rule_text import MARKUP

register = template.Library()


@register.filter
def die(face: int | str) -> SafeString:
    """One die for the screen. Its number stays in the text, for screen readers and copying."""
    face = int(face)
    return mark_safe(
        f'<span class="die"><svg aria-hidden="true"><use href="#die-{face}"/></svg>'
        f'<span class="unseen">{face}</span></span>'
    )


@register.filter
def drawn(line: object, names: Sequence[str] = ()) -> SafeString:
    """For the screen: "[3 5]" becomes two dice and, given names, "@1" the second of them."""
    return _marked_up(line, names, lambda faces: " ".join(map(die, faces.split())))


@register.filter
def inked(line: object, names: Sequence[str] = ()) -> SafeString:
    """The same for paper, where the dice are digits in a font that draws them."""
    html = _marked_up(line, names, lambda faces: faces.replace(" ", "\u00a0"))
    # When text ends in a space that alone overflows, WeasyPrint breaks after the line's first word.
    return mark_safe(re.sub(r" (?=<span|<bdi)", "<span> </span>", html))


def _marked_up(line: object, names: Sequence[str], draw: Callable[[str], str]) -> SafeString:
    # One pass, so that nothing in a player's name is itself read as markup.
    def replace(found: re.Match[str]) -> str:
        faces, seat = found.groups()
        if faces:
            return f'<span class="dice">{draw(faces)}</span>'
        return f"<bdi>{escape(names[int(seat)])}</bdi>" if int(seat) < len(names) else found[0]

    return mark_safe(MARKUP.sub(replace, escape(line)))
