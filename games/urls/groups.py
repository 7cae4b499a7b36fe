from django.urls import path

from games.views.groups import elsewhere, export, pages, planning, remembering

urlpatterns = [
    path("groups/new/", remembering.new, name="group-new"),
    path("groups/aside/", remembering.put_aside, name="group-aside"),
    path("groups/<slug:key>/", pages.show, name="group"),
    path("groups/<slug:key>/edit/", pages.edit, name="group-edit"),
    path("groups/<slug:key>/results/new/", elsewhere.result, name="group-new-result"),
    path("groups/<slug:key>/results/<int:number>/", elsewhere.result, name="group-result"),
    path("groups/<slug:key>/use/", remembering.switch, name="group-use"),
    path("groups/<slug:key>/forget/", remembering.forget, name="group-forget"),
    path("groups/<slug:key>/next/", planning.next_for_group, name="group-next"),
    path("groups/<slug:key>/favourites/", planning.favourites, name="group-favourites"),
    path("groups/<slug:key>/history.csv", export.spreadsheet, name="group-csv"),
    path("nights/<slug:key>/next/", planning.next_after_night, name="night-next"),
    path("nights/<slug:key>/remember/", remembering.from_night, name="night-remember"),
    path("matches/<slug:key>/remember/", remembering.from_match, name="match-remember"),
]
