"""What a chat or a search engine shows for a link."""

from django import template
from django.templatetags.static import static
from django.urls import reverse

from games.catalogue.models import Game

register = template.Library()


@register.inclusion_tag("includes/preview.html", takes_context=True)
def preview(
    context: template.Context,
    title: str,
    description: str,
    page: str = "",
    link: str = "",
    game: Game | None = None,
) -> dict[str, str]:
    """For a public page, `page` is its plain address, and `link` the one that was shared."""
    absolute = context["request"].build_absolute_uri
    picture = reverse("emblem", args=[game.slug]) if game else static("img/preview.png")
    return {
        "title": title,
        "description": description,
        "picture": absolute(picture),
        "picture_words": f"The emblem of {game}" if game else "Ivory dice on green felt",
        "page": page and absolute(page),
        "link": page and absolute(link or page),
    }
