"""A client that is not ours plays against the server. It cannot sign, hence --dev."""

from chain_game.alexa.intents import ANSWER_INTENT, ANSWER_SLOT
from chain_game.alexa.model import interaction_model
from chain_game.devices.identity import LOCAL_SKILL_ID
from tools.stand_ins.alexa import Server


def test_virtual_alexa_plays_a_game(node, tmp_path):
    (tmp_path / "deck.txt").write_text("fire truck")
    with Server(tmp_path).running("--dev", f"--deck={tmp_path / 'deck.txt'}") as server:
        given = {
            "url": f"http://127.0.0.1:{server.port}/",
            "model": interaction_model("en-US"),
            "skillId": LOCAL_SKILL_ID,
            "answerIntent": ANSWER_INTENT,
            "answerSlot": ANSWER_SLOT,
        }
        played = node("virtual_alexa.js", "virtual-alexa", given)

    _, dealt, answered, passed, resumed, *_, last = played["tables"]
    assert (dealt["combination"], answered["combination"]) == ("fire truck", "truck stop")
    assert passed["links"] == resumed["links"] == {"Ann": 5, "Ben": 4}
    assert (last["winners"], last["links"]["Ben"]) == (["Ann"], 0)
    assert played["closed"]
