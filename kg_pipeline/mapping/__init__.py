"""Mappings in YARRRML, RML or R2RML: `load_mapping` reads one into a plan, `run_mapping` turns records into N-Quads."""

from dataclasses import replace
from pathlib import Path

from kg_pipeline.formats.files import MEGABYTE, open_text, require_size
from kg_pipeline.mapping.functions import Functions
from kg_pipeline.mapping.functions.own import read_functions
from kg_pipeline.mapping.plan import Plan
from kg_pipeline.mapping.problems import Problem
from kg_pipeline.mapping.rml import read_rml
from kg_pipeline.mapping.runner import run_mapping
from shapes.errors import InputError

__all__ = ["Plan", "Problem", "load_mapping", "run_mapping"]


def load_mapping(path: Path, *, functions: Path | None = None) -> Plan:
    """Read YARRRML, or RML or R2RML if the name ends in .ttl. `functions` is a Python file of further functions."""
    require_size(path, 4 * MEGABYTE, "Is this the mapping, and not the data?")
    with open_text(path) as stream:
        text = stream.read()
    read = read_rml
    if path.suffix.lower() not in (".ttl", ".nt", ".rml", ".r2rml"):
        from kg_pipeline.mapping.yarrrml import read_yarrrml  # loads all built-in functions

        read = read_yarrrml
    own = read_functions(functions) if functions else None
    try:
        return replace(read(path, text, Functions(own)), functions=own)
    except RecursionError:
        raise InputError("is nested too deeply, or refers to itself", file=path, remedy="Simplify it.") from None
