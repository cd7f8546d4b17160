import json
import subprocess
import sys


class Command:
    """The real `chain-game`, in a process of its own."""

    def __init__(self, folder):
        self.folder = folder

    def start(self, *arguments, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [sys.executable, "-m", "chain_game", *arguments], cwd=self.folder, **pipes | streams
        )

    def run(self, *arguments, lines=(), raw=b"", status=0):
        """What it printed, and what it complained of."""
        with self.start(*arguments) as process:
            out, err = process.communicate(raw + "".join(f"{it}\n" for it in lines).encode())
        assert b"Traceback" not in err, err.decode()
        assert process.returncode == status, err.decode()
        return out.decode(), err.decode()

    def json(self, *arguments, **how):
        out, _ = self.run(*arguments, "--json", **how)
        return [json.loads(line) for line in out.splitlines()]

    def play(self, *lines, options=(), **how):
        return self.json("play", *self.box, *options, lines=lines, **how)

    @property
    def box(self):
        return ["--seed", "1", "--deck", "deck.txt", "--chains", "chains.txt"]
