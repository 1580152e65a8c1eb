import pytest

from kg_pipeline.enrichment.web.documents import parse_page

ITEM = '{"@type": "Hotel", "name": "Post; /* Au */", "brand": {"name": "Kette"}}'


def names(script):
    page = parse_page(f'<script type="application/ld+json">{script}</script>'.encode(), None)
    return [item.fields["name"] for item in page.items]


@pytest.mark.parametrize(
    "around",
    [
        "%s;",
        "<![CDATA[%s]]>",
        "//<![CDATA[\n%s\n//]]>",
        "//<![CDATA[\n[%s]\n//]]>",
        "/*<![CDATA[*/%s/*]]>*/",
        "// {seo}\n%s",
        "<!-- a -->%s",
    ],
)
def test_what_stands_around_a_pages_json_is_passed_over(around):
    assert names(around % ITEM) == ["Post; /* Au */", "Kette"]


def test_a_part_of_broken_json_is_no_item():
    assert names(ITEM.replace('",', '"', 1)) == []
