from django.urls import path

from games.views.matches import start, table

urlpatterns = [
    path("games/<slug:slug>/play/", start.play, name="play"),
    path("matches/<slug:key>/", table.match, name="match"),
    path("matches/<slug:key>/qr.svg", table.qr, name="match-qr"),
    path("matches/<slug:key>/rematch/", start.rematch, name="rematch"),
]
