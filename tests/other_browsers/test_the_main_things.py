import time

import pytest

from tests.matches.phone import Loaded
from tests.other_browsers.webdriver import eventually
from tests.pdfs import text_of

pytestmark = [pytest.mark.ci_only, pytest.mark.other_browsers]

BETWEEN_TAPS = 1  # seconds; sooner, and the page takes the second for a slip of the finger
FETCH = """const [address, done] = arguments;
    fetch(address).then(reply => reply.arrayBuffer())
        .then(data => done([...new Uint8Array(data)]));"""


def sit_down(window, way):
    window.visit("/games/pig/play/?names=Ann,Bo")
    window.press(way)
    window.expect("[data-total]", ["0", "0"])


def saved_pdf(window, link):
    """WebKit's driver takes no folder for downloads, so there the page fetches what is linked."""
    if not window.is_firefox:
        find = "return [...document.links].find(link => link.text.includes(arguments[0])).href"
        return bytes(window.do("execute/async", script=FETCH, args=[window.run(find, link)]))
    window.press(link)
    (saved,) = eventually(lambda: list(window.downloads.glob("game-night-*.pdf")))
    eventually(lambda: saved.read_bytes().rstrip().endswith(b"%%EOF"))
    return saved.read_bytes()


def test_filtering_picking_and_saving_a_pdf(open_window):
    window = open_window()
    window.visit("/games/")
    window.type("[name=players]:not([type=hidden])", "1")
    window.expect("[data-game]", ["shut-the-box", "yacht"], "data-game")

    window.visit("/")
    first = set(window.read("[data-game]", "data-game"))
    window.press("Pick 3 new games")
    eventually(lambda: len(set(window.read("[data-game]", "data-game")) - first) == 3)

    window.visit("/?games=pig,yacht,mia")
    assert "After each safe roll" in text_of(saved_pdf(window, "Save all 3 as a PDF"))


def test_a_pad_adds_up_and_survives_a_reload(open_window):
    window = open_window()
    sit_down(window, "Keep score")
    for score, totals in [("12", ["12", "0"]), ("7", ["12", "7"]), ("20+5", ["37", "7"])]:
        time.sleep(BETWEEN_TAPS)
        window.type("#points", score)
        window.press("Add")
        window.expect("[data-total]", totals)
    window.do("refresh")
    window.expect("[data-total]", ["37", "7"])


def test_two_phones_share_a_match(open_window, monkeypatch):
    monkeypatch.setattr("games.engine.chance.SOURCE", Loaded([6, 5]))
    ann, bo = open_window(), open_window()
    sit_down(ann, "Play on screen")
    ann.press("Invite")
    (link,) = eventually(lambda: ann.read("[data-join-link]", "href"))
    bo.visit(link)
    bo.press("Bo")
    bo.expect("[data-total]", ["0", "0"])
    ann.press("Back to the game")

    for player, totals in [(ann, ["6", "0"]), (bo, ["6", "5"])]:
        for label in ("Roll", "Hold"):
            time.sleep(BETWEEN_TAPS)
            player.press(label)
        ann.expect("[data-total]", totals)
        bo.expect("[data-total]", totals)
