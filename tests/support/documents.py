"""Small PDFs, written by hand."""

_FONTS = "/Font<</R<</Subtype/Type1/Type/Font/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
_FONTS += "/B<</Subtype/Type1/Type/Font/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding>>>>"


def lines(x, y, *texts, size=10, font="R", state=""):
    """One below the other, from `y` points under the top of an A4 page."""
    escaped = (text.replace("(", r"\(").replace(")", r"\)") for text in texts)
    return [
        f"q {state} BT /{font} {size} Tf {x} {842 - y - 1.2 * size * row} Td ({text}) Tj ET Q"
        for row, text in enumerate(escaped)
    ]


def pdf(*pages, trailer=""):
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for content in map("\n".join, pages):
        page = f"/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<<{_FONTS}>>/Contents {len(objects) + 2} 0 R"
        objects += [f"<<{page}>>", f"<</Length {len(content)}>>\nstream\n{content}\nendstream"]
    text, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    end = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(text)}\n%%EOF"
    return f"{text}xref\n0 {len(objects) + 1}\n{table}{end}".encode("cp1252")
