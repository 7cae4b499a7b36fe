"""The end of a night: typing in the tally cards, and the winners' certificates."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.forms.printing import PrintOptionsForm
from games.forms.tallies import TalliesForm
from games.models.planned_fours import PlannedFours
from games.printing.certificates import certificates
from games.printing.fonts import printable
from games.printing.pack import typed_words
from games.views import paper, print_choices
from games.views.errors import refuse, refuse_form
from games.views.nights.access import Visit, by_either_link, by_hosts_link
from games.views.private import private
from games.views.saving import save_form


@private
@require_http_methods(["GET", "HEAD", "POST"])
@by_hosts_link
def tallies(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        fours = PlannedFours.find(visit.night)
        return _tallies_page(request, visit, TalliesForm(fours) if fours else None)
    with visit.night.locked():
        fours = PlannedFours.find(visit.night)
        form = TalliesForm(fours, request.POST) if fours else None
        status = save_form(form) if form else 404
    return redirect(visit.address) if status == 200 else _tallies_page(request, visit, form, status)


@private
@require_safe
@paper.explains_failures("night-print")
@by_either_link
def certificate(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PrintOptionsForm(print_choices.with_remembered(request, request.GET))
    if not form.is_valid():
        return refuse_form(request, form, back=paper.back_to_night(visit.key))
    options, words = form.options(print_choices.usual_paper(request)), typed_words(visit.night)
    unprintable = set(words) - set(printable(words, options.blanks))
    document = certificates(visit.night, options, unprintable)
    if not document.parts:
        return _not_here(request, visit, "No champion yet", "Nobody has scored a point so far.")
    return paper.pdf_response(request, document)


def _tallies_page(
    request: HttpRequest, visit: Visit, form: TalliesForm | None, status: int = 200
) -> HttpResponse:
    if not form:
        return _not_here(request, visit, "No tally cards", "No game in this plan uses them.")
    context = {"visit": visit, "night": visit.night, "form": form}
    return render(request, "nights/tallies.html", context, status=status)


def _not_here(request: HttpRequest, visit: Visit, heading: str, message: str) -> HttpResponse:
    way_out = {"retry": visit.address, "retry_label": "Back to the night"}
    return refuse(request, 404, heading, message, **way_out)
