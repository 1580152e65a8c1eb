"""Uploads without a console, and a console whose jobs neither start a process nor train."""

import threading
from contextlib import contextmanager
from shutil import copytree
from types import SimpleNamespace

import pytest
import uvicorn

from bot import sentences
from bot.nlu import engine, training
from gastgraph.lifecycle.empty_destination import load_or_begin
from gastgraph.lifecycle.importing.planning import plan_upload
from gastgraph.lifecycle.importing.preview import preview_of
from gastgraph.lifecycle.importing.publishing import publish_upload
from gastgraph.lifecycle.importing.wishes import TableWishes, Wishes
from gastgraph.scheduling.job_process import run_job
from gastgraph.scheduling.jobs import Jobs
from kg_pipeline.onboarding.choices import Choices
from kg_pipeline.reader import open_release
from nlu_data_gen import training_data
from tests.support.destinations import NOW, Valley

TREES = ("Ahorn", "Birke", "Eiche", "Fichte", "Kiefer", "Linde", "Pappel", "Tanne", "Ulme", "Weide", "Zirbe", "Buche")


def hotels(count=12, price=80, first=0):
    rows = (
        f"Hotel {tree};Lumach;+43 512 5551{n:02};+43 512 5552{n:02};{price + n};+43 664 5553{n:02}\n"
        for n, tree in list(enumerate(TREES))[first:count]
    )
    return "Name;Ort;Telefon;Draht;Preis;Handy privat\n" + "".join(rows)


class Office(Valley):
    """A destination that is made of uploads alone."""

    @property
    def destination(self):
        return load_or_begin(self.folder)

    def plan(self, content, name="hotels.csv", source=None, *, overwrites="", table=None, **choices):
        file = self.folder.parent / "uploaded" / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        given = {table or source or file.stem: TableWishes(choices=Choices(**choices), overwrites=overwrites)}
        return plan_upload(self.destination, file, Wishes(tables=given if choices or overwrites else {}), source)

    def preview(self, *given, **options):
        return preview_of(self.destination, self.plan(*given, **options), self.at(NOW))

    def publish(self, *given, accept=(), **options):
        publish_upload(self.destination, self.plan(*given, **options), self.at(NOW), accept=accept)

    def files(self):
        """The destination's own, with their times."""
        own = (it for it in self.folder.rglob("*") if it.is_file() and not it.is_relative_to(self.state))
        return {it: (it.read_bytes(), it.stat().st_mtime) for it in (*own, *self.state.glob("replaced/*/*/*.*"))}


@contextmanager
def serving_on(app, listener):
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False))
    (thread := threading.Thread(target=server.run, args=([listener],))).start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()


@contextmanager
def quick_jobs(demo):
    """Every release gets the example's model, which looks names up and so serves other hotels too."""
    release = open_release(demo.state)
    model = SimpleNamespace(persist=lambda to: copytree(release.part(engine.PART), to, dirs_exist_ok=True))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Jobs, "_run", lambda jobs, number: run_job(jobs._folder, number, jobs._now))
        patch.setattr(training_data, "write_training_data", lambda *_: None)
        patch.setattr(sentences, "training_sentences", lambda *_: ([], []))
        patch.setattr(training, "train", lambda *_: model)
        yield
