"""Follow a page's links and buttons as a browser without JavaScript would."""

from html.parser import HTMLParser
from urllib.parse import urlencode


class Controls(HTMLParser):
    """Every link and button of a page without JavaScript, as (its words, where it leads)."""

    def __init__(self, response):
        super().__init__()
        self.path = response.request["PATH_INFO"]
        self.links, self.buttons, self.fields = [], [], {}
        self.form = self.words = self.select = None
        self.feed(response.text)

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        form = attributes.get("form", self.form)
        if tag == "form":
            self.form = attributes.get("id", "unnamed")
            self.fields[self.form, "action"] = attributes["action"]
        elif tag == "a" and attributes["href"].startswith("/"):
            self.words = [attributes.get("aria-label", "")]
            self.links.append((self.words, attributes["href"]))
        elif tag == "button" and form:
            self.words = []
            self.buttons.append((self.words, form, attributes))
        elif tag == "select":
            self.select = attributes["name"]
        elif tag == "option" and "selected" in attributes:
            self.fields.setdefault(form, []).append((self.select, attributes.get("value")))
        elif (
            tag == "input"
            and form
            and (attributes.get("type") != "checkbox" or "checked" in attributes)
        ):
            self.fields.setdefault(form, []).append(
                (attributes["name"], attributes.get("value", ""))
            )

    def handle_data(self, text):
        if self.words is not None:
            self.words.append(text)

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        if tag in ("a", "button"):
            self.words = None

    def __iter__(self):
        for words, address in self.links:
            yield " ".join("".join(words).split()), address
        for words, form, button in self.buttons:
            action = button.get("formaction", self.fields[form, "action"]).partition("#")[0]
            own = [(button["name"], button["value"])] if "name" in button else []
            query = urlencode(self.fields[form] + own)
            yield " ".join("".join(words).split()), f"{action or self.path}?{query}"


def control(response, words):
    return next(address for said, address in Controls(response) if said.startswith(words))
