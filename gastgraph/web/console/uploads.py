"""Receives a file from the browser."""

import shutil
from pathlib import PureWindowsPath

from fastapi import Request

from gastgraph.scheduling.uploads import SUFFIXES, new_folder, plain_name
from gastgraph.settings import Destination
from gastgraph.web.guards import refuse_if_declared_larger, too_large
from kg_pipeline.formats.files import MEGABYTE
from shapes.errors import InputError


async def receive(destination: Destination, name: str, request: Request) -> str:
    """Returns its path within the folder of uploads."""
    if (suffix := PureWindowsPath(name).suffix.lower()) not in SUFFIXES:
        remedy = "Save a list as an Excel or CSV file, and a text as a PDF or Word file."
        raise InputError(f"a file that ends in “{suffix or name}” cannot be read", remedy=remedy)
    limit = int(destination.settings.console.upload_megabytes * MEGABYTE)
    refuse_if_declared_larger(request, limit)
    file = new_folder(destination) / plain_name(name)
    try:
        with file.open("wb") as stream:
            async for chunk in request.stream():
                if stream.tell() + len(chunk) > limit:
                    raise too_large(limit)
                stream.write(chunk)
    except BaseException:
        shutil.rmtree(file.parent)
        raise
    return f"{file.parent.name}/{file.name}"
