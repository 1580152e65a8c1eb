"""How far beyond a thing the shapes look."""

from functools import lru_cache

from kg_pipeline.verification.graphs import TYPE
from kg_pipeline.verification.model import Shapes
from kg_pipeline.verification.paths import SEQUENCE, Compound, predicates_of
from kg_pipeline.verification.shape_files import shapes_in
from shapes.model import Schema


def followed_links(schema: Schema) -> frozenset[str] | None:
    """The predicates through which the shapes read more of a thing than its classes. None if they may read anything."""
    return _of_turtle(schema.turtle)


@lru_cache(maxsize=4)
def _of_turtle(turtle: str) -> frozenset[str] | None:
    return _followed(shapes_in(turtle))


def _followed(shapes: Shapes) -> frozenset[str] | None:
    followed: set[str] = set()
    for shape in shapes.by_id.values():
        if any(shape.of_kind("SPARQL")):
            return None
        followed |= shape.targets.objects_of
        if path := shape.path:
            steps = path.parts if isinstance(path, Compound) and path.operator == SEQUENCE else (path,)
            looks_inside = any(of.shapes or of.kind == "Closed" for of in shape.constraints)
            ends_there = isinstance(steps[-1], str) and not looks_inside
            followed.update(*map(predicates_of, steps[:-1] if ends_there else steps))
    return None if TYPE in followed else frozenset(followed)
