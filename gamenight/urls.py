from django.urls import include, path

from games.admin import site

urlpatterns = [path("admin/", site.urls), path("", include("games.urls"))]

handler400 = "games.views.errors.bad_request"
handler404 = "games.views.errors.not_found"
handler500 = "games.views.errors.server_error"
