"""What the host can do to a night."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from games.deleting import IN_BACKUPS, deleting
from games.nights.forms.details import DetailsForm
from games.nights.forms.edits import edit_form
from games.nights.forms.edits.base import HostsForm
from games.nights.forms.results import ResultForm
from games.nights.models import Night
from games.views.groups.access import held_group
from games.views.groups.playing import are_valid, playing_in, ticks_for
from games.views.nights.access import Visit, by_hosts_link
from games.views.nights.context import page_context
from games.views.nights.live import redrawn
from games.views.nights.pages import form_context
from games.views.shared.decorators import private, require_safe_or_post
from games.views.shared.errors import refuse
from games.views.shared.htmx import is_htmx
from games.views.shared.saving import save_form
from games.views.shared.taps import as_saved, once, tap_id

# Changes to one game that are seen where they were made, and often followed by another.
SMALL_CHANGES = ("keep", "release", "earlier", "later")


@private
@require_safe_or_post
@by_hosts_link
def edit(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.POST.get("person") and not held_group(request, visit.night.group_id):
        message = "Open the group's link in this browser first, or add them as a visitor."
        return refuse(request, 403, "This browser does not have that group", message)
    return _submit(request, visit, edit_form(visit.night, request.POST, tap_id(request)))


@private
@require_safe_or_post
@by_hosts_link
def result(request: HttpRequest, visit: Visit) -> HttpResponse:
    tap = tap_id(request, has_revision=False)  # a result leaves the night's revision as it is
    return _submit(request, visit, ResultForm(visit.night, request.POST, tap))


@private
@require_safe_or_post
@by_hosts_link
def details(request: HttpRequest, visit: Visit) -> HttpResponse:
    night, is_posted = visit.night, request.method == "POST"
    playing = playing_in(request, request.POST if is_posted else ticks_for(request, night))
    if playing.group and playing.group.pk != night.group_id:
        message = "Nothing was changed. Open the night's details again."
        return refuse(request, 409, "This night is no longer that group's", message)
    members = playing.members if playing.group else None
    form, status = DetailsForm(night, request.POST if is_posted else None, members=members), 200
    if is_posted and not (are_valid(form, playing) and form.is_checking):
        status = save_form(form)
        if status == 200:
            return redirect(visit.address)
    context = form_context(form) | {"visit": visit, "night": Night.objects.get(pk=night.pk)}
    context["playing"] = playing
    return render(request, "nights/details.html", context, status=status)


@private
@require_safe_or_post
@by_hosts_link
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        context = {"visit": visit, "night": visit.night, "in_backups": IN_BACKUPS}
        return render(request, "nights/delete.html", context)
    with deleting() as deletion:
        deletion.nights(Night.objects.filter(pk=visit.night.pk))
    messages.info(request, f"That night is deleted. {IN_BACKUPS}")
    return redirect("night-new")


def _submit(request: HttpRequest, visit: Visit, form: HostsForm) -> HttpResponse:
    """Save the form once, and answer with the night as it now stands."""
    if request.method != "POST":  # the address that a refusal left in the browser
        return redirect(visit.address)

    def as_it_stands() -> Visit:
        return Visit(Night.objects.get(pk=visit.night.pk), visit.key)

    def apply() -> HttpResponse:
        status = save_form(form)
        response = _answer(request, as_it_stands(), form, status)
        return as_saved(response) if status == 200 else response

    def repeat() -> HttpResponse:
        return redrawn(request, as_it_stands()) if is_htmx(request) else redirect(visit.address)

    return once(visit.night.taps.all(), form.tap, apply, repeat)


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
        if slot and night.results.filter(slot=slot.number).count() < len(slot.contest_numbers):
            return f"results={number}", f"results-{number}"
    elif action in SMALL_CHANGES:
        return f"more={number}", f"game-{number}"
    elif action == "swap" and not night.plan.notes:
        return "", f"game-{night.plan.issued}"
    return "", "news"
