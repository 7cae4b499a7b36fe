from django.urls import path

from games.views.nights import edits, honours, live, pack, pages, results, tables

urlpatterns = [
    path("nights/new/", pages.new, name="night-new"),
    path("nights/<slug:key>/", pages.night, name="night"),
    path("nights/<slug:key>/live/", live.poll, name="night-live"),
    path("nights/<slug:key>/qr.svg", pages.qr, name="night-qr"),
    path("nights/<slug:key>/again/", pages.again, name="night-again"),
    path("nights/<slug:key>/edit/", edits.edit, name="night-edit"),
    path("nights/<slug:key>/result/", edits.result, name="night-result"),
    path("nights/<slug:key>/results/<int:slot>/", results.room, name="night-results"),
    path("nights/<slug:key>/details/", edits.details, name="night-details"),
    path("nights/<slug:key>/delete/", edits.delete, name="night-delete"),
    path("nights/<slug:key>/play/<int:slot>/<int:number>/", tables.table, name="night-table"),
    path("nights/<slug:key>/print/", pack.options, name="night-print"),
    path("nights/<slug:key>/print/save/", pack.save, name="night-save"),
    path("nights/<slug:key>/pack.pdf", pack.pdf, name="night-pack"),
    path("nights/<slug:key>/tallies/", honours.tallies, name="night-tallies"),
    path("nights/<slug:key>/certificate.pdf", honours.certificate, name="night-certificate"),
]
