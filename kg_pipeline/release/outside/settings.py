"""The `store` section of `gastgraph.yml`."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator
from pyoxigraph import NamedNode

from kg_pipeline.settings import Section, Text


def _endpoint(url: str) -> str:
    # The value is not quoted back, as it may hold a password.
    if "@" in url or "$" in url:
        raise ValueError("should be spelled out and hold no credentials; give those as `user` and `password`")
    import httpx  # slow to load, and most destinations have no such store

    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host or " " in url or (address.port or 0) > 65_535:
        raise ValueError("should be a URL such as http://localhost:8890/sparql")
    return url


def _from_environment(password: str) -> str:
    if not re.fullmatch(r"\$\{\w+\}", password):
        raise ValueError("should name an environment variable, as in ${STORE_PASSWORD}")
    return password


def _graph_name(iri: str) -> str:
    try:
        return NamedNode(iri.rstrip("/#")).value
    except ValueError:
        raise ValueError(f"{iri!r} is not an IRI; write one such as https://data.example.org/valley") from None


Endpoint = Annotated[str, AfterValidator(_endpoint)]


class OutsideStore(Section):
    graph: Annotated[str, AfterValidator(_graph_name)]
    query: Endpoint
    update: Endpoint
    upload: Endpoint
    user: Text | None = None
    password: Annotated[str, AfterValidator(_from_environment)] | None = None
    auth: Annotated[Literal["digest", "basic"], BeforeValidator(lambda name: str(name).lower())] = "digest"
    timeout: Annotated[float, Field(gt=0, le=600)] = 2

    @model_validator(mode="after")
    def _has_user_and_password(self) -> Self:
        if (self.user is None) != (self.password is None):
            raise ValueError("`user` and `password` go together")
        return self

    def of_view(self, view: str) -> Self:
        return self.model_copy(update={"graph": f"{self.graph}/views/{view}"})
