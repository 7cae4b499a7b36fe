"""The end of a night: typing in the tally cards, and the winners' certificates."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.forms.printing import PrintOptionsForm
from games.forms.tallies import TalliesForm
from games.models.errors import StaleError
from games.models.planned_fours import PlannedFours
from games.printing.certificates import certificates
from games.printing.fonts import printable
from games.printing.pack import typed_words
from games.views import paper, print_choices
from games.views.errors import refuse, refuse_form
from games.views.nights.access import Visit, by_either_link, by_hosts_link
from games.views.private import private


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
        refusal = _save(form) if form else 404
    return _tallies_page(request, visit, form, refusal) if refusal else redirect(visit.address)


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


def _save(form: TalliesForm) -> int | None:
    """Save the totals, or give the status to refuse them with."""
    if not form.is_valid():
        return 400
    try:
        form.save()
    except StaleError as error:
        form.add_error(None, str(error))
        return 409
    return None


def _tallies_page(
    request: HttpRequest, visit: Visit, form: TalliesForm | None, status: int = 200
) -> HttpResponse:
    if not form:
        return _not_here(request, visit, "No tally cards", "No game in this plan uses them.")
    # Only a host who has been shown the newer totals may save over them.
    saw = request.POST.get("saw", "") if status == 400 else form.stamp
    context = {"visit": visit, "night": visit.night, "form": form, "saw": saw}
    context["is_behind"] = status == 409
    return render(request, "nights/tallies.html", context, status=status)


def _not_here(request: HttpRequest, visit: Visit, heading: str, message: str) -> HttpResponse:
    way_out = {"retry": visit.address, "retry_label": "Back to the night"}
    return refuse(request, 404, heading, message, **way_out)
