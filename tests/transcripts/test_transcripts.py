"""She still says and shows what the transcripts have. After a deliberate change, see record.py."""

import pytest

from transcripts.player import TRANSCRIPTS, difference, play


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_it_goes_as_it_was_recorded(name):
    recorded = TRANSCRIPTS[name].read_text(encoding="utf-8")
    if changes := difference(name, recorded, play(recorded)):
        pytest.fail(changes, pytrace=False)
