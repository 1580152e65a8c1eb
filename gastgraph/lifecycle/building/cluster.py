"""The cluster that a destination's builds run on."""

import shutil
from contextlib import AbstractContextManager

from gastgraph.settings import Destination
from kg_pipeline.cluster import on_cluster
from kg_pipeline.cluster.jobs import FOLDER_PREFIX


def cluster_of(destination: Destination, *, quiet: bool) -> AbstractContextManager[None]:
    """The caller holds the build lock."""
    settings, own = destination.settings, destination.state / "cluster"
    for leftover in own.glob(f"{FOLDER_PREFIX}*"):  # of a build that was killed
        shutil.rmtree(leftover, ignore_errors=True)
    folder = destination.folder / settings.cluster_folder if settings.cluster_folder else own
    return on_cluster(settings.cluster, folder, quiet=quiet)
