import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from browser.tablet import QUIET, SIZES, Tablet
from chain_game.devices.browser.app import create_app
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

    def visit(address, script="", size="tablet", motion="reduce"):
        viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
        context = chromium.new_context(viewport=viewport, reduced_motion=motion)
        context.clock.install(time=EVENING)
        context.clock.pause_at(EVENING + 3600)
        tablets.append(Tablet(context, address, script))
        return tablets[-1]

    yield visit
    for tablet in tablets:
        tablet.page.context.close()
    for tablet in tablets:
        tablet.check_behaviour()


@pytest.fixture
def table(family):
    """Serves a table, and gives its address. With `local`, it has ears and a voice.

    `in_place_of` is the address of a table to restart.
    """
    with ExitStack() as servers:
        running = {}

        def table(local=False, in_place_of=None, **settings):
            app = create_app(family(**settings).echo, speech=LocalSpeech() if local else None)
            if in_place_of:
                running[in_place_of].app = app
                return in_place_of
            server = make_server("127.0.0.1", 0, app, threaded=True)
            server.daemon_threads = False  # one still inside a model at exit would abort Python
            threading.Thread(target=server.serve_forever, args=(0.02,)).start()
            servers.callback(server.shutdown)
            address = f"http://127.0.0.1:{server.port}/"
            running[address] = server
            return address

        yield table
