"""Destinations whose record lies in PostgreSQL, and all that a record holds."""

from sqlalchemy import select

from gastgraph.storage.databases import layout_of
from gastgraph.storage.record_contents import database_keys, entry_values
from kg_pipeline.record.engines import disposing
from kg_pipeline.record.opening import open_database
from tests.support.destinations import Valley

LIFT = ':lift a gg:Lift ; schema:name "Lift" ; gg:running {} .'


class Inns(Valley):
    """Two sources, one of them volatile, and any settings."""

    def __init__(self, folder, **settings):
        super().__init__(folder)
        self.settings = settings
        self.price(80)
        self.feed("lifts", LIFT.format("true"))

    def price(self, price, more=""):
        inns = (f':inn{n} a schema:Hotel ; schema:name "Inn {n}" ; gg:price {price + n} .' for n in range(6))
        self.feed("inns", " ".join(inns) + more)

    set = Valley.configure


def everything(state):
    found = dict(entry_values(state))
    for key in database_keys(state):
        layout = layout_of(key)
        with disposing(open_database((state / key).parent, layout)) as engine, engine.connect() as db:
            for table in layout.tables.sorted_tables:
                found[key, table.name] = list(map(tuple, db.execute(select(table).order_by(*table.primary_key))))
    return found
