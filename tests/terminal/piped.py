"""`greenhack pipe`, as a real process."""

import json
import os
import subprocess

from tests.tui.real import GREENHACK


class Piped:
    def __init__(self, *arguments, command=GREENHACK):
        self.child = subprocess.Popen(
            [*command, "pipe", *map(str, arguments)], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.child:
            self.child.kill()

    def read(self):
        """None once it has died. A line that was cut short was never shown."""
        line = self.child.stdout.readline()
        return json.loads(line) if line.endswith(b"\n") else None

    def do(self, action, **given):
        os.write(self.child.stdin.fileno(), json.dumps({"do": action, "with": given}).encode() + b"\n")
        return self.read()
