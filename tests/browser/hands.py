"""How people really use a page. Try these on every control that changes or saves something."""

import re
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect

ANY_REQUEST = "**/*"
PROXY_PAGE = "<html><body><h1>503 Service Temporarily Unavailable</h1></body></html>"


def centre_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def put_a_finger_on(control):
    """Press the control and keep it down. If a reply moves it first, slide off and aim again."""
    mouse = control.page.mouse
    for _ in range(3):
        mouse.move(*centre_of(control))
        mouse.down()
        if control.evaluate("control => control.matches(':active')"):
            return
        mouse.move(0, 0)
        mouse.up()
    raise AssertionError("the control never kept still")


def hold(control, milliseconds=200):
    """Press slowly, and fail if the control moves or is replaced under the finger."""
    page = control.page
    put_a_finger_on(control)
    pressed = control.element_handle()
    before = pressed.bounding_box()
    page.wait_for_timeout(milliseconds)
    after = pressed.bounding_box()
    page.mouse.up()
    assert after, "the control was replaced under the finger"
    sinks = 3  # pixels, as a pressed button does
    assert abs(after["x"] - before["x"]) <= sinks, "the control moved under the finger"
    assert abs(after["y"] - before["y"]) <= sinks, "the control moved under the finger"


def tap_twice(control):
    """A slow double tap: the second lands on whatever is in that spot 400 ms later."""
    tap_quickly(control, times=2, apart=400)


def tap_again_later(control):
    """A slower slip: the second tap lands in the same spot a second later, past any shield."""
    tap_quickly(control, times=2, apart=1000)


def tap_quickly(control, times=10, apart=120):
    """Taps on one spot. Use it inside `late_replies` to outrun the server."""
    page = control.page
    spot = centre_of(control)
    for _ in range(times):
        page.mouse.click(*spot)
        page.wait_for_timeout(apart)


def second_tab(page):
    """The same address in another tab of the same browser. For a second phone, use `open_page`."""
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


@contextmanager
def late_replies(page, milliseconds=500):
    """Each of the page's scripted requests lands at once, and its reply is held back."""

    def delay(route):
        reply = route.fetch()
        page.wait_for_timeout(milliseconds)
        route.fulfill(response=reply)

    with _meddling(page, delay):
        yield


@contextmanager
def no_signal(page):
    page.context.set_offline(True)
    try:
        yield
    finally:
        page.context.set_offline(False)


@contextmanager
def lost_reply(page, method=None):
    """The next scripted request, or the next with this method, lands but is never answered."""

    def drop(route):
        route.fetch()
        route.abort("connectionreset")

    with _meddling(page, drop, method, once=True):
        yield


@contextmanager
def sick_proxy(page, method=None):
    """The next scripted request gets a 503 in someone else's HTML, and never lands."""

    def refuse(route):
        route.fulfill(status=503, content_type="text/html", body=PROXY_PAGE)

    with _meddling(page, refuse, method, once=True):
        yield


@contextmanager
def hung_request(page, method=None):
    """The next scripted request never lands and never ends."""
    hanging = []
    with _meddling(page, hanging.append, method, once=True):
        yield
    for route in hanging:
        with suppress(Error):  # the page may have given up on it
            route.abort()


def tap_at_the_foot(control):
    """Scroll until the control has only just come into view, and tap it."""
    control.evaluate("control => control.scrollIntoView({block: 'end'})")
    control.click()


def assert_in_view(element):
    expect(element).to_be_in_viewport(ratio=1)


def enlarge_text(page):
    """Double the browser's text size, as its settings do. It lasts through later pages."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    page.reload()
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"


def enlarge_this_page(page):
    """Double the text of just this page, as an add-on does. No media query notices."""
    page.evaluate("document.documentElement.style.fontSize = '200%'")


def assert_nothing_clipped(page, selector="h1, h2, h3, .button"):
    """The page does not scroll sideways, and none of these is cut short."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "scrolls sideways"
    clipped = page.locator(selector).evaluate_all(
        """all => all
            .filter(each => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1)
            .map(each => each.textContent.trim())"""
    )
    assert not clipped


def make_a_mistake(page, good, bad, button):
    """Fill in a form by its labels with one bad value, and send it.

    The message must use the bad field's label, and the good values must still be there: beside
    the message, or after Back where the message has a page of its own.
    """
    (bad_label,) = bad
    for label, value in (good | bad).items():
        page.get_by_label(label, exact=True).fill(value)
    button.evaluate("button => { button.form.noValidate = true }")
    button.click()

    named = page.locator("[role=alert], .errorlist, main p").filter(
        has_text=re.compile(re.escape(bad_label))
    )
    marked = page.get_by_label(bad_label, exact=True).and_(page.locator("[aria-invalid=true]"))
    expect(named.or_(marked).first).to_be_visible()
    if not page.get_by_label(bad_label, exact=True).count():
        page.go_back()
    for label, value in good.items():
        expect(page.get_by_label(label, exact=True)).to_have_value(value)


@contextmanager
def _meddling(page, meddle, method=None, once=False):
    """Hand the page's scripted requests to `meddle`, and fail if there was none."""
    met = []

    def choose(route):
        request = route.request
        is_wanted = request.resource_type in ("xhr", "fetch") and method in (None, request.method)
        if not is_wanted or (once and met):
            route.fallback()
            return
        met.append(request)
        meddle(route)

    page.route(ANY_REQUEST, choose)
    try:
        yield
    finally:
        page.unroute_all(behavior="ignoreErrors")
    assert met, "the page made no such request"
