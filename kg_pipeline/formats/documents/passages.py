"""Turns a document's blocks into passages, each with the headings and the question that it stands under."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from kg_pipeline.formats.documents.labels import after_label
from kg_pipeline.formats.documents.model import MINOR_LEVEL, Block, Document, Passage, ends_sentence, is_question, tidy

MAX_PASSAGE = 2000  # characters
_MAX_LIST = 480  # a list is quoted whole, with the line that leads into it
_MAX_HEADING = 200
_MAX_CAPTION = 60
_NUMBERING = re.compile(r"\d{1,3}(?:\.\d{1,2})*[.)]\s+")
_WORD = re.compile(r"[^\W\d_]{2}")


def document_of(blocks: Iterable[Block], title: str = "", url: str = "") -> Document:
    """The first heading is the title, if no other is as high. `title` is for a document without one."""
    kept = list(_with_questions([replace(it, text=text) for it in blocks if (text := tidy(it.text))]))
    lines = [it.text[:_MAX_CAPTION] for it in kept]
    headings = [it for it in kept if it.kind == "heading"]
    if headings and headings[0] in kept[:3] and all(it.level > headings[0].level for it in headings[1:]):
        kept.remove(headings[0])
        title = headings[0].text
    passages = [part for passage in _passages(list(_with_lists(kept))) for part in within_limit(passage)]
    return Document(tidy(title)[:_MAX_HEADING], list(dict.fromkeys(passages)), url, lines=lines)


def within_limit(passage: Passage) -> Iterator[Passage]:
    text = passage.text
    while len(text) > MAX_PASSAGE:
        cuts = (text.rfind(mark, MAX_PASSAGE // 2, MAX_PASSAGE) for mark in ("\n", ". ", " "))
        end = next((at + 1 for at in cuts if at > 0), MAX_PASSAGE)
        yield replace(passage, text=text[:end].strip())
        text = text[end:].strip()
    if text:
        yield replace(passage, text=text)


def _with_questions(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        text = block.text[found.end() :] if (found := _NUMBERING.match(block.text)) else block.text
        if asked := after_label(text, "question"):
            yield replace(block, kind="question", text=asked, level=block.level or MINOR_LEVEL + 1)
        elif block.kind == "question" or (
            block.kind != "row" and is_question(text) and not after_label(text, "answer")
        ):
            # In running text, sentences before the question make it prose.
            is_prose = block.kind in ("paragraph", "item") and re.search(r"[^\W\d]{4}[.!] ", text)
            yield (
                block if is_prose else replace(block, kind="question", text=text, level=block.level or MINOR_LEVEL + 1)
            )
        elif block.kind == "heading" and len(block.text) > _MAX_HEADING:
            yield replace(block, kind="paragraph", level=0)
        else:
            yield block


def _with_lists(blocks: Sequence[Block]) -> Iterator[Block]:
    """Under "Not included:", an item alone would say the opposite. So each part of a list repeats its lead."""
    lead, is_in_list = "", False
    last: Block | None = None
    for block in blocks:
        has_lead = last and last.kind == "paragraph" and last.text.endswith(":") and not is_in_list
        if last and has_lead and block.kind in ("item", "row", "paragraph"):
            lead = re.split(r"(?<=[.!?])\s", last.text)[-1]
            last = replace(last, text=f"{last.text}\n{_listed(block)}")
        elif last and block.kind == "item" and is_in_list and len(last.text) + len(block.text) < _MAX_LIST:
            last = replace(last, text=f"{last.text}\n{_listed(block)}")
        else:
            yield from filter(None, [last])
            lead = lead if is_in_list and block.kind in ("item", "row") else ""
            last = replace(block, text=f"{lead}\n{_listed(block)}".strip())
        is_in_list = block.kind in ("item", "row")
    yield from filter(None, [last])


def _listed(block: Block) -> str:
    return f"• {block.text}" if block.kind == "item" else block.text


def _passages(blocks: Sequence[Block]) -> Iterator[Passage]:
    above: list[Block] = []
    answer: list[Block] = []
    for number, block in enumerate([*blocks, Block("heading", "")]):
        following = blocks[number + 1].kind if number + 1 < len(blocks) else ""
        is_caption = block.kind == "paragraph" and len(block.text) <= _MAX_CAPTION and not ends_sentence(block.text)
        if is_caption and (following in ("item", "row") or (following == "question" and (answer or not above))):
            block = replace(block, kind="heading", level=MINOR_LEVEL)
        if block.kind in ("heading", "question"):
            if answer:
                text = "\n".join(after_label(it.text, "answer") or it.text for it in answer)
                yield Passage(text, _path(above[:-1]), above[-1].text, answer[0].page)
            above, answer = [*(it for it in above if it.level < block.level), block], []
        elif above and above[-1].kind == "question":
            answer.append(block)
        elif _says_something(block):
            yield Passage(block.text, _path(above), page=block.page)


def _says_something(block: Block) -> bool:
    """A picture's credit or a label on a map does not."""
    words = block.text.split()
    has_figure = any(map(str.isdigit, block.text))
    return bool(_WORD.search(block.text)) and len(words) >= (2 if has_figure or ends_sentence(block.text) else 4)


def _path(headings: Sequence[Block]) -> str:
    return " › ".join(it.text.rstrip(":") for it in headings[-2:])
