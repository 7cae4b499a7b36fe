"""Draw dice and emblems, and name the players in a line of a game's story."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games.catalogue.emblems import Emblem, emblem_of
from games.catalogue.models import Game
from games.catalogue.pictures import GRID, STROKE, Picture
from games.catalogue.rule_text import MARKUP
from games.engine.screen.scene import Die
from games.printing.layout.dice_font import PIPS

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
def picture(drawing: Picture, title: str = "") -> SafeString:
    """For screen and paper alike. A PDF needs every picture to have a title."""
    named = f'role="img"><title>{escape(title)}</title' if title else 'aria-hidden="true"'
    return mark_safe(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="picture" viewBox="0 0 {GRID} {GRID}" '
        f'{named}><path d="{drawing.value}" fill="none" stroke="currentColor" '
        f'stroke-width="{STROKE}" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )


@register.filter
def emblem(game: Game) -> SafeString:
    return _drawn_emblem(emblem_of(game))


@cache  # the list draws them all
def _drawn_emblem(emblem: Emblem) -> SafeString:
    pieces = [f'<svg class="die"><use href="#die-{face}"/></svg>' for face in emblem.dice]
    if emblem.picture:
        pieces.append(picture(emblem.picture))
    return mark_safe(
        f'<span class="emblem of-{len(pieces)}" aria-hidden="true">{"".join(pieces)}</span>'
    )


@register.filter
def inked_emblem(emblem: Emblem) -> SafeString:
    """One picture, as digits in the dice font would be read aloud as part of the rules."""
    edges, pips = "", ""
    for place, face in enumerate(emblem.dice):
        x = place * GRID + GRID // 2
        edges += f"M{x - 6} 2h12q4 0 4 4v12q0 4-4 4h-12q-4 0-4-4V6q0-4 4-4z"
        pips += "".join(f"M{x + 5 * across} {12 - 5 * up}h.01" for across, up in PIPS[str(face)])
    width = len(emblem.dice) * GRID
    paths = f'<path d="{edges}" stroke-width="1.2"/><path d="{pips}" stroke-width="3.8"/>'
    if emblem.picture:
        paths += (
            f'<path d="{emblem.picture.value}" stroke-width="1.8" transform="translate({width})"/>'
        )
        width += GRID
    return mark_safe(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="of-{width // GRID}" role="img" '
        f'viewBox="0 0 {width} {GRID}" fill="none" stroke="#000" stroke-linecap="round" '
        'stroke-linejoin="round">'
        f"<title>The game's emblem</title>{paths}</svg>"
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


@register.filter
def solid(dice: Sequence[Die]) -> SafeString:
    """Digits for the dice fonts, in which those that are lit are solid."""
    return mark_safe(
        "\u00a0".join(f"<b>{die.face}</b>" if die.is_lit else str(die.face) for die in dice)
    )


def _marked_up(line: object, names: Sequence[str], draw: Callable[[str], str]) -> SafeString:
    # One pass, so that nothing in a player's name is itself read as markup.
    def replace(found: re.Match[str]) -> str:
        faces, seat = found.groups()
        if faces:
            return f'<span class="dice">{draw(faces)}</span>'
        return f"<bdi>{escape(names[int(seat)])}</bdi>" if int(seat) < len(names) else found[0]

    return mark_safe(MARKUP.sub(replace, escape(line)))
