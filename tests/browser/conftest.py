import pytest
from playwright.sync_api import sync_playwright

from browser.phone import Phone
from browser.serving import NETWORK, Served
from browser.tablet import QUIET, SIZES, Tablet
from chain_game.devices.browser import network
from chain_game.devices.browser.local_speech import LocalSpeech
from family import EVENING, need_program


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def chromium(playwright):
    return playwright.chromium.launch(executable_path=need_program("chromium"), args=QUIET)


@pytest.fixture
def visit(chromium):
    """Opens an address on a tablet, and afterwards checks that the page behaved."""
    tablets = []

    def visit(address, script="", size="tablet", motion="reduce", kind=Tablet):
        viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
        context = chromium.new_context(viewport=viewport, reduced_motion=motion)
        context.clock.install(time=EVENING)
        context.clock.pause_at(EVENING + 3600)
        tablets.append(kind(context, address, script))
        return tablets[-1]

    yield visit
    for tablet in tablets:
        tablet.page.context.close()
    for tablet in tablets:
        tablet.check_behaviour()


@pytest.fixture
def scan(visit):
    """Opens an invitation on a phone of its own, and takes the seat if one is named."""

    def scan(url, name=None):
        phone = visit(url, size="phone", kind=Phone)
        return phone.sit(name) if name else phone

    return scan


@pytest.fixture
def table(family, monkeypatch):
    """Serves a table, and gives its address. With `local`, it has ears and a voice.

    `in_place_of` is the address of a table to restart.
    """
    monkeypatch.setattr(network, "home_address", lambda: NETWORK)
    running = {}

    def table(local=False, in_place_of=None, **settings):
        port = 0
        if in_place_of:
            running[in_place_of].stop()
            port = running[in_place_of].port
        served = Served(family(**settings), LocalSpeech() if local else None, port)
        running[served.address] = served
        return served.address

    yield table
    for served in running.values():
        served.stop()
