"""The functions that a mapping can call, by IRI."""

from functools import cached_property

from kg_pipeline.mapping.functions.own import OwnFunctions
from kg_pipeline.mapping.functions.signature import FN, IDLAB, Function
from kg_pipeline.mapping.problems import suggestion
from shapes.namespaces import local_name

_OLDER_IDLAB = "http://example.com/idlab/function/"


class Functions:
    def __init__(self, own: OwnFunctions | None) -> None:
        self._own = own

    @cached_property
    def _by_iri(self) -> dict[str, Function]:
        from kg_pipeline.mapping.functions.built_in import ALIASES, BUILT_IN  # slow to load, and not always needed

        named = [*BUILT_IN.values(), *(self._own.public.values() if self._own else [])]
        return {FN + function.name.removeprefix("fn:"): function for function in named} | dict(ALIASES)

    def find(self, iri: str) -> Function:
        if function := self._by_iri.get(iri.replace(_OLDER_IDLAB, IDLAB)):
            return function
        name = local_name(iri)
        siblings = [
            known.removeprefix(iri.removesuffix(name)) for known in self._by_iri if known.startswith(iri[: -len(name)])
        ]
        raise ValueError(f'there is no function "{name}". {suggestion(name, siblings)}')
