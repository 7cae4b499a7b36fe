"""What the host can do to a night."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from games.forms.night_edits import HostsForm, ResultForm, edit_form
from games.forms.night_edits.details import Difference, merged
from games.forms.nights import DetailsForm
from games.models import Night
from games.models.deleting import IN_BACKUPS, deleting
from games.models.errors import StaleError
from games.models.night import BEHIND
from games.planning.obstacles import PlanError
from games.views.htmx import is_htmx
from games.views.nights.access import Visit, by_hosts_link
from games.views.nights.context import page_context
from games.views.nights.live import applied_once
from games.views.nights.pages import form_context, shows_and_takes
from games.views.private import private

# Changes to one game that are seen where they were made, and often followed by another.
SMALL_CHANGES = ("keep", "release", "earlier", "later")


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
    form, status, revision = DetailsForm(visit.night), 200, str(visit.night.revision)
    differences: list[Difference] = []
    if request.method == "POST":
        form, status, differences = _save_details(visit.night, request.POST)
        if status == 302:
            return redirect(visit.address)
        revision = form.data.get("revision", "")
    night = Night.objects.get(pk=visit.night.pk)
    context = form_context(form) | {"visit": visit, "night": night, "revision": revision}
    context["differences"] = differences
    return render(request, "nights/details.html", context, status=status)


@private
@shows_and_takes
@by_hosts_link
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        context = {"visit": visit, "night": visit.night, "in_backups": IN_BACKUPS}
        return render(request, "nights/delete.html", context)
    with deleting() as deletion:
        deletion.nights(Night.objects.filter(pk=visit.night.pk))
    messages.info(request, f"That night is deleted. {IN_BACKUPS}")
    return redirect("night-new")


def _save_details(night: Night, posted: QueryDict) -> tuple[DetailsForm, int, list[Difference]]:
    """Save the details. Gives the form to show if that fails, the status, and others' changes."""
    form = DetailsForm(night, posted)
    if form.is_valid() and form.is_held:
        return form, 200, []
    differences = []
    if form.is_valid() and form.cleaned_data["revision"] != night.revision:
        merge = merged(form, posted)
        form, differences = DetailsForm(night, merge.posted), merge.differences
        if merge.has_conflict or not posted.get("merge"):
            form.add_error(None, BEHIND)
            return form, 409, differences
    status = _save(form)
    if status == 409:  # changed again while this was being planned, so merge with that too
        return _save_details(night, posted)
    return form, 302 if status == 200 else status, differences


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
    return _answer(request, Visit(night, visit.key), form, status)


def _answer(request: HttpRequest, visit: Visit, form: HostsForm, status: int) -> HttpResponse:
    night = visit.night
    query, place = ("", "news") if form.errors else _what_to_show(night, form)
    if status == 200 and not is_htmx(request):
        return redirect(f"{visit.address}{'?' if query else ''}{query}#{place}")

    typed = request.POST if form.errors else QueryDict(query)
    context = page_context(request, visit, typed)
    context |= {"refused": form if form.errors else None, "is_result": isinstance(form, ResultForm)}
    context["is_behind"] = status == 409
    if not is_htmx(request):
        return render(request, "nights/night.html", context, status=status)
    response = render(request, "nights/night.html#update", context, status=status)
    # On a phone, most buttons are out of sight of the top of the page.
    if place == "news":
        response["HX-Reswap"] = "innerHTML show:#news:top"
    return response


def _what_to_show(night: Night, form: HostsForm) -> tuple[str, str]:
    """After a change, the query that keeps the host's work open, and the id of the place to see."""
    action, number = form.cleaned_data["action"], form.cleaned_data.get("slot")
    slot = night.plan.find(number) if number else None
    if isinstance(form, ResultForm):
        if slot and night.results.filter(slot=slot.number).count() < len(slot.contests):
            return f"results={number}", f"results-{number}"
    elif action in SMALL_CHANGES:
        return f"more={number}", f"game-{number}"
    elif action == "swap" and not night.plan.notes:
        return "", f"game-{night.plan.issued}"
    return "", "news"
