"""Text that its writer has marked as not meant for guests."""

import re
from functools import cache

from kg_pipeline.formats.vocabulary import any_of, may_hold, words

_NUMBER = r"[+(]?\d[\d ()/.-]{5,22}\d"


def is_internal(label: str) -> bool:
    """Whether a title or category is marked: "Internal", "Internal: stocktaking", "Meeting (internal)"."""
    before, after = r"(?:^|[(\[,;|]|\s[-–—])\W{0,3}", r"\s*(?:$|[)\]:!*,;|]|[-–—]\s)"
    return bool(re.search(before + any_of("internal") + after, label, re.IGNORECASE))


def private_number() -> str:
    """A pattern for a phone number with its mark."""
    private = any_of("private")
    return (
        rf"{private}[\s.:)]{{0,3}}(?:[^\W\d]{{1,12}}[\s.:]{{1,3}})?{_NUMBER}"
        rf"|{_NUMBER}(?: ?\({private}\)| {private}(?!\W*\d))"
    )


@cache
def _task() -> re.Pattern[str]:
    name = rf"(?!(?i:{any_of('no_names')}))[A-ZÄÖÜ][^\W\d]{{1,20}}"
    task = rf"{name}(?: {name}| [A-Z]\.?)?[,:]? {any_of('task_links')} {any_of('tasks')}"
    return re.compile(rf"(?m)(?:^|(?<=[.!?;]) | [-–—] | ?(?=\())[-•*@( ]{{0,3}}{task}.*\n?")


@cache
def _end_of_task() -> re.Pattern[str]:
    """Many times quicker to search for than a whole task."""
    return re.compile(f" (?:{'|'.join(map(re.escape, sorted(words('task_links'))))}) {any_of('tasks')}")


def without_tasks(text: str) -> str:
    """A task, as in "Ann to order the tent", is a note to a colleague, and takes the rest of its line with it."""
    kept = _task().sub("\n", text) if _end_of_task().search(text) else text
    return text if kept == text else re.sub(r"\n+", "\n", kept).strip()


def public_text(text: str) -> str:
    """Without marked lines, tasks, access codes and private numbers. "Internal: …" takes all that follows with it."""
    mark, private = any_of("internal"), any_of("private")
    if may_hold(text := without_tasks(text), "access_codes"):
        text = re.sub(rf"(?i){any_of('access_codes')}[^\n\d]{{0,20}}\d[\w#*-]*", "", text)
    if not (may_hold(text, "internal", "private") and re.search(f"{mark}|{private}", text, re.IGNORECASE)):
        return text
    start = r"(?:^|(?<=[.;,!|(\[])|\s[-–—]\s)[^\w\n]{0,4}"
    public = re.split(rf"(?im){start}{mark}(?:[ *]*:| [-–—] )|^[^\w\n]{{0,4}}{mark}[^\w\n]*$", text)[0]
    numbers = f"(?i){private_number()}"
    kept = "\n".join(re.sub(numbers, "", line) for line in public.splitlines() if not is_internal(line))
    return text if kept == text else kept.strip(" \n,;([")
