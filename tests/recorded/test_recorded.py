"""The skill still says and shows what it did. After a deliberate change, run record.py."""

import pytest

from house import read_lines
from recorded.conversations import RECORDING, play, printed

PARTS = 8


@pytest.fixture(scope="module")
def conversations():
    return read_lines(RECORDING)


def so_far(conversation, steps):
    turns = zip(conversation["steps"][:steps], conversation["outputs"], strict=False)
    lines = (line for turn in turns for line in printed(*turn))
    return "\n".join([f"{conversation['name']}: {conversation['options']}", *lines])


def check(conversation):
    outputs = play(conversation)
    turns = zip(conversation["steps"], conversation["outputs"], strict=True)
    for number, (step, expected) in enumerate(turns):
        try:
            actual = next(outputs)
        except Exception as error:
            error.add_note(f"{so_far(conversation, number)}\n\nFailed at {step}")
            raise
        if actual != expected:
            lines = [so_far(conversation, number), "\nExpected:", *printed(step, expected)]
            pytest.fail("\n".join([*lines, "\nActual:", *printed(step, actual)]), pytrace=False)


@pytest.mark.parametrize("part", range(PARTS))
def test_each_conversation_goes_as_it_was_recorded(conversations, part):
    assert conversations[part::PARTS]
    for conversation in conversations[part::PARTS]:
        check(conversation)
