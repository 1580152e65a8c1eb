"""Runs partitions on a Dask cluster: `with on_cluster(address, folder): …`."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import gettempdir

from kg_pipeline.keys import Keys
from kg_pipeline.partitions import ClusterError, running_on

_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[\da-fA-F:]+\]):\d{1,5}")


@contextmanager
def on_cluster(address: str | None, folder: Path | None = None, *, quiet: bool = False) -> Iterator[None]:
    """Without an address, partitions stay in this process. The workers must see `folder` under the same path."""
    if address is None:
        yield
        return
    if not _ADDRESS.fullmatch(address := Keys().fill(address).removesuffix("/")):
        raise ClusterError(
            "the cluster's address is not valid", remedy="Write it as tcp://HOST:8786 or tls://HOST:8786."
        )
    if not find_spec("distributed"):
        raise ClusterError("a cluster needs Dask", remedy="Install Gastgraph with its extra: gastgraph[dask].")
    from kg_pipeline.cluster.client import connect

    with connect(address, (folder or Path(gettempdir())).resolve()) as cluster, running_on(cluster):
        yield
        if cluster.done and not quiet:
            print(f"Cluster: partitions run: {cluster.done.total():,}, workers: {len(cluster.done)}.", file=sys.stderr)
