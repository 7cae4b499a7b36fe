from django.urls import path

from games.views.matches import invite, join, moves, players, start

urlpatterns = [
    path("games/<slug:slug>/play/", start.play, name="play"),
    path("join/", join.by_code, name="join"),
    path("matches/<slug:key>/", moves.match, name="match"),
    path("matches/<slug:key>/invite/", invite.invite, name="invite"),
    path("matches/<slug:key>/seat/", join.seat, name="seat"),
    path("matches/<slug:key>/players/", players.players, name="match-players"),
    path("matches/<slug:key>/qr.svg", moves.qr, name="match-qr"),
    path("matches/<slug:key>/rematch/", start.rematch, name="rematch"),
]
