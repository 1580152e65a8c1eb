import threading
from types import SimpleNamespace

from gastgraph.developing import retraining
from kg_pipeline.record.errors import RecordError


def test_an_outage_after_training_does_not_leave_it_running_for_ever(tmp_path, monkeypatch):
    def take_up():
        raise RecordError("PostgreSQL is not answering")

    monkeypatch.setattr(retraining, "sys", SimpleNamespace(executable="true"))
    job = retraining.Retraining(SimpleNamespace(folder=tmp_path, view=None), None, take_up)
    job.start()
    for thread in (it for it in threading.enumerate() if it.name == "retraining"):
        thread.join(10)
    assert job.status == retraining.Status("failed", "PostgreSQL is not answering")
