"""What the host can do to a night."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.forms.night_edits import HostsForm, ResultForm, edit_form
from games.forms.nights import DetailsForm
from games.models import Night
from games.models.errors import StaleError
from games.planning.obstacles import PlanError
from games.views.htmx import is_htmx
from games.views.nights.access import Visit, by_hosts_link
from games.views.nights.context import page_context
from games.views.nights.live import applied_once
from games.views.nights.pages import form_context, shows_and_takes
from games.views.private import private


@private
@shows_and_takes
@by_hosts_link
@applied_once
def edit(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _submit(request, visit, edit_form(visit.night, request.POST))


@private
@shows_and_takes
@by_hosts_link
@applied_once
def result(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _submit(request, visit, ResultForm(visit.night, request.POST))


@private
@shows_and_takes
@by_hosts_link
def details(request: HttpRequest, visit: Visit) -> HttpResponse:
    form, status, revision = DetailsForm(visit.night), 200, None
    if request.method == "POST":
        form = DetailsForm(visit.night, request.POST)
        is_held = form.is_valid() and form.is_held
        status = 200 if is_held else _save(form)
        if status == 200 and not is_held:
            return redirect(visit.address)
        # Only a host who has been told of the newer plan may save over it.
        if status != 409:
            revision = request.POST.get("revision", "")
    night = Night.objects.get(pk=visit.night.pk)
    if revision is None:
        revision = str(night.revision)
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


def _save(form: HostsForm | DetailsForm) -> int:
    """Save the form, and give the status to answer with. A refusal is left among its errors."""
    if not form.is_valid():
        return 400
    try:
        form.save()
    except PlanError as error:
        form.add_error(None, str(error))
        return 400
    except StaleError as error:
        form.add_error(None, str(error))
        return 409
    return 200


def _submit(request: HttpRequest, visit: Visit, form: HostsForm) -> HttpResponse:
    """Save the form, and answer with the night as it now stands."""
    if request.method != "POST":  # the address that a refusal left in the browser
        return redirect(visit.address)
    status = _save(form)
    night = Night.objects.get(pk=visit.night.pk)
    is_result, slot = isinstance(form, ResultForm), form.cleaned_data.get("slot")
    has_news = bool(form.errors or (night.plan.notes and not is_result))
    if status == 200 and not is_htmx(request):
        return redirect(f"{visit.address}#{_place_to_show(has_news, slot)}")

    context = page_context(request, Visit(night, visit.key), request.POST if form.errors else None)
    context |= {"refused": form if form.errors else None, "is_result": is_result}
    if not is_htmx(request):
        return render(request, "nights/night.html", context, status=status)
    response = render(request, "nights/night.html#update", context, status=status)
    # On a phone, the buttons that change the whole plan are out of sight of it.
    if has_news or not slot:
        response["HX-Reswap"] = "innerHTML show:#news:top"
    return response


def _place_to_show(has_news: bool, slot: int | None) -> str:
    if has_news:
        return "news"
    return f"game-{slot}" if slot else "order"
