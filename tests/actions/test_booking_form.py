from datetime import date, timedelta
from urllib.parse import parse_qs, urlsplit

from hypothesis import given
from hypothesis import strategies as st

from tests.support.demo import Guest

CHANGES = st.one_of(
    st.tuples(
        st.just("arrival"),
        st.sampled_from(["we arrive on {} April instead", "check-in {} April please"]),
        st.integers(2, 9),
    ),
    st.tuples(
        st.just("departure"),
        st.sampled_from(["can we leave on {} April?", "actually until {} April"]),
        st.integers(20, 28),
    ),
    st.tuples(st.just("party"), st.sampled_from(["make it {} people", "no, we are {} adults"]), st.integers(2, 6)),
    st.tuples(st.just("shift"), st.sampled_from(["{} day later"]), st.just(1)),
    st.tuples(st.just("aside"), st.sampled_from(["does it have a sauna?", "what's the weather tomorrow?"]), st.just(0)),
)


@given(st.lists(CHANGES, max_size=4).filter(lambda changes: sum(it[0] == "aside" for it in changes) < 4))
def test_after_any_changes_the_link_holds_what_the_guest_last_said(service, changes):
    guest, said = Guest(service), {"arrival": date(2026, 4, 10), "departure": date(2026, 4, 15), "party": 2}
    guest("book Hotel Post from 10 to 15 April for 2 people")
    for what, wording, number in changes:
        guest(wording.format(number))
        if what == "shift":
            said |= {key: said[key] + timedelta(days=1) for key in ("arrival", "departure")}
        elif what != "aside":
            said[what] = number if what == "party" else date(2026, 4, number)
    filled = parse_qs(urlsplit(guest("yes")["link"]["url"]).query)
    assert [value for [value] in filled.values()] == [str(it) for it in said.values()]
