import csv
import io
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg_pipeline.formats import workbooks
from kg_pipeline.formats.numbers import read_number
from kg_pipeline.formats.tables import column_key, read_table
from shapes.errors import InputError

CLEAN = 'name,zip,note\nCafè Größl,06020,"a, b; c"\nPost,,x\n'
ROWS = [["Cafè Größl", "06020", "a, b; c"], ["Post", "", "x"]]
SEMICOLONS = 'name;zip;note\nCafè Größl;06020;"a, b; c"\nPost;;x\n'
SAVED = {
    **{encoding: CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    "semicolons": SEMICOLONS.encode(),
    "tabs": "name\tzip\tnote\nCafè Größl\t06020\ta, b; c\nPost\t\tx\n".encode(),
    "sep line": f"sep=;\r\n{SEMICOLONS}".encode("utf-8-sig"),
    "old line ends": CLEAN.replace("\n", "\r").encode(),
    "no last line end": CLEAN.rstrip().encode(),
    "title": f"Inns, cafés\nAs of May;;\n\n{SEMICOLONS}".encode(),
    "empty rows": CLEAN.replace("\n", "\n\n,,\n").encode(),
    "spaces": ' Name , ZIP,note\nCafè Größl , 06020, "a, b; c"\nPost, ,x\n'.encode(),
    "sums": f"{CLEAN}Summe:,12,\n".encode(),
    "padding": CLEAN.replace("x\n", "x\0\0").encode(),
    "repeated header": f"{CLEAN}name,zip,note\n".encode(),
}


@pytest.mark.parametrize("expected", [(), ("name", "zip")])
@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved(tmp_path, way, expected):
    (tmp_path / "t.csv").write_bytes(SAVED[way])
    table = read_table(tmp_path / "t.csv", expected)
    assert list(map(column_key, table.header)) == ["name", "zip", "note"]
    assert [cells for _, cells in table.rows] == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    (tmp_path / "t.csv").write_bytes(("name\n" + "plain\n" * 30_000 + "Caffè €\n").encode(encoding))
    assert list(read_table(tmp_path / "t.csv").rows)[-1] == (30_002, ["Caffè €"])


def test_a_thing_named_total_is_kept(tmp_path):
    (tmp_path / "t.csv").write_text("name,town,pumps\nOne,Aua,2\nTotal,Aua,\n")
    assert len(list(read_table(tmp_path / "t.csv").rows)) == 2


def test_an_empty_file_is_refused(tmp_path):
    (tmp_path / "t.csv").touch()
    with pytest.raises(InputError, match="is empty"):
        read_table(tmp_path / "t.csv")


CELLS = st.text('ab ,;\t"\nü€', max_size=6).map(str.strip)


@given(st.lists(st.lists(CELLS, min_size=3, max_size=3).filter(any), max_size=5), st.sampled_from(",;\t|"))
def test_what_is_written_is_read(tmp_path_factory, rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([["x", "y", "z"], *rows])
    path = tmp_path_factory.mktemp("table") / "t.csv"
    path.write_bytes(text.getvalue().encode())
    assert [cells for _, cells in read_table(path, ["y"]).rows] == rows


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Data")
    for row in (["Markets"], [], ["zip", "from", "lon", "free"], [6020, datetime(2026, 3, 4), 11.023, True]):
        sheet.append(row)
    sheet["A4"].number_format = "00000"
    book.save(tmp_path / "download")
    return tmp_path / "download"


def test_a_workbook(workbook):
    table = read_table(workbook)
    ((line, cells),) = table.rows
    assert (table.header, line, cells) == (["zip", "from", "lon", "free"], 4, ["06020", "2026-03-04", "11.023", "true"])
    assert str(read_number(cells[2], ",")) == "11.023"


def test_workbooks_that_are_refused(workbook, monkeypatch):
    with pytest.raises(InputError, match="Its sheets are: Sheet, Data"):
        read_table(workbook, sheet="Other")
    monkeypatch.setattr(workbooks, "MAX_UNPACKED", 100)
    with pytest.raises(InputError, match="unpacks to more"):
        read_table(workbook)
    workbook.write_bytes(workbook.read_bytes()[:200])
    with pytest.raises(InputError, match="not a readable xlsx"):
        read_table(workbook)
