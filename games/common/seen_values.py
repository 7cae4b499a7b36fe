"""Never save over a change that the page had not shown."""

from collections.abc import Iterable
from datetime import time

from django import forms

from games.common.errors import StaleError
from games.engine.words import listed

CHANGED_ELSEWHERE = "This was changed in another tab or on another phone, so nothing was saved."


class SeenValuesForm(forms.Form):
    """Its page posts back, in a `saw-` field, the stored value that it showed for each subject.

    If that has changed since, the post is refused and says what differs. The form keeps what was
    typed, and now carries the new value, so saving again replaces it.
    """

    clashes: Iterable[str] = ()  # the subjects that it was refused for

    def subjects(self) -> Iterable[str]:
        raise NotImplementedError

    def stored_value(self, subject: str) -> str:
        raise NotImplementedError

    def typed_value(self, subject: str) -> str:
        raise NotImplementedError

    def difference(self, subject: str) -> str:
        """A sentence or two on what is stored now, and what was typed."""
        raise NotImplementedError

    def saw_field(self, subject: str) -> str:
        return f"saw-{subject}"

    def seen_value(self, subject: str) -> str:
        """A script need not say what it saw."""
        return str(self.data.get(self.saw_field(subject), self.stored_value(subject)))

    def saw_fields(self) -> list[tuple[str, str]]:
        """The hidden fields, for includes/saw_fields.html."""
        fields = []
        for each in self.subjects():
            value = self.stored_value(each) if each in self.clashes else self.seen_value(each)
            fields.append((self.saw_field(each), value))
        return fields

    def changed_subjects(self) -> list[str]:
        """Those that were typed in. Saving only these lets another tab's changes stand."""
        return [each for each in self.subjects() if self.typed_value(each) != self.seen_value(each)]

    def refuse_unseen_changes(self, subjects: Iterable[str]) -> None:
        self.clashes = [
            each
            for each in subjects
            if self.stored_value(each) not in (self.seen_value(each), self.typed_value(each))
        ]
        if self.clashes:
            differences = " ".join(map(self.difference, self.clashes))
            raise StaleError(f"{CHANGED_ELSEWHERE} {differences} Save again to use yours.")


class SeenFieldsForm(SeenValuesForm):
    """One whose subjects are its own fields, with their stored values in `initial`."""

    def subjects(self) -> Iterable[str]:
        return [name for name in self.fields if name in self.initial]

    def stored_value(self, subject: str) -> str:
        return _in_words(self.fields[subject], self.initial.get(subject))

    def typed_value(self, subject: str) -> str:
        return _in_words(self.fields[subject], self.cleaned_data[subject])

    def difference(self, subject: str) -> str:
        stored, typed = self.stored_value(subject), self.typed_value(subject)
        return f"{self[subject].label} is now {stored}. You typed {typed}."


def _in_words(field: forms.Field, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, time):
        return f"{value:%H:%M}"
    labels = {str(choice): str(label) for choice, label in getattr(field, "choices", ()) if choice}
    values = value if isinstance(value, list | tuple) else [value]
    words = [labels.get(str(each), str(each)) for each in values if each not in (None, "")]
    return listed(words) if words else "not given"
