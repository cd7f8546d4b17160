"""H10: a household's own words, at the page."""

import pytest
from playwright.sync_api import expect

from browser.page import Page
from browser.phone import Wiretap, invite
from chain_game.devices.browser.app import MOST_BYTES
from chain_game.devices.browser.own_words import MOST_LIST_BYTES

MARKUP = "<img src=x onerror=boo()>"
DROP = """(panel, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "chains.txt"));
  panel.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def page(family):
    page = Page(family().echo)
    page.post("open")
    return page


def preview(page, saved, contents="cards", kind="application/octet-stream"):
    return page.client.post(f"/api/preview?contents={contents}", data=saved, content_type=kind)


def paste(tablet, text):
    tablet["#list"].fill(text)
    expect(tablet.think(1)["#keep"]).to_be_enabled()
    return tablet


def test_a_list_is_shown_as_read_then_kept_played_and_asked_about(visit, table):
    tablet = visit(table()).press("The Chain Game").add_player("Ann", "Ben").touch("Our own words")
    paste(tablet, f"Seaside:\nSandcastle\ncrab\n{MARKUP}\nrock pool")
    assert tablet.texts("#tally") == ["2 cards to keep · 1 skipped · 2 refused"]
    assert tablet.texts("#lines .number") == ["3", "4", "1", "2", "5"]
    assert "only one word" in tablet.texts("#lines .fate")[0]
    assert tablet.texts("#lines b") == ["sand castle", "rock pool"]
    assert tablet.texts("#lines .written")[1] == MARKUP
    assert tablet["#kept li"].count() == tablet["img[src=x]"].count() == 0

    tablet.press("Keep 2 cards").press("Remove rock pool")
    assert tablet["#list"].input_value() == f"crab\n{MARKUP}"  # to be mended
    assert tablet.press("Remove all").press("no").texts("#kept li span") == ["sand castle"]

    tablet.touch("Back").press("Start")
    assert tablet.texts(".latest .words") == ["sand castle"]
    tablet.type("pass").choose("More requests", "Where we got stuck")
    assert tablet.texts(".stuck li") == ["sand castle Ann once"]
    assert tablet.touch("Back").headline == "Ann broke the chain"


def test_chains_from_a_file_reach_no_other_screen(visit, table, scan):
    address = table()
    tablet = visit(address).press("Chain Words")
    phone, other = scan(invite(tablet), "Ann"), visit(address)
    wiretap = Wiretap(other.page)
    tablet.touch("Our own words").page.get_by_label("Chains").check()
    tablet["#list"].press_sequentially("rain coat ta")
    tablet.type("easy deck")
    assert tablet["#list"].input_value() == "rain coat ta"

    big = {"name": "big.txt", "mimeType": "text/plain", "buffer": b"a" * (MOST_LIST_BYTES + 1)}
    tablet["#file"].set_input_files(big)
    expect(tablet["#tally"]).to_contain_text("big.txt: That list is too large")
    tablet["#list"].fill("")
    tablet["#own-words"].evaluate(DROP, "sun,flower,power,cut\r\n")
    expect(tablet["#lines b"]).to_have_text(["sun flower power cut"])
    assert tablet.press("Keep 1 chain").texts("#kept li span") == ["sun to cut"]
    expect(other["body"]).to_have_attribute("data-step", str(tablet.step))
    assert "flower" not in wiretap.text + phone.wiretap.text + tablet["main"].text_content()

    sent = {"data": b"rock pool", "headers": {"Content-Type": "application/octet-stream"}}
    assert phone.page.request.post(f"{phone.address}api/preview", **sent).status == 403
    for command in ("keep_cards", "forget_words"):
        act = {"command": command, "words": "rock pool"}
        seen = phone.page.request.post(f"{phone.url}/act", data={"act": act}).json()
        assert seen["table"]["slate"]["notice"]
    assert tablet.texts("#kept li span") == ["sun to cut"]

    paste(tablet, "rain coat tail").type("forget us", "yes")
    assert (tablet["#list"].input_value(), tablet["#own-words"].is_visible()) == ("", False)


def test_a_preview_reads_a_spreadsheets_file_and_changes_nothing(page):
    before = page.scene
    answer = preview(page, "Card\r\nRock pool\r\n".encode("utf-16")).json

    assert [(it["number"], it["fate"], it["written"]) for it in answer["lines"]] == [
        (1, "skipped", "Card"),
        (2, "kept", "Rock pool"),
    ]
    assert page.scene == before


@pytest.mark.parametrize(
    ("sent", "status", "reason"),
    [
        ((b"\x89PNG\r\n\x1a\n" + bytes(range(256)),), 400, "binary file"),
        ((b"a" * (MOST_LIST_BYTES + 1),), 413, "too large"),
        ((b"rock pool", "words"), 400, "contents"),
        ((b"rock pool", "cards", "text/plain"), 415, "octet-stream"),
    ],
    ids=["binary", "large", "contents", "form"],
)
def test_what_is_no_list_is_refused_with_its_reason(page, sent, status, reason):
    answer = preview(page, *sent)

    assert (answer.status_code, reason in answer.json["error"]) == (status, True)


def test_only_a_list_may_be_a_long_move(page):
    words = "rock pool\n" * (MOST_BYTES // 10 + 1)

    assert page.post("act", act={"command": "theme", "words": words}).status_code == 413
    assert page.post("act", act={"command": "keep_cards", "words": words}).status_code == 200
    assert page.table["lobby"]["own_words"]["cards"] == ["rock pool"]
