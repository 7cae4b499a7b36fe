from django.urls import include, path

from games.admin import site

urlpatterns = [path("admin/", site.urls), path("", include("games.urls"))]

handler400 = "games.views.shared.errors.bad_request"
handler404 = "games.views.shared.errors.not_found"
handler500 = "games.views.shared.errors.server_error"
