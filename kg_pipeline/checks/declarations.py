"""Construct tests as they are declared: the built-in ones, and a destination's, which override them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, RootModel, model_validator

from kg_pipeline.settings import listed
from kg_pipeline.verification.literals import matcher
from kg_pipeline.verification.model import NAMESPACES
from shapes.errors import InputError
from shapes.language_files import read_model

BUILTIN = Path(__file__).with_name("constructs.yml")
OWN_FILE = "constructs.yml"

Construct = Literal["iri", "class", "property", "datatype", "typed", "text", "language"]


def _compiles(pattern: str) -> str:
    matcher(pattern)
    return pattern


def _expanded(name: str) -> str:
    prefix, colon, rest = name.partition(":")
    if prefix not in NAMESPACES and not (colon and prefix in ("http", "https", "urn")):
        raise ValueError(f"write a full IRI, or use one of the prefixes {', '.join(NAMESPACES)}")
    return f"<{NAMESPACES[prefix]}{rest}>" if prefix in NAMESPACES else f"<{name}>"


Pattern = Annotated[str, AfterValidator(_compiles)]


class ConstructTest(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    on: Annotated[tuple[Construct, ...], BeforeValidator(listed)]
    properties: Annotated[tuple[Annotated[str, AfterValidator(_expanded)], ...], BeforeValidator(listed)] = ()
    where: Pattern | None = None
    match: Pattern | None = None
    forbid: Pattern | None = None
    must_be: Literal["known", "well_formed"] | None = None
    message: str
    severity: Literal["error", "warning"] = "error"

    @model_validator(mode="after")
    def _has_one_condition(self) -> Self:
        if [self.match, self.forbid, self.must_be].count(None) != 2:
            raise ValueError("give exactly one of `match`, `forbid` and `must_be`")
        allowed = {"known": {"class", "property", "datatype", "language"}, "well_formed": {"typed"}}
        if self.must_be and not allowed[self.must_be].issuperset(self.on):
            raise ValueError(f"`{self.must_be}` applies only to {', '.join(sorted(allowed[self.must_be]))}")
        return self


class _File(
    RootModel[dict[str, Annotated[ConstructTest | None, BeforeValidator(lambda of: None if of == "off" else of)]]]
):
    pass


def load_tests(own: Path | None = None) -> Mapping[str, ConstructTest]:
    """`own` is a destination's shapes folder. A test there replaces the built-in one of its name; `off` drops it."""
    tests = read_model(BUILTIN, _File).root
    if own and (file := own / OWN_FILE).is_file():
        for name, test in read_model(file, _File).root.items():
            if test is None and name not in tests:
                remedy = f"They are: {', '.join(tests)}."
                raise InputError("no built-in test has this name", file=file, place=name, remedy=remedy)
            tests[name] = test
    return {name: test for name, test in tests.items() if test}
