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
    """Serves a table, and gives its address. With `local`, it has ears and a voice."""
    with ExitStack() as servers:

        def table(local=False, **settings):
            app = create_app(family(**settings).echo, speech=LocalSpeech() if local else None)
            server = make_server("127.0.0.1", 0, app, threaded=True)
            server.daemon_threads = False  # one still inside a model at exit would abort Python
            threading.Thread(target=server.serve_forever, args=(0.02,)).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.port}/"

        yield table
