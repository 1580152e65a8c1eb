"""Takes out of a message what only someone at a terminal can act on."""

import re

_FOR_A_TERMINAL = re.compile(r"(?<![\w-])--[a-z]|`gastgraph |\b(?:Run|run) init\b")


def without_commands(message: str) -> str:
    lines = (re.split(r"(?<=[.;]) (?=[A-Z`])", line) for line in message.split("\n"))
    kept = (" ".join(it for it in sentences if not _FOR_A_TERMINAL.search(it)) for sentences in lines)
    return "\n".join(filter(str.strip, kept)).replace("`", "")
