"""A form as a browser without JavaScript holds it: fill it in, tick its boxes and send it."""

from lxml import html


class Form:
    """The one on this page that has a field of this name."""

    def __init__(self, client, response, field):
        page = html.fromstring(response.text)
        self.client, self.path = client, response.request["PATH_INFO"]
        self.element = page.xpath(f"//form[.//*[@name='{field}']]")[0]

    def values(self, name):
        return [value for each, value in self.element.form_values() if each == name]

    def tick(self, name, *values):
        """Just these boxes of that name."""
        for box in self.element.xpath(f".//input[@name='{name}'][@type!='hidden']"):
            box.attrib.pop("checked", None)
            if box.get("value") in map(str, values):
                box.set("checked", "")
        return self

    def send(self, to="", **typed):
        fields = {}
        for name, value in self.element.form_values():
            fields.setdefault(name, []).append(value)
        return self.client.post(to or self.element.get("action") or self.path, fields | typed)
