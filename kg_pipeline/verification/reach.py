"""How far beyond a thing the shapes look."""

from kg_pipeline.verification.graphs import TYPE
from kg_pipeline.verification.model import Shapes
from kg_pipeline.verification.paths import SEQUENCE, Compound, predicates_of


def followed_links(shapes: Shapes) -> frozenset[str] | None:
    """The predicates through which they read more of a thing than its classes. None if they may read anything."""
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
