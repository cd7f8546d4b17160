"""Every pattern against the examples that stand beside it, and every one of those negated."""

import pytest

from chain_game.language import acts
from chain_game.language.acts import Command
from chain_game.language.en.heard import read
from chain_game.language.en.sentences import cues, sentences
from chain_game.language.en.tokens import tokens_of
from chain_game.language.grammar import Grammar
from chain_game.language.patterns import samples
from scripts import SENTENCES, SLOTS

CUES = cues().patterns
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
    assert {pattern.command for pattern in SENTENCES} == set(Command)
    assert [
        it.text for it in (*SENTENCES, *CUES) if not (it.examples and it.counter_examples)
    ] == []


@pytest.mark.parametrize("pattern", SENTENCES, ids=named)
def test_a_sentence_fits_its_examples_and_not_the_others(pattern):
    alone = Grammar([pattern], sentences().language)
    for example in pattern.examples:
        found = sentences().sentence(tokens_of(example))
        assert found, example
        assert found.negated or alone.sentence(tokens_of(example)), example
        assert found.negated or found.command is pattern.command, example
    for example in pattern.counter_examples:
        act = read(example).act
        names_nobody = act is None or getattr(act, "who", acts.Who()).doubtful
        assert command_of(example) != (False, pattern.command) or names_nobody, example


@pytest.mark.parametrize("pattern", CUES, ids=named)
def test_a_cue_fits_its_examples_and_not_the_others(pattern):
    alone = Grammar([pattern], cues().language)
    for example in pattern.examples:
        assert alone.cue(tokens_of(example)), example
        assert cues().cue(tokens_of(example)).command is pattern.command, example
    for example in pattern.counter_examples:
        assert not alone.cue(tokens_of(example)), example


def test_no_pattern_is_shadowed_by_another_commands():
    said = ((it.command, each.format(**SLOTS)) for it in SENTENCES for each in samples(it.text))
    assert [words for command, words in said if command_of(words) != (False, command)] == []


def is_harmless(act):
    """A negated request may turn something off, but never does what it names."""
    turned_off = (
        *(Command.NO, Command.WAIT, Command.NEVER_MIND, Command.DOES_NOT_COUNT),
        *(Command.USUAL_DECK, Command.USUAL_HOSTING, Command.NO_REPEATS, Command.FRESH_LINK),
    )
    match act:
        case acts.SetClock(_, on) | acts.SetHelp(_, on) | acts.ExtraLinks(_, on):
            return not on
    return act is None or act in turned_off


@pytest.mark.parametrize("negation", NEGATIONS)
def test_no_request_survives_its_negation(negation):
    examples = [it for pattern in SENTENCES for it in pattern.examples]
    examples += [it.format(**SLOTS) for pattern in SENTENCES for it in samples(pattern.text)]
    survivors = []
    for example in examples:
        heard, plain = read(negation.format(example)), read(example).act
        if not is_harmless(heard.act) or heard.also or (heard.act == plain and is_a_change(plain)):
            survivors.append(heard.words)
    assert survivors == []


def is_a_change(act):
    return not is_harmless(act) or act in (Command.NO_REPEATS, Command.FRESH_LINK)


@pytest.mark.parametrize("pattern", CUES, ids=named)
def test_a_negated_cue_is_no_hunch(pattern):
    alone = Grammar([pattern], cues().language)
    for sample in samples(pattern.text.strip("^$")):
        found = alone.cue(tokens_of(f"please don't {sample.format(**SLOTS)}"))
        assert found is None or "not" in sample, sample
