"""The recorded conversations, and how to play and print one.

Each has a `name`, the `options` of its `House`, its `steps`, and one of `outputs` for each step.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from house import House

RECORDING = Path(__file__).with_name("conversations.jsonl.xz")


def play(conversation):
    """Each step's output. Of the public view, it holds only what the step changed."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        house, before = House(Path(home), **conversation["options"]), {}
        for step in conversation["steps"]:
            response = house.take(step)
            if response is None:
                yield {"listening": house.family.echo.listening}
                continue
            body, table = response["response"], _view_in(response)
            changed = {key: it for key, it in table.items() if before.get(key, ...) != it}
            yield {
                "speech": _ssml_in(body),
                "reprompt": _ssml_in(body.get("reprompt", {})),
                "listening": body.get("shouldEndSession") is False,
                "table": changed | dict.fromkeys(sorted(before.keys() - table.keys()), "(gone)"),
            }
            before = table


def printed(step, output):
    """The lines of a transcript."""
    fields = {key: it for key, it in output.items() if key != "table" and it is not None}
    fields |= {f"table.{key}": it for key, it in sorted(output.get("table", {}).items())}
    return [f"> {_json(step)}", *(f"    {key}: {_plain(it)}" for key, it in fields.items())]


def _view_in(response):
    """Links and scores become pairs, since their order is the order of the seats."""
    table = response["sessionAttributes"].get("table", {})
    seated = (key for key in ("links", "scores") if table.get(key))
    return table | {key: [list(pair) for pair in table[key].items()] for key in seated}


def _ssml_in(body):
    return body.get("outputSpeech", {}).get("ssml")


def _plain(value):
    return value if isinstance(value, str) else _json(value)


def _json(value):
    return json.dumps(value, ensure_ascii=False)
