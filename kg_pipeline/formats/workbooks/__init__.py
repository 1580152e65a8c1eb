"""The rows of an xlsx, xls or ods workbook, as the text that its cells stand for."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from kg_pipeline.formats.files import MAX_IN_MEMORY, MEGABYTE, ZIP_SIGNATURE, open_bytes, require_size
from kg_pipeline.formats.workbooks.cells import Line, StoredSheet
from shapes.errors import InputError

MAX_UNPACKED = 512 * MEGABYTE
MAX_XLS = 32 * MEGABYTE
STRUCK_CELL = "a cell is struck through, so its value is left out"
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
)
# What else is stored as a zip or OLE file, by a name within it.
_OTHERS = {
    "EncryptedPackage": ("is protected by a password", "Save it without one."),
    "WordDocument": ("is a Word document", "Save its table as xlsx or CSV."),
    "word/document.xml": ("is a Word document", "Save its table as xlsx or CSV."),
    "ppt/presentation.xml": ("is a presentation", "Save its table as xlsx or CSV."),
    "xl/workbook.bin": ("is a binary Excel workbook", "Save it as xlsx."),
    "Index/Document.iwa": ("is a Numbers or Pages document", "Export it as xlsx or CSV."),
}


@dataclass(frozen=True)
class Sheet:
    rows: Iterator[tuple[int, list[str]]]
    left_out: dict[int, str]  # why, by line; it grows as the rows are read
    hidden_columns: Set[int]


def is_workbook(path: Path) -> bool:
    with open_bytes(path) as stream:
        return stream.read(4) in (ZIP_SIGNATURE, _OLE_SIGNATURE)


def sheets(path: Path, name: str | None = None) -> dict[str, Sheet]:
    """The named sheet, or each visible one."""
    require_size(path, MAX_IN_MEMORY, "Save it as CSV.")
    content = path.read_bytes()
    with _reading(path, "xlsx or ods"):
        kind = _zipped_kind(path) if content.startswith(ZIP_SIGNATURE) else _older_kind(path, content)
    with _reading(path, kind):
        stored: list[StoredSheet] = import_module(f"{__name__}.{kind}").read_sheets(content)
    if not (chosen := [sheet for sheet in stored if (sheet.name == name if name else sheet.visible)]):
        problem = f'has no sheet "{name}"' if name else "has only hidden sheets"
        raise InputError(problem, file=path, remedy=f"Its sheets are: {', '.join(sheet.name for sheet in stored)}.")
    left_out = {sheet.name: dict[int, str]() for sheet in chosen}
    return {
        it.name: Sheet(_rows(path, kind, it, left_out[it.name]), left_out[it.name], it.hidden_columns) for it in chosen
    }


def _zipped_kind(path: Path) -> str:
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED:
            raise InputError(f"unpacks to more than {MAX_UNPACKED // MEGABYTE} MB", file=path, remedy="Save it as CSV.")
        names = archive.namelist()
        _refuse_others(path, names)
        if "[Content_Types].xml" in names:
            return "xlsx"
        if "mimetype" not in names:
            raise InputError("is a zip archive", file=path, remedy="Unpack it.")
        if b"spreadsheet" not in archive.open("mimetype").read(100):
            raise InputError("is a document, not a spreadsheet", file=path, remedy="Save its table as ods or CSV.")
        if "encrypted-package" in names or b"encryption-data" in archive.open("META-INF/manifest.xml").read(MEGABYTE):
            _refuse_others(path, ["EncryptedPackage"])
    return "ods"


def _older_kind(path: Path, content: bytes) -> str:
    if "Workbook".encode("utf-16-le") not in content or "WordDocument".encode("utf-16-le") in content:
        _refuse_others(path, [name for name in _OTHERS if name.encode("utf-16-le") in content])
    require_size(path, MAX_XLS, "Save it as xlsx or CSV.")
    return "xls"


def _refuse_others(path: Path, names: list[str]) -> None:
    if other := next((_OTHERS[name] for name in names if name in _OTHERS), None):
        raise InputError(other[0], file=path, remedy=other[1])


@contextmanager
def _reading(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        problem = f"is not a readable {kind} workbook ({error})"
        raise InputError(problem, file=path, remedy="Save it again as xlsx or CSV.") from None


def _rows(path: Path, kind: str, sheet: StoredSheet, left_out: dict[int, str]) -> Iterator[tuple[int, list[str]]]:
    reaching: dict[int, tuple[int, str]] = {}
    with _reading(path, kind):
        for line in sheet.lines():
            is_struck = _is_struck(line)
            cells = ["" if at in line.struck else text for at, text in enumerate(line.cells)]
            reaching = {at: span for at, span in reaching.items() if span[0] >= line.number}
            cells += [""] * (max(reaching, default=0) + 1 - len(cells))
            for at, (_, text) in reaching.items():
                cells[at] = text
            reaching |= {at: (end, cells[at]) for at, end in line.merged.items() if at < len(cells)}
            if line.hidden or is_struck:
                left_out[line.number] = f"the row is {'hidden' if line.hidden else 'struck through'}, so it is left out"
                continue
            if line.struck:
                left_out[line.number] = STRUCK_CELL
            yield line.number, cells


def _is_struck(line: Line) -> bool:
    """People strike through a whole row, or only its name, which is taken to be its first words."""
    if not line.struck:
        return False
    first = next((at for at, text in enumerate(line.cells) if re.search(r"[^\W\d_]{3}", text)), None)
    return first in line.struck or 2 * len(line.struck) > sum(map(bool, line.cells))
