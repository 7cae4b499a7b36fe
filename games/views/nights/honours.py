"""The end of a night: typing in the tally cards, and the winners' certificates."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.nights.bunco import PlannedFours
from games.nights.forms.tallies import TalliesForm
from games.nights.pack.certificates import certificates
from games.nights.pack.document import typed_words
from games.printing.forms import PrintOptionsForm
from games.printing.pdf.fonts import printable
from games.views.nights.access import Visit, by_either_link, by_hosts_link
from games.views.printing import choices, responses
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse, refuse_form
from games.views.shared.saving import save_form


@private
@require_safe_or_post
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
@responses.explains_failures("night-print")
@by_either_link
def certificate(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = PrintOptionsForm(choices.with_remembered(request, request.GET))
    if not form.is_valid():
        return refuse_form(request, form, back=responses.back_to_night(visit.key))
    options, words = form.options(choices.usual_paper(request)), typed_words(visit.night)
    unprintable = set(words) - set(printable(words, options.blanks))
    document = certificates(visit.night, options, unprintable)
    if not document.parts:
        return _not_here(request, visit, "No champion yet", "Nobody has scored a point so far.")
    return responses.pdf_response(request, document)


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
