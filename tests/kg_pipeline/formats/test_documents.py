import json
import zipfile

import docx
import openpyxl
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_pipeline.formats.documents.model import Block
from kg_pipeline.formats.documents.passages import MAX_PASSAGE, document_of
from kg_pipeline.formats.documents.reading import kind_of, read_document
from kg_pipeline.formats.documents.texts import read_markdown, read_plain_text
from kg_pipeline.formats.documents.web_pages import read_page
from shapes.errors import InputError
from tests.support.documents import lines, pdf

DOGS, TAX = ("May I bring a dog?", "Yes, on a lead."), ("Is there a tax?", "It is €2 a night.")
FAQ_PAGE = {
    "@context": "https://schema.org",
    "@type": "FAQPage",
    "mainEntity": [
        {"@type": "Question", "name": asked, "acceptedAnswer": {"@type": "Answer", "text": f"<p>{answer}</p>"}}
        for asked, answer in (DOGS, TAX)
    ],
}
QUICK = settings(max_examples=60, derandomize=True, deadline=None)


def both(template):
    return "".join(template.format(*entry) for entry in (DOGS, TAX))


@pytest.fixture
def read(tmp_path):
    def read(content, name="download"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_document(tmp_path / name)

    return read


def texts(document):
    return [it.text for it in document.passages]


@pytest.mark.parametrize(
    "content",
    [
        "Question,Answer\n" + both('{},"{}"\n'),
        ("FAQ 2026;;\n\nFrage;Antwort;Interne Notiz\n" + both("{};{};ask Eva\n")).encode("cp1252"),
        both("{}\t{}\r\n").encode("utf-16"),
        both("{}\n{}\n\n"),
        both("{}\n{}\n"),
        both("Q: {}\r\nA: {}\r\n"),
        "Good to know\n\n" + both("1. {}\n\n{}\n\n"),
        both("## {}\n{}\n"),
        both("**{}**\n{}\n\n"),
        "<html><nav><a href=/>Home</a></nav><main>" + both("<details><summary>{}</summary>{}</details>"),
        "<html><body><dl>" + both("<dt>{}<dd>{}") + "</dl><footer>All rights are reserved by us.</footer>",
        "<html><main>" + both("<button>{}</button><div style='display:none'><p>{}</div>"),
        "<html><main>" + both("<p><b>{}</b><br>{}</p>"),
        "<html><main><table>" + both("<tr><td>{}<td>{}"),
        json.dumps(FAQ_PAGE),
        f"<html><script type='application/ld+json'>{json.dumps(FAQ_PAGE)}</script><main>" + both("<h3>{}</h3>{}"),
    ],
)
def test_an_faq_is_the_same_in_every_form(read, content):
    assert [(it.question, it.text) for it in read(content).passages] == [DOGS, TAX]


def test_a_workbook_publishes_only_what_is_for_guests(tmp_path):
    book = openpyxl.Workbook()
    for row in (("Topic", "Question", "Answer", "Staff"), ("Bus", *DOGS, "Eva"), ("Money", *TAX), ("", "Open?")):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "faq.xlsx")
    document = read_document(tmp_path / "faq.xlsx")
    assert [(it.heading, it.question, it.text) for it in document.passages] == [("Bus", *DOGS)]
    assert document.notes[:2] == ["the column Staff", "entries that lack their question or answer: 1"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("inns.txt", "Name\tAbout\nPost\tAn old inn by the river.\nLamm\tA new inn on the hill.\n"),
        ("inns.txt", "Name,About\nPost,An old inn by the river.\nLamm,A new inn on the hill.\n"),
        ("inns.txt", "Hotel Post\nHotel Lamm\n"),
        ("inns.csv", "<!doctype html><p>Please sign in to download the list.</p>"),
        ("inns.json", json.dumps({"@type": "Hotel", "name": "Post", "subjectOf": FAQ_PAGE})),
        ("inns.xml", "<inns><inn>An old inn by the river.</inn></inns>"),
    ],
)
def test_data_is_no_document(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert kind_of(tmp_path / name) is None


def test_a_page_gives_what_a_visitor_sees(read):
    document = read(
        """<html><title>Card | Site</title><link rel=canonical href=https://vale.example/card>
        <style>.old{display:none}</style>
        <main><div class=cookie-bar>We use cookies to improve things.</div><h1>Guest card</h1><!-- Secret one here. -->
        <p>It costs <del>€9</del> €12 a week.<span hidden>Secret two here.</span></p><p class=old>Secret three here.</p>
        <p>Not included:</p><ul><li>trains<li>lifts</ul><h2>Prices</h2>
        <table><tr><th rowspan=2><th colspan=2>Adults<tr><th>May<th>July<tr><td>One day<td>€5<td>€7</table>"""
    )
    assert (document.title, document.url) == ("Guest card", "https://vale.example/card")
    assert texts(document) == [
        "It costs €12 a week.",
        "Not included:\n• trains\n• lifts",
        "One day: Adults May €5; Adults July €7",
    ]
    assert document.passages[-1].heading == "Prices"


def test_a_page_without_landmarks_loses_its_surroundings(read):
    story = [
        f"In the year {year} the old mill by the river was rebuilt in stone, after a great flood."
        for year in range(1701, 1707)
    ]
    body = "".join(f"<p>{it}</p>" for it in story)
    page = f"<html><body><div class=content>{body}</div><div class=sidebar><p>Sign up for our newsletter now.</div>"
    assert texts(read(page)) == story


def test_markdown_hides_comments_and_struck_text(read):
    content = "--- \ntitle: Lido\ndraft_by: Eva\n---\nEntry is ~~€4~~ €5. <!-- Ask Eva. -->\n"
    content += "\n| | Adults |\n|-|-|\n| Day | €5 |"
    document = read(content, "lido.md")
    assert (document.title, texts(document)) == ("Lido", ["Entry is €5.", "Day: Adults €5"])


def test_word_gives_the_text_with_changes_accepted(tmp_path):
    file = docx.Document()
    file.add_heading("The lido", 0)
    file.add_heading("Entry", 1)
    paragraph = file.add_paragraph("Entry costs ")
    for change in (
        "<w:del {}><w:r><w:delText>€4</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>€5.</w:t></w:r></w:ins>",
    ):
        paragraph._p.append(parse_xml(change.format(nsdecls("w"))))
    paragraph.add_run(" Secret one.").font.hidden = True
    file.styles.add_style("Note", WD_STYLE_TYPE.PARAGRAPH).font.hidden = True
    file.add_paragraph("Secret two is here.", "Note")
    file.add_comment(paragraph.runs[0], "Secret three is here.")
    table = file.add_table(2, 3)
    for cell, text in zip(table._cells, ("", "Adults", "Children", "Week", "€20", "€9"), strict=True):
        cell.text = text
    file.save(tmp_path / "lido")
    document = read_document(tmp_path / "lido")
    assert (document.title, texts(document)) == ("The lido", ["Entry costs €5.", "Week: Adults €20; Children €9"])
    assert {it.heading for it in document.passages} == {"Entry"}


def test_a_brochure_in_columns(read):
    def frame(number):
        return [*lines(50, 30, f"Vale in winter, page {number}", size=8), *lines(290, 820, str(number))]

    left = lines(
        50,
        170,
        "The lake is fed by springs and is a family-",
        "friendly place for a swim. Its warm, shel-",
        "tered bay lies on the southern shore and",
    )
    right = lines(310, 150, "has a lawn with old trees for some shade.")
    rows = [("", "Adults", "Children"), ("One day", "€ 12", "€ 6"), ("One week", "€ 40", "free")]
    table = [
        it for y, row in enumerate(rows) for x, cell in enumerate(row) for it in lines(50 + 120 * x, 130 + 16 * y, cell)
    ]
    unseen = [
        *lines(50, 400, "Secret words in white ink.", state="1 g"),
        *lines(50, 430, "Secret words with no ink.", state="3 Tr"),
        *lines(50, 460, "Secret words under a box."),
        "0 g 40 370 300 30 re f",
        *lines(700, 400, "Secret words off the page."),
    ]
    first = [
        *frame(1),
        *right,
        *lines(310, 200, "Boats are let by the hour."),
        *lines(310, 182, "Boats", size=14),
        *left,
    ]
    first += [
        *lines(50, 150, "The lake", size=14),
        *lines(50, 110, "All that there is to do in the Vale", size=28),
        *unseen,
    ]
    document = read(pdf(first, [*frame(2), *lines(50, 105, "Prices", size=14), *table], []))
    assert document.title == "All that there is to do in the Vale"
    assert [(it.page, it.heading, it.text) for it in document.passages] == [
        (
            1,
            "The lake",
            "The lake is fed by springs and is a family-friendly place for a swim. Its warm, sheltered bay lies on the "
            "southern shore and has a lawn with old trees for some shade.",
        ),
        (1, "Boats", "Boats are let by the hour."),
        (2, "Prices", "One day: Adults € 12; Children € 6"),
        (2, "Prices", "One week: Adults € 40; Children free"),
    ]
    assert document.notes == ["pages with no text that can be read: 3"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (pdf(["0 g 40 370 300 30 re f"]), "as a scan does"),
        (
            pdf([], trailer=f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"),
            "password",
        ),
        (pdf(*[[]] * 501), "more than 500 pages"),
        (b"%PDF-1.7 and then the download was cut", "cannot be read"),
        (b"<html><body><div id=app></div><script>start()</script>", "scripts fill"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_says_why(read, content, problem):
    with pytest.raises(InputError, match=problem):
        read(content)


def test_limits_of_size(tmp_path):
    with zipfile.ZipFile(tmp_path / "packed", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b" " * (33 << 20))
    with pytest.raises(InputError, match="unpacks to more than 32 MB"):
        read_document(tmp_path / "packed")
    with (tmp_path / "huge").open("wb") as stream:
        stream.write(b"%PDF-1.4")
        stream.truncate(200 << 20)
    with pytest.raises(InputError, match="larger than the 128 MB"):
        read_document(tmp_path / "huge")


@QUICK
@given(
    st.lists(st.lists(st.sampled_from(["lake", "boat.", "€5", "Vale,"]), min_size=1, max_size=9), max_size=4),
    st.integers(1, 200),
)
def test_no_word_of_a_paragraph_is_lost_or_added(paragraphs, times):
    written = [f"At {number}: {' '.join(words * times)} ends." for number, words in enumerate(paragraphs)]
    found = texts(document_of(Block("paragraph", it) for it in written))
    assert all(len(it) <= MAX_PASSAGE for it in found)
    assert set(" ".join(found).split()) == set(" ".join(written).split())


@QUICK
@given(
    st.lists(
        st.sampled_from(
            [
                "<main>",
                "<table>",
                "<tr>",
                "<td colspan=99 rowspan=x>",
                "<th>",
                "<li>",
                "<h1>",
                "<b>",
                "<br>",
                "<p hidden>",
                "<dt>",
                "</table>",
                "Why?",
                "Q: ",
                "A: ",
                "It is so.",
                "list:",
                "- ",
                "# ",
                "\n",
                "\n\n",
                "\x00",
                "€5",
                "<!--",
                "-->",
            ]
        )
        | st.text(max_size=4),
        max_size=25,
    ).map("".join)
)
def test_any_text_gives_clean_passages(text):
    for reader in (read_markdown, read_plain_text, lambda it: read_page(f"<main>{it}")):
        assert all(it.text.strip() and "\0" not in it.text for it in reader(text).passages)


def test_a_pdf_table_is_cut_at_its_borders_however_narrow_its_cells(read):
    rows = [("Ticket", "Adult", "Child"), ("Sledge", "8 EUR", "4 EUR"), ("Skates", "6 EUR", "3 EUR")]
    columns = zip((100, 137, 171), zip(*rows, strict=True), strict=True)
    drawn = zip(*(lines(x, 200, *cells) for x, cells in columns), strict=True)
    borders = [f"{x} 612 m {x} 656 l S" for x in (97, 134, 168, 204)]
    document = read(pdf([*(cell for row in drawn for cell in row), *borders]))
    assert texts(document) == ["Sledge: Adult 8 EUR; Child 4 EUR", "Skates: Adult 6 EUR; Child 3 EUR"]


def test_a_pdf_keeps_drawn_bullets_and_the_hyphen_of_a_shortened_word(read):
    items = [*lines(120, 300, "Freibad am See", "Alte Mühle"), *(f"109 {y} 3.5 3.5 re f" for y in (543.5, 531.5))]
    document = read(pdf([*lines(100, 200, "Der Bus fährt von der Früh-", "bis zur Spätsaison."), *items]))
    assert texts(document) == ["Der Bus fährt von der Früh- bis zur Spätsaison.", "• Freibad am See\n• Alte Mühle"]
