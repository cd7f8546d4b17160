"""Every pattern against the examples that stand beside it, and every one of those negated."""

import pytest

from chain_game.language.acts import Command, commands
from chain_game.language.en.certain import request_in
from chain_game.language.en.sentences import sentences
from chain_game.language.en.tokens import tokens_of
from chain_game.language.grammar import Grammar
from chain_game.language.patterns import samples
from scripts import SENTENCES, SLOTS

WITHOUT_PATTERNS = commands("talk answer wager choose arrange keep_cards keep_chains")
TURNING_OFF = commands(
    "no wait never_mind does_not_count usual_deck usual_hosting no_repeats fresh_link usual_clock "
    "no_helping_hand no_extra_links no_theme"
)
SWITCHED_ON = commands("no_repeats fresh_link")
NEGATIONS = (
    "don't {}",
    "no don't {}",
    "please do not {}",
    "let's not {}",
    "never {}",
    "I don't want you to {}",
)


def command_of(words):
    found = sentences().sentence(tokens_of(words))
    return found and (found.negated, found.command)


def named(pattern):
    return pattern.text[:40]


def test_every_command_has_a_sentence_and_every_pattern_its_examples():
    assert {pattern.command for pattern in SENTENCES} == set(Command) - WITHOUT_PATTERNS
    assert [it.text for it in SENTENCES if not (it.examples and it.counter_examples)] == []


@pytest.mark.parametrize("pattern", SENTENCES, ids=named)
def test_a_sentence_fits_its_examples_and_not_the_others(pattern):
    alone = Grammar([pattern], sentences().language)
    for example in pattern.examples:
        found = sentences().sentence(tokens_of(example))
        assert found, example
        assert found.negated or alone.sentence(tokens_of(example)), example
        assert found.negated or found.command is pattern.command, example
    for example in pattern.counter_examples:
        request = request_in(example)
        names_nobody = request is None or request.act.who.doubtful
        assert command_of(example) != (False, pattern.command) or names_nobody, example


def test_no_pattern_is_shadowed_by_another_commands():
    said = ((it.command, each.format(**SLOTS)) for it in SENTENCES for each in samples(it.text))
    assert [words for command, words in said if command_of(words) != (False, command)] == []


@pytest.mark.parametrize("negation", NEGATIONS)
def test_no_request_survives_its_negation(negation):
    """A negated request may turn something off, but never does what it names."""
    examples = [it for pattern in SENTENCES for it in pattern.examples]
    examples += [it.format(**SLOTS) for pattern in SENTENCES for it in samples(pattern.text)]
    survivors = []
    for example in examples:
        if negated := request_in(negation.format(example)):
            command, plain = negated.act.command, request_in(example)
            is_unmoved = plain and plain.act == negated.act and command in SWITCHED_ON
            if command not in TURNING_OFF or negated.also or is_unmoved:
                survivors.append(negation.format(example))
    assert survivors == []
