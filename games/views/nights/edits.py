"""What the host can do to a night."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.forms.night_edits import EditForm, ResultForm
from games.forms.nights import DetailsForm
from games.models import Night
from games.models.errors import StaleError
from games.planning.obstacles import PlanError
from games.views.htmx import is_htmx
from games.views.nights.access import Visit, by_hosts_link
from games.views.nights.context import page_context
from games.views.nights.pages import form_context, shows_and_takes
from games.views.private import private


@private
@shows_and_takes
@by_hosts_link
def edit(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _submit(request, visit, EditForm(visit.night, request.POST))


@private
@shows_and_takes
@by_hosts_link
def result(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _submit(request, visit, ResultForm(visit.night, request.POST))


@private
@shows_and_takes
@by_hosts_link
def details(request: HttpRequest, visit: Visit) -> HttpResponse:
    form, status = DetailsForm(visit.night), 200
    if request.method == "POST":
        form = DetailsForm(visit.night, request.POST)
        status = _save(form)
        if status == 200:
            return redirect(visit.address)
    night = Night.objects.get(pk=visit.night.pk)
    # Only a host who has been shown the newer plan may save over it.
    revision = request.POST.get("revision") if status == 400 else night.revision
    context = form_context(form) | {"visit": visit, "night": night, "revision": revision}
    return render(request, "nights/details.html", context, status=status)


@private
@shows_and_takes
@by_hosts_link
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        return render(request, "nights/delete.html", {"visit": visit, "night": visit.night})
    with visit.night.locked():
        visit.night.delete()
    return redirect("night-new")


def _save(form: EditForm | ResultForm | DetailsForm) -> int:
    """The status to answer with. A refusal is left among the form's errors."""
    try:
        if form.is_valid():
            form.save()
    except (PlanError, StaleError) as error:
        form.add_error(None, str(error))
        return 409 if isinstance(error, StaleError) else 400
    return 400 if form.errors else 200


def _submit(request: HttpRequest, visit: Visit, form: EditForm | ResultForm) -> HttpResponse:
    """Answer with the plan as it now stands, scrolled to whatever there is to say."""
    if request.method != "POST":  # the address that a refusal left in the browser
        return redirect(visit.address)
    status, night = _save(form), Night.objects.get(pk=visit.night.pk)
    has_news = bool(form.errors or (isinstance(form, EditForm) and night.plan.notes))
    if status == 200 and not is_htmx(request):
        slot = form.cleaned_data["slot"]
        place = "news" if has_news else f"game-{slot}" if slot else "order"
        return redirect(f"{visit.address}#{place}")
    context = page_context(request, Visit(night, visit.key), request.POST if form.errors else None)
    context |= {"refused": form if form.errors else None, "is_result": isinstance(form, ResultForm)}
    if not is_htmx(request):
        return render(request, "nights/night.html", context, status=status)
    response = render(request, "nights/night.html#update", context, status=status)
    # On a phone, the buttons that change the whole plan are out of sight of it.
    if has_news or not form.cleaned_data["slot"]:
        response["HX-Reswap"] = "innerHTML show:#news:top"
    return response
