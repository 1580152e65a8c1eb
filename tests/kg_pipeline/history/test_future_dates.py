import os
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from gastgraph.assessing.release_record import read_record
from kg_pipeline.assessment.trend import read_trend
from kg_pipeline.history.database import open_history
from kg_pipeline.history.tables import imports
from tests.support.destinations import Valley


def test_an_as_of_time_in_the_future_does_not_date_later_imports(tmp_path):
    valley = Valley(tmp_path)
    for price, as_of, now in [(80, "2062-03-01", "2026-03-01T08:00"), (95, "2026-03-10", "2026-03-10T08:00")]:
        valley.feed("board", f':post a schema:Hotel ; schema:name "Post" ; gg:price {price} .', as_of=as_of)
        valley.build(now)
    valley.build("2026-03-11T08:00", pins={"board": valley.at("2026-03-05")})
    assert valley.values(":post gg:price ?v") == ["80"]


@pytest.mark.parametrize("by_an_earlier_version", [False, True])
def test_a_build_that_pretends_to_be_later_dates_nothing_ahead(tmp_path, by_an_earlier_version):
    valley, now = Valley(tmp_path), datetime.now(UTC)
    ahead, dates = now + timedelta(days=365), imports.c["imported_at", "as_of", "valid_from"]
    valley.feed("lifts", ':lift a gg:Lift ; schema:name "Peak" ; gg:running true .')
    os.utime(tmp_path / "lifts.ttl", ((now - timedelta(days=20)).timestamp(),) * 2)
    valley.feed("board", ':post a schema:Hotel ; schema:name "Post" ; gg:price 80 .', as_of=f"{ahead:%Y-%m-%d}")
    first = valley.build(ahead.isoformat())
    assert valley.values("?v gg:running true", now.isoformat()) == []
    if by_an_earlier_version:
        with open_history(valley.state) as history, history.begin() as db:
            db.execute(imports.update().values(dict.fromkeys(dates, ahead)))
    valley.feed("board", ':post a schema:Hotel ; schema:name "Post" ; gg:price 90 .')
    second = valley.build(None)
    with open_history(valley.state) as history, history.connect() as db:
        stored = [moment for row in db.execute(select(*dates)) for moment in row]
    stored += [point.at for point in read_trend(valley.state)]
    for release in (first, second):
        stored += [read_record(valley.state, release.id).at, *(of.as_of for of in release.manifest.sources)]
    assert max(stored) <= datetime.now(UTC)
    assert valley.values("?v gg:running true", now.isoformat()) == []
