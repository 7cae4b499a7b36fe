"""The group and the people that a night's or a match's form is for."""

from django.forms import BaseForm
from django.http import HttpRequest, QueryDict

from games.groups.models import Group
from games.groups.playing import PlayingForm
from games.nights.forms.details import members_at
from games.nights.models import Night
from games.views.groups import access


def playing_in(request: HttpRequest, asked: QueryDict) -> PlayingForm:
    """Read from the form alone, never from the group in use, which another tab can change."""
    playing = PlayingForm(access.held_groups(request), asked)
    access.show_as(request, playing.group)
    return playing


def ticks_for(request: HttpRequest, night: Night) -> QueryDict:
    """A night's group and its members who are there, if this browser holds the group."""
    ticks = QueryDict(mutable=True)
    if access.held_group(request, night.group_id) and (members := members_at(night)):
        ticks["playing_as"] = str(night.group_id)
        ticks.setlist("person", list(map(str, members)))
    return ticks


def are_valid(form: BaseForm, playing: PlayingForm) -> bool:
    """For a post. A fault in who is playing is shown among the form's own."""
    for errors in playing.errors.values():
        form.is_valid()
        form.add_error(None, errors.as_data())
    return form.is_valid()


def learn_time_zone(request: HttpRequest, group: Group | None) -> None:
    """From the hidden field that static/js/site.js fills in."""
    if group:
        group.learn_time_zone(request.POST.get("time_zone", ""))
