"""What a chat or a search engine shows for a link."""

from django import template
from django.templatetags.static import static

register = template.Library()


@register.inclusion_tag("includes/preview.html", takes_context=True)
def preview(
    context: template.Context, title: str, description: str, page: str = "", link: str = ""
) -> dict[str, str]:
    """For a public page, `page` is its plain address, and `link` the one that was shared."""
    absolute = context["request"].build_absolute_uri
    return {
        "title": title,
        "description": description,
        "picture": absolute(static("img/preview.png")),
        "page": page and absolute(page),
        "link": page and absolute(link or page),
    }
