from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from games.views.catalogue import browse, game, home, pocket, selection
from games.views.printing import pages as printing
from games.views.site import crawlers, guide, health, name_list

urlpatterns = [
    path("", home.home, name="home"),
    path("games/", browse.browse, name="games"),
    path("games/<slug:slug>/", game.rules, name="game"),
    path("games/<slug:slug>/show/", game.show, name="show"),
    path("games/<slug:slug>/emblem.png", game.emblem, name="emblem"),
    path("games/<slug:slug>/our-rules/", game.our_rules, name="our-rules"),
    path("games/<slug:slug>/variations/", game.variations, name="variations"),
    path("games/<slug:slug>/secret/", game.secret, name="secret"),
    path("games/<slug:slug>/worth/", game.worth, name="worth"),
    path("guide/", guide.guide, name="guide"),
    path("pocket/", pocket.pocket, name="pocket"),
    path("worker.js", pocket.service_worker, name="service-worker"),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": crawlers.PublicPages}}, name="sitemap"),
    path("robots.txt", crawlers.robots),
    path("healthz", health.health, name="health"),
    path("selection/", selection.selection, name="selection"),
    path("names/", name_list.preview, name="names"),
    path("print/", printing.options, name="print"),
    path("print/save/", printing.save, name="print-save"),
    path("print.pdf", printing.pdf, name="print-pdf"),
    path("", include("games.urls.groups")),
    path("", include("games.urls.nights")),
    path("", include("games.urls.matches")),
]
