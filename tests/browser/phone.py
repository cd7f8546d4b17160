"""A player's phone: a browser context of its own, which notes all that it is sent."""

from playwright.sync_api import expect

from browser.tablet import Tablet


def invite(tablet, stays=False):
    """Gives the address that the table shows."""
    tablet["#phones"].click()
    expect(tablet["#code img"]).to_be_visible()
    url = f"http://{tablet['#address'].text_content()}"
    if not stays:
        tablet["#invitation-done"].click()
    return url


class Wiretap:
    """Every event that is pushed to a page, and the answer to each of its requests."""

    def __init__(self, page):
        self._events, self._requests = [], []
        network = page.context.new_cdp_session(page)
        network.on("Network.eventSourceMessageReceived", lambda it: self._events.append(it["data"]))
        network.send("Network.enable")
        page.on("requestfinished", lambda request: self._requests.append(request))

    @property
    def text(self):
        answers = (it.response().text() for it in self._requests if it.resource_type == "fetch")
        return "\n".join([*self._events, *answers])


class Phone(Tablet):
    stand_ins = """
      window.room = { buzzes: 0, wakeLocks: 0 };
      navigator.vibrate = () => ++room.buzzes;
      if (navigator.wakeLock) {
        navigator.wakeLock.request = async () => ({ released: !++room.wakeLocks });
      }
    """

    def load(self):
        self.url, self.address = self.address, self.address.partition("j/")[0]
        self.wiretap = Wiretap(self.page)
        self.page.goto(self.url)
        expect(self["#headline"]).not_to_have_text("One moment")

    def reload(self):
        self.page.reload()
        return self

    def shows(self, headline):
        expect(self["#headline"]).to_have_text(headline)
        return self

    def sit(self, name):
        if name in self.texts(".names button"):
            self.touch(name)
        else:
            self.send(name)
        expect(self["#me"]).to_have_text(name)
        return self

    def send(self, words):
        self["#words"].fill(words)
        with self.page.expect_response(lambda it: it.url.endswith(("/say", "/seat"))):
            self["#words"].press("Enter")
        return self

    def press(self, name):
        expect(self.button(name)).to_be_visible()
        with self.page.expect_response(lambda it: it.request.method == "POST"):
            return self.touch(name)
