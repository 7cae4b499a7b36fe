"""What search engines are told: the sitemap and robots.txt."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.catalogue.choices import Collection
from games.catalogue.links import address
from games.catalogue.models import Game


class PublicPages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        games = Game.objects.on_offer()
        slugs = games.values_list("slug", "variations_page")
        return [
            *map(reverse, ("home", "games", "guide")),
            *(address("games", collection=collection) for collection in Collection.values),
            *(address("games", group=group.value) for group in games.dice_groups()),
            *(address("game", slug) for slug, _ in slugs),
            *(address("variations", slug) for slug, page in slugs if page == slug),
        ]

    def location(self, item: str) -> str:
        return item


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    context = {"sitemap": request.build_absolute_uri(reverse("sitemap"))}
    return render(request, "robots.txt", context, "text/plain; charset=utf-8")
