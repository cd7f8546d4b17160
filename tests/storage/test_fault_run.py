import json
import subprocess
import sys
from pathlib import Path

from family import need


def test_a_short_fault_run_breaks_no_promise():
    need(sys.platform != "win32", "needs fork")
    command = [sys.executable, "-m", "tools.checks.faults", "--events", "1500"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    events, turns = json.loads(run.stdout).values()
    assert sum(events.values()) == 1500
    assert {"kill", "outage", "repeat", "other_device", "forgetting", "changed_files"} <= {*events}
    assert {"changes of seat checked", "undos checked"} <= {it for it in turns if turns[it]}
    assert {"saved", "unsaved, and told", "never answered"} <= {*turns}
