from hypothesis import given
from hypothesis import strategies as st

from chain_game.content.box import Box, draw
from chain_game.games import board as boards
from chain_game.games import chain
from chain_game.games.board import Puzzle
from chain_game.games.events import Fault, FilledIn, HintRevealed
from chain_game.games.feats import Go
from chain_game.games.solo import standing

words = st.text("abcdefghijklmnopqrstuvwxyz", min_size=1, max_size=15)


def hints_for(puzzle):
    board, hints = boards.lay_out(puzzle), []
    while True:
        board, event = boards.miss(board, "")
        if not isinstance(event, HintRevealed):
            assert isinstance(event, FilledIn)
            return hints
        hints.append(event.letters)


def is_subsequence(letters, word):
    rest = iter(word)
    return all(letter in rest for letter in letters)


@given(st.text(max_size=8), words)
def test_hints_grow_by_one_letter_of_the_answer_until_one_is_left(id_, answer):
    hints = hints_for(Puzzle(id_, ("first", answer, "last")))
    assert [len(hint) for hint in hints] == list(range(1, len(answer)))
    assert all(map(is_subsequence, hints, [*hints[1:], answer]))


def test_hints_are_mostly_not_the_first_letters():
    pairs = [(it.words[1], hint) for it in Box().solo_chains() for hint in hints_for(it)]
    assert sum(answer.startswith(hint) for answer, hint in pairs) < len(pairs) / 3


@given(st.integers(2, 10), st.integers(1, 3), st.randoms(use_true_random=False))
def test_every_chain_game_ends_with_one_winner_who_holds_most(seats, links, luck):
    game = chain.new_game({f"P{seat}": links for seat in range(seats)}, seed=0)
    while not game.is_over:
        assert game.timekeeper not in game.contenders
        game = chain.read_card(game, "card")
        for answer in range(luck.randrange(4)):
            game, _ = chain.link_up(game, Go(game.turn, f"answer {answer}"), None)
        before = game
        assert game.turn in (game.contenders or game.players)
        game, _ = chain.break_chain(game, game.turn, Fault.PASSED)
        assert sum(before.links.values()) - sum(game.links.values()) == (not before.contenders)

    (winner,) = game.winners
    assert game.links[winner] == max(game.links.values())
    assert sorted(game.links.values())[:2].count(0) == 1


@given(st.integers(0, 5), st.lists(st.integers(0, 5), min_size=1))
def test_a_standing_is_the_share_of_others_beaten(score, others):
    it = standing(score, {theirs: others.count(theirs) for theirs in others})
    share = sum(1 if score > theirs else 0.5 * (score == theirs) for theirs in others) / len(others)
    assert abs(it.percentage - 100 * share) <= 0.5 + 1e-9
    assert (it.rank, it.players) == (1 + sum(theirs > score for theirs in others), len(others) + 1)


@given(st.lists(words, min_size=1, max_size=30, unique=True), st.integers())
def test_a_pile_is_gone_through_before_anything_returns(pile, seed):
    place, drawn = 0, []
    for _ in range(2 * len(pile)):
        index, place = draw(pile, seed, place)
        drawn.append(pile[index])
    assert sorted(drawn[: len(pile)]) == sorted(pile)
    assert drawn[len(pile) :] == drawn[: len(pile)]
