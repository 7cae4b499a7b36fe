"""Just enough WebDriver. Playwright drives only its own builds of these browsers."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection

PATIENCE_SECONDS = 60


class DriverError(Exception):
    pass


def eventually(attempt):
    """The first true result. A page that is still changing makes the driver refuse, so try on."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            outcome = attempt()
            if outcome:
                return outcome
        except (DriverError, ConnectionRefusedError) as error:
            outcome = error
        assert time.monotonic() < deadline, f"Still {outcome!r}"
        time.sleep(0.2)


def send(port, method, path, body=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=180)) as connection:
        content = None if body is None else json.dumps(body)
        connection.request(method, path, content, {"Content-Type": "application/json"})
        response = connection.getresponse()
        value = json.load(response)["value"]
    if response.status != 200:
        raise DriverError(f"{value['error']}: {value['message']}")
    return value


class Window:
    def __init__(self, port, capabilities, site, downloads):
        self.port, self.site, self.downloads = port, site, downloads
        eventually(lambda: send(port, "GET", "/status"))
        session = send(port, "POST", "/session", {"capabilities": {"alwaysMatch": capabilities}})
        self.session = f"/session/{session['sessionId']}"
        self.is_firefox = session["capabilities"]["browserName"] == "firefox"
        self.do("timeouts", script=150_000)

    def close(self):
        send(self.port, "DELETE", self.session)

    def do(self, command, **body):
        return send(self.port, "POST", f"{self.session}/{command}", body)

    def visit(self, address):
        self.do("url", url=self.site + address.removeprefix(self.site))

    def run(self, script, *arguments):
        return self.do("execute/sync", script=script, args=arguments)

    def read(self, selector, attribute=None):
        """The text, or an attribute, of every element that matches."""
        script = """const [selector, attribute] = arguments;
            return [...document.querySelectorAll(selector)]
                .map(each => attribute ? each.getAttribute(attribute) : each.textContent.trim());"""
        return self.run(script, selector, attribute)

    def expect(self, selector, values, attribute=None):
        def matches():
            found = self.read(selector, attribute)
            if found != values:
                raise DriverError(f"{selector} shows {found}, not {values}")
            return True

        eventually(matches)

    def press(self, words):
        """Click the button or link whose label starts with these words."""
        label = f'starts-with(normalize-space(), "{words}")'
        eventually(lambda: self._act("xpath", f"(//button|//a)[{label}]", "click"))

    def type(self, selector, text):
        eventually(lambda: self._act("css selector", selector, "value", text=text))

    def _act(self, using, locator, action, **body):
        found = self.do("element", using=using, value=locator)
        self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", found)
        (element,) = found.values()
        self.do(f"element/{element}/{action}", **body)
        return True
