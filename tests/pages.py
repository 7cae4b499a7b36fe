"""Read a response the way a person would."""

import re
from html import unescape

from django.utils.html import strip_tags


def slugs_on(response):
    return re.findall(r'data-game="([^"]+)"', response.text)


def words_on(response):
    return " ".join(unescape(strip_tags(response.text)).split())
