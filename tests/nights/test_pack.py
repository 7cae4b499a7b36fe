from collections import Counter
from html import unescape
from unittest.mock import Mock

import pytest

from games.catalogue.score_sheets import sheet_for
from games.nights.pack.document import Pack
from games.printing.layout import rule_pages
from games.printing.options import PrintOptions
from tests.nights.host import CLASS, guests, hosts, plan, plan_only
from tests.pages import words_on
from tests.pdfs import assert_pass_verapdf, page_texts, text_of
from tests.printing.soundness import assert_sound

pytestmark = pytest.mark.django_db
SECRET = "centre of a die"


def bodies(night, only="", **options):
    pack = Pack(night, PrintOptions(**{"scores": True} | options), "http://example.test/", only)
    return [part.body for part in pack.document().parts]


def labels(night, **options):
    return [
        unescape(body.split('data-label="')[1].split('"')[0]) for body in bodies(night, **options)
    ]


@pytest.fixture
def small(client):
    return plan_only(client, "petals-around-the-rose", names="Ann, Bo, Cy")


def test_a_class_gets_seating_signs_and_rules_and_a_named_sheet_for_each_table(client):
    night = plan_only(client, "spider", names=",".join(CLASS))
    assert labels(night) == [
        *("Running order", "Who sits where"),
        *(f"Sign for table {table}" for table in range(1, 6)),
        "Scoreboard",
        *["Spider"] * 5,
        *(f"Spider: score sheet, Table {table}" for table in range(1, 6)),
        night.plan.spare.game.title,
    ]
    parts = bodies(night)
    assert len(set(parts[8:13])) == 1
    for sheet, table in zip(parts[13:18], night.order[0].tables, strict=True):
        assert all(f">{guest}<" in sheet for guest in table.guests)


@pytest.mark.slow
def test_a_class_of_27_gets_half_the_pages_with_rules_and_named_sheets_for_each_table(client):
    night = plan_only(client, "sevens,chicago,spider", names=",".join(CLASS[:27]))
    assert len(bodies(night)) == 39
    pages = page_texts(client.get(hosts(night, "pack.pdf?paper=letter")).content)
    assert len(pages) == 18  # the cover holds the spare, and the seating its signs
    assert sum(page.count("To win.") == 3 for page in pages) == 5
    assert " ".join(pages).count("Score sheet") == 15
    for entry in night.order:
        for table in entry.tables:
            heading = f"{entry.slot.game.title} Score sheet · Table {table.number}"
            (page,) = (page for page in pages if heading in page)
            assert all(guest.name in page for guest in table.guests)


@pytest.mark.parametrize("game", ["yacht", "crag", "generala", "dice-golf"])
def test_pairs_get_half_a_page_of_a_tall_sheet_and_a_third_of_a_page_of_rules(client, game):
    night = plan_only(client, game, names=",".join(CLASS[:12]), table_size=2)
    pages = bodies(night, only="1", layout="compact", paper="letter")
    assert [page.count("To win.") for page in pages] == [3, 3, 0, 0, 0]
    assert [page.count("Score sheet") for page in pages] == [0, 0, 2, 2, 2]
    rows = sheet_for(night.games()[game], 2).rows
    assert all(row.label in pages[-1] for row in rows)


def test_pairs_who_play_four_times_get_one_sheet_and_share_pages_of_rules(client):
    night = plan_only(client, "pig", plays=4, players=26, table_size=2)
    pages = bodies(night, only="1", layout="compact", paper="letter")
    assert [page.count("To win.") for page in pages[:3]] == [5, 4, 4]
    assert [page.count(">Game<") for page in pages[3:]] == [4] * 13


def test_each_tables_rules_count_out_its_own_kit(client):
    night = plan_only(client, "one-o-five", players=7)
    for layout in ("compact", "sheets"):
        first, second = bodies(night, only="1", layout=layout, scores=False)
        assert "Kit for 4:</b> 20 dice" in first
        assert "Kit for 3:</b> 15 dice" in second


@pytest.mark.parametrize("players", [15, 20])
def test_a_bunco_night_has_rules_for_a_table_of_four_and_signs_under_the_partners(client, players):
    night = plan(client, games="bunco", only=1, minutes=120, names=",".join(CLASS[:players]))
    pages = page_texts(client.get(hosts(night, "pack.pdf?paper=letter&scores=0")).content)
    _cover, _scoreboard, *rules, partners = pages
    assert len(rules) == night.plan.most_tables
    assert all("Players: 4 per table" in page and "Kit for 4: 3 dice" in page for page in rules)
    assert "Partners sit opposite" in partners
    assert partners.count("Winners") == night.plan.most_tables


@pytest.mark.parametrize("who", [{"players": 27}, {"names": ",".join(CLASS[:27])}])
def test_the_seating_for_five_games_shares_one_page_with_the_signs(client, who):
    night = plan_only(client, "threes,sequences,everest,shut-the-box,pig", **who)
    pages = page_texts(client.get(hosts(night, "pack.pdf?paper=letter&only=front")).content)
    (seating,) = (page for page in pages if "Who sits where" in page)
    assert seating.count("Table 7") == 2
    assert all(seating.count(name) == 5 for name in night.plan.names if "Sam" not in name)


def test_rule_sheets_chosen_for_other_printing_do_not_lengthen_a_pack(client):
    night = plan_only(client, "pig", players=12)
    client.get("/print/?games=pig&layout=sheets&chosen=1")
    assert client.get(hosts(night, "print/")).context["options"].layout == "compact"
    client.get(hosts(night, "print/?layout=compact&chosen=1"))
    assert client.get("/print/?games=pig").context["options"].layout == "sheets"


def test_a_bunco_night_has_one_tally_card_a_seat_for_all_its_sets(client):
    night = plan(client, games="bunco", only=1, minutes=120, names=",".join(CLASS[:15]))
    cards = "".join(body for body in bodies(night) if "tally cards" in body)
    assert cards.count('class="tally-card"') == cards.count("Set 3") == 16
    assert all(f">{name}<" in cards for name in [*night.plan.names, "Stand-in"])


def test_people_who_keep_their_seats_are_listed_once(client):
    night = plan(client, names="Moss, Ivy\nBo\nCy\nDi", names_as="rows", table_size=2, keep_seats=1)
    seating = bodies(night)[1]
    assert (seating.count("Moss, Ivy"), seating.count("</bdi>;")) == (1, 1)
    assert "You stay there" in seating


def test_the_cover_promises_the_spare_games_rules_only_when_they_are_printed(small):
    assert "Its rules" in bodies(small)[0]
    assert "Its rules" not in bodies(small, only="front")[0]


def test_the_scoreboard_widens_for_long_names(client):
    night = plan_only(client, "pig", names="Maximiliana Featherstonehaugh, Bo")
    assert "names-64" in bodies(night, text="large")[1]


def test_sheets_without_names_are_one_part_however_many_copies(client):
    night = plan_only(client, "beetle", players=28)
    beetles = [body for body in bodies(night) if "Beetle: score sheet" in body]
    assert (len(beetles), len(set(beetles))) == (28, 1)


def test_there_is_a_sheet_for_each_play_unless_one_holds_them_all(client):
    night = plan_only(client, "chicago,threes", plays=3, players=6)
    counts = Counter(labels(night))
    assert (counts["Chicago: score sheet"], counts["Threes: score sheet"]) == (3, 1)
    assert not {"Who sits where", "Sign for table 1"} & counts.keys()


def test_the_print_options_apply_to_the_pack(client):
    night = plan_only(client, "knock-out", players=12)
    rules = [label for label in labels(night, scores=False) if "Knock Out" in label]
    assert rules == ["Knock Out"] * 2
    two_games = plan_only(client, "knock-out,pig", players=12)
    compact = "".join(bodies(two_games, layout="compact"))
    assert compact.count('data-label="Dice games"') == 2 + 1  # and the spare
    assert labels(night, variations=True).count("Knock Out: Ten rounds") == 1
    assert labels(night, only="front")[-1] == "Scoreboard"
    assert labels(night, only="1")[0] == "Knock Out"


def test_bunco_brings_partners_moves_and_a_card_for_everyone(client):
    night = plan_only(client, "bunco", names=",".join(CLASS[:11]))
    pages = page_texts(client.get(hosts(night, "pack.pdf")).content)
    (moves,) = (page for page in pages if "Tables and partners" in page)
    assert moves.count("Partners") == 1 + 6
    assert "Table 1, the head table" in moves
    for move in ("stay. Losers go to table 3.", "go to table 1. Losers stay.", "go to table 2."):
        assert f"Winners {move}" in moves
    cards = " ".join(page for page in pages if page.startswith("Bunco Score sheet"))
    assert cards.count("Won?") == 12
    assert all(name in cards for name in [*night.plan.names, "Stand-in"])


@pytest.mark.parametrize("text", ["normal", "large"])
@pytest.mark.slow
def test_every_kind_of_page_in_a_pack_is_laid_out_soundly(client, text):
    for pack in crowded_packs(client, text):
        assert_sound(pack, "letter", text)


@pytest.mark.ci_only
def test_packs_pass_verapdf(client, tmp_path):
    for number, pack in enumerate(crowded_packs(client, "normal") + crowded_packs(client, "large")):
        (tmp_path / f"{number}.pdf").write_bytes(pack)
    assert_pass_verapdf(list(tmp_path.iterdir()))


def crowded_packs(client, text):
    names = ",".join([*CLASS[:9], "Ελένη", "W" * 40])
    nights = [plan_only(client, slug, names=names) for slug in ("bunco", "knock-out")]
    pages = [hosts(each, "pack.pdf?layout=sheets") for each in nights]
    party = plan(client, games="bunco", only=1, minutes=120, names=names)
    party.record_result(party.plan.slots[0].number, 1, [10, 11])
    thrifty = plan_only(client, "sequences,beetle", names=",".join(CLASS[:11]))
    pages += [hosts(party, "pack.pdf?"), hosts(party, "certificate.pdf?")]
    pages.append(hosts(thrifty, "pack.pdf?"))
    return [client.get(f"{page}&text={text}&paper=letter").content for page in pages]


def test_the_secret_prints_only_when_the_host_asks_and_the_hosts_key_never(client, small):
    for address, has_secret in [
        (hosts(small, "pack.pdf"), False),
        (hosts(small, "pack.pdf?secrets=1"), True),
        (guests(small, "pack.pdf?secrets=1&variations=1"), False),
    ]:
        text = text_of(client.get(address).content)
        assert (SECRET in text) == has_secret
        assert small.guest_key in text.replace(" ", "").replace("\x02", "-")
        assert small.host_key[:8] not in text
    preview = client.get(guests(small, "print/?secrets=1"))
    assert SECRET not in preview.text
    assert small.host_key not in preview.text
    assert 'name="secrets"' not in preview.text


@pytest.mark.usefixtures("patient_saving")
def test_score_sheets_come_unless_refused_whatever_was_chosen_before(client):
    night = plan_only(client, "spider", players=3)
    client.get("/print/?games=pig&scores=0&chosen=1")
    assert "Score sheet" in text_of(client.get(hosts(night, "print/save/"), follow=True).content)
    assert "Score sheet" not in text_of(client.get(hosts(night, "pack.pdf?scores=0")).content)


def test_a_name_that_no_font_can_draw_is_refused_or_left_blank(client):
    night = plan(client, names="Ann, Bo, Cy\U0001e4d0", title="\U0001e4d0", minutes=10)
    assert "no font for some letters" in client.get(hosts(night, "pack.pdf")).text
    assert "Ann" in text_of(client.get(hosts(night, "pack.pdf?blanks=1")).content)


def test_a_pack_that_is_too_long_is_refused_before_its_tables_pages_are_drawn(client, monkeypatch):
    names = ", ".join(f"{name} {surname}" for name in CLASS[:25] for surname in "ABCD")
    night = plan(client, names=names, table_size=2, minutes=240)
    drawing = Mock(wraps=rule_pages.render_to_string)
    monkeypatch.setattr(rule_pages, "render_to_string", drawing)
    assert "at most 600" in client.get(guests(night, "pack.pdf?layout=sheets")).text
    assert drawing.call_count < 4 * len(night.plan.slots)


def test_a_pack_that_is_too_long_offers_one_game_at_a_time(client, small, monkeypatch):
    monkeypatch.setattr("games.printing.pdf.page_limit.MOST_PAGES", 2)
    for page in ("pack.pdf", "print/save/", "print/"):
        assert "print one game at a time" in client.get(hosts(small, page)).text
    assert client.get(hosts(small, "pack.pdf?only=1"))["Content-Type"] == "application/pdf"


@pytest.mark.parametrize("page", ["pack.pdf", "print/", "print/save/"])
def test_a_bad_option_is_named(client, small, page):
    response = client.get(guests(small, f"{page}?only=99&paper=a3"))
    assert response.status_code == 400
    assert "Pages (only)" in words_on(response)
    assert response["X-Robots-Tag"] == "noindex"


@pytest.mark.parametrize(
    ("host", "invites"),
    [
        *((host, False) for host in ("127.0.0.1:8000", "127.0.1.1", "0.0.0.0", "[::1]")),
        *((host, False) for host in ("localhost", "games.localhost")),
        *((host, True) for host in ("192.168.1.9", "games.example")),
    ],
)
def test_the_cover_asks_guests_to_scan_only_a_code_that_their_phones_can_open(small, host, invites):
    cover = Pack(small, PrintOptions(), f"http://{host}/").document().parts[0].body
    assert ("scan the code" in cover) == invites
    assert ("only on the host's computer" in cover) != invites
    assert ("<svg" in cover) == invites
