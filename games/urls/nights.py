from django.urls import path

from games.views import night_edits, night_pack, nights

urlpatterns = [
    path("nights/new/", nights.new, name="night-new"),
    path("nights/<slug:key>/", nights.night, name="night"),
    path("nights/<slug:key>/live/", nights.live, name="night-live"),
    path("nights/<slug:key>/qr.svg", nights.qr, name="night-qr"),
    path("nights/<slug:key>/again/", nights.again, name="night-again"),
    path("nights/<slug:key>/edit/", night_edits.edit, name="night-edit"),
    path("nights/<slug:key>/result/", night_edits.result, name="night-result"),
    path("nights/<slug:key>/details/", night_edits.details, name="night-details"),
    path("nights/<slug:key>/delete/", night_edits.delete, name="night-delete"),
    path("nights/<slug:key>/print/", night_pack.options, name="night-print"),
    path("nights/<slug:key>/print/save/", night_pack.save, name="night-save"),
    path("nights/<slug:key>/pack.pdf", night_pack.pdf, name="night-pack"),
]
