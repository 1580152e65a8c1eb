import io
import zipfile
from datetime import date

import openpyxl
import pytest
import xlwt
from openpyxl.styles import Font

from gastgraph.lifecycle.onboarding.adding import initialise
from kg_pipeline.formats.tables import read_table
from kg_pipeline.mapping import load_mapping, run_mapping
from shapes.errors import InputError

DAY = date(2026, 3, 4)
ROWS = [["Nr", "Name", "Ort", "Preis", "Stand"]]
ROWS += [[n, name, "Obertal" * (n < 2), 80.5, DAY] for n, name in enumerate(["Alpha", "Beta", "Gamma", "Delta"], 1)]
HIDDEN, STRUCK = 1, {(2, 1), (3, 3)}  # from 0: Alpha's row, Beta's name and Gamma's price. The town spans all rows.


def xlsx():
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active.row_dimensions[HIDDEN + 1].hidden = True
    book.active.merge_cells("C2:C5")
    for row, column in STRUCK:
        book.active.cell(row + 1, column + 1).font = Font(strike=True)
    book.save(out := io.BytesIO())
    return out.getvalue()


def xls():
    sheet = (book := xlwt.Workbook()).add_sheet("Liste")
    for row, column, value in ((r, c, value) for r, cells in enumerate(ROWS) for c, value in enumerate(cells)):
        style = xlwt.easyxf("font: struck_out on" * ((row, column) in STRUCK), "DD.MM.YYYY" if value == DAY else None)
        if not row or column != 2:
            sheet.write(row, column, value, style)
    sheet.write_merge(1, 4, 2, 2, "Obertal")
    sheet.row(HIDDEN).hidden = True
    book.save(out := io.BytesIO())
    return out.getvalue()


def ods(repeated=1):
    def cell(row, column, value):
        if value == "":
            return "<table:covered-table-cell/>"
        kind = {str: 'string"', date: f'date" office:date-value="{value}"'}.get(type(value))
        more = ' table:style-name="s"' * ((row, column) in STRUCK)
        more += ' table:number-rows-spanned="4"' * (value == "Obertal")
        typed = kind or f'float" office:value="{value}"'
        return f'<table:table-cell office:value-type="{typed}{more}><text:p>{value}</text:p></table:table-cell>'

    marks = {HIDDEN: ' table:visibility="collapse"', 4: f' table:number-rows-repeated="{repeated}"'}
    rows = "".join(
        f"<table:table-row{marks.get(r, '')}>{''.join(cell(r, c, v) for c, v in enumerate(cells))}</table:table-row>"
        for r, cells in enumerate(ROWS)
    )
    rows += '<table:table-row table:number-rows-repeated="1000000"><table:table-cell/></table:table-row>'
    names = " ".join(
        f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"' for it in ("office", "table", "text", "style")
    )
    style = '<style:style style:name="s"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    body = f'<office:spreadsheet><table:table table:name="Liste">{rows}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        content = f"<office:automatic-styles>{style}</office:automatic-styles><office:body>{body}</office:body>"
        archive.writestr("content.xml", f"<office:document-content {names}>{content}</office:document-content>")
    return out.getvalue()


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_what_is_hidden_or_struck_through_is_left_out_and_reported(tmp_path, write):
    (file := tmp_path / "hotels.dat").write_bytes(write())
    assert list(read_table(file).rows) == [
        (4, ["3", "Gamma", "Obertal", "", "2026-03-04"]),
        (5, ["4", "Delta", "Obertal", "80.5", "2026-03-04"]),
    ]
    report = "\n".join(initialise(tmp_path / "bot", [file]))
    assert all(it in report for it in ("Line 2: the row is hidden", "Line 3: the row is struck", "Line 4: a cell is"))
    problems = []
    list(run_mapping(load_mapping(tmp_path / "bot/mappings/hotels.yml"), lambda _: [file], on_problem=problems.append))
    assert [problem.record for problem in problems] == ["line 2", "line 3", "line 4"]


@pytest.mark.parametrize(
    ("content", "message"), [(ods(10**9), "more than 5,000,000 cells"), (xls()[:900], "xls work")], ids=["ods", "xls"]
)
def test_a_huge_or_cut_workbook_is_refused(tmp_path, content, message):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_table(tmp_path / "a")
