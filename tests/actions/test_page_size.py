import pytest


def ids(answer):
    return [item["id"] for item in answer["items"]]


def test_short_and_long_pages_follow_each_other_without_gap(guest):
    typed = ids(guest("hotels")) + ids(guest("show more")) + ids(guest("show more"))
    guest("start over")
    pages = [ids(guest("hotels", page_size=3)), ids(guest("show more")), ids(guest("show more", page_size=3))]
    assert pages == [typed[:3], typed[3:8], typed[8:11]]
    assert ids(guest("the second one", page_size=3)) == [typed[9]]
    assert guest("the fourth one", page_size=3)["kind"] == "clarify"


@pytest.mark.parametrize("size", [0, -1, 500, "3", True, [3]])
def test_a_size_that_makes_no_sense_is_ignored(guest, size):
    assert len(guest("hotels", page_size=size)["items"]) == 5
