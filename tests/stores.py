"""For tests of storage: a store that fails on request, and ways to see what one holds."""

from chain_game.devices.identity import local_user_id
from chain_game.host.saving import codec
from chain_game.host.saving.household import household_key
from chain_game.host.saving.store import StoreError
from scripts import solve

HOUSEHOLD = household_key(local_user_id("default"))
NOT_SAVING = "can't save just now"


class Unreliable:
    """A real store, with a switch and two hooks."""

    def __init__(self, store):
        self.store = store
        self.is_down = False
        self.before = self.after = lambda method: None

    def __getattr__(self, method):
        def call(*arguments):
            if self.is_down:
                raise StoreError("down")
            self.before(method)
            answer = getattr(self.store, method)(*arguments)
            self.after(method)
            return answer

        return call


def failing(*methods):
    def hook(method):
        if method in methods:
            raise StoreError("timed out")

    return hook


def contents(store):
    spreads = store.spreads(sorted(store.played_chains()))
    return store.load(HOUSEHOLD), store.results(HOUSEHOLD), spreads


def memory_in(store):
    return codec.decode(store.load(HOUSEHOLD)[0]).memory


def times_told(family):
    return sum(NOT_SAVING in heard.text for heard in family.transcript)


def let_ben_win(family):
    family.say("play the chain game with Ann and Ben, one link each", "pass")
    assert family.table["winners"] == ["Ben"]


def finish_solo(family):
    chains = family.settings.chains.read_text(encoding="utf-8").splitlines()
    solve(family, family.table["chain"].count(None), chains)
    assert family.table["winners"]
