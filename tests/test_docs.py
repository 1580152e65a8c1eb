"""The docs name all that the product offers, and nothing that it lacks."""

import ast
import re
import tomllib
from contextlib import chdir
from pkgutil import resolve_name
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from fastapi.routing import iter_route_contexts
from pydantic import ValidationError
from typer.testing import CliRunner

from gastgraph import cli
from gastgraph.settings import Settings
from gastgraph.web.app import create_app
from gastgraph.web.console.app import API
from kg_pipeline.mapping.functions.built_in import ALIASES, BUILT_IN
from scripts.references import commands, settings
from scripts.references.pages import ROOT, read_pages

PAGES = {page.file.relative_to(ROOT).as_posix(): page for page in read_pages()}
# The changelog also names what is gone.
MANUAL = {name: page for name, page in PAGES.items() if name != "CHANGELOG.md"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PACKAGES = PROJECT["tool"]["importlinter"]["root_packages"]
ROUTE = re.compile(r"(GET|POST|PUT|PATCH|DELETE) (/[^?\s]*)")
OPTION = re.compile(r"(?<![\w-])--[a-z][\w-]*")


def text_of(*globs):
    return "\n".join(file.read_text(encoding="utf-8") for glob in globs for file in sorted(ROOT.glob(glob)))


def code_lines():
    for name, page in MANUAL.items():
        blocks = (text.replace("\\\n", " ") for language, text in page.blocks if language in ("", "sh"))
        yield from ((name, line) for text in (*page.spans, *blocks) for line in text.splitlines())


def test_links_and_anchors_lead_somewhere():
    anchors, broken = {page.file: page.anchors for page in PAGES.values()}, []
    for name, page in PAGES.items():
        for link in (link for link in map(urlsplit, page.links) if not link.scheme):
            target = (page.file.parent / unquote(link.path)).resolve() if link.path else page.file
            if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors.get(target, ())):
                broken.append((name, link.geturl()))
    assert broken == []


def test_the_index_names_every_page():
    pages = {name.removeprefix("docs/") for name in PAGES if name.startswith("docs/")} - {"README.md"}
    assert pages - set(PAGES["docs/README.md"].links) == set()


def test_the_pages_that_the_source_names_exist():
    files = [f"{package}/**/*.{ending}" for package in PACKAGES for ending in ("py", "yml")]
    named = set(re.findall(r"\bdocs/[\w/-]+\.md", text_of(*files, "*.yml", ".env.example")))
    assert named
    assert named - PAGES.keys() == set()


def test_the_python_examples_import_what_exists():
    blocks = [text for page in MANUAL.values() for kind, text in page.blocks if kind == "python"]
    imports = [node for text in blocks for node in ast.walk(ast.parse(text)) if isinstance(node, ast.ImportFrom)]
    named = [f"{node.module}:{alias.name}" for node in imports for alias in node.names]
    assert named
    for name in named:
        resolve_name(name)


def test_the_tutorial_quotes_what_init_prints(tmp_path):
    blocks = PAGES["docs/tutorial.md"].blocks
    (tmp_path / "office-files").mkdir()
    tables = [text for kind, text in blocks if kind == "csv"]
    for name, text in zip(("hotels.csv", "restaurants.csv"), tables, strict=True):
        (tmp_path / "office-files" / name).write_text(text, encoding="utf-8")
    with chdir(tmp_path):
        result = CliRunner().invoke(cli.create_app(), ["init", "valley", "office-files/"])
    quoted = next(text for kind, text in blocks if kind == "text")
    assert result.exit_code == 0
    assert set(quoted.splitlines()) - {"…"} - set(result.output.splitlines()) == set()


def test_the_changelog_starts_with_this_version():
    assert re.search(r"^## (.+)", text_of("CHANGELOG.md"), re.MULTILINE)[1] == PROJECT["project"]["version"]


def test_the_generated_references_are_up_to_date():
    assert text_of("docs/reference/commands.md") == commands.page(), "run `make docs`"
    assert text_of("docs/reference/settings.md").endswith(settings.index(PAGES.values())), "run `make docs`"


def test_every_command_and_parameter_has_a_help_text():
    for words, command in commands.all_commands().items():
        assert command.help, words
    found = commands.all_commands().items()
    assert [(words, it.name) for words, command in found for it in command.params if not it.help] == []


def test_the_commands_in_the_docs_exist_and_take_their_options():
    known, unknown = commands.all_commands(), []
    for name, line in code_lines():
        if OPTION.search(line) and f"gastgraph {line.split()[0]}" in known:
            line = f"gastgraph {line}"
        for call in re.findall(r"(?:^|[\s(]|bin/)gastgraph ((?:[^#;&|)]|(?<=\w)\|(?=\w))+)", line):
            meant = ["gastgraph"]
            for word in call.split():
                if not (hasattr(known.get(meant[0]), "commands") and re.fullmatch(r"[a-z|-]+", word)) or word[0] == "-":
                    break
                meant = [f"{words} {one}" for words in meant for one in word.split("|")]
            taken = set().union(*(commands.options_of(known[words]) for words in meant if words in known))
            unknown += [(name, call, it) for it in (set(meant) - known.keys()) | (set(OPTION.findall(call)) - taken)]
    assert unknown == []


def test_an_option_that_is_named_alone_exists():
    """It may also be a benchmark's, or that of another program whose use the docs show."""
    foreign = [line for _, line in code_lines() if not OPTION.match(line) and not re.search(r"\bgastgraph ", line)]
    known = set(OPTION.findall("\n".join([text_of("benchmarks/*.py"), *foreign])))
    known = known.union(*map(commands.options_of, commands.all_commands().values()))
    named = {(name, found[0]) for name, page in MANUAL.items() for span in page.spans if (found := OPTION.match(span))}
    assert {(name, option) for name, option in named if option not in known} == set()


def test_the_make_targets_and_extras_in_the_docs_exist_and_all_are_named():
    code = "\n".join(line for _, line in code_lines())
    targets = re.search(r"^\.PHONY:(.*)", text_of("Makefile"), re.MULTILINE)[1].split()
    assert set(re.findall(r"^make ([a-z-]+)", code, re.MULTILINE)) == set(targets)
    extras = {extra for found in re.findall(r"(?:\.|gastgraph)\[([a-z,]+)\]", code) for extra in found.split(",")}
    assert extras | {"dev"} == set(PROJECT["project"]["optional-dependencies"])


def test_every_setting_has_a_row():
    assert set(settings.all_settings()) - settings.described(PAGES.values()).keys() == set()


def test_every_row_names_a_setting():
    rows = [(table.page.name, settings.meanings(table)) for table in settings.setting_tables(PAGES.values())]
    assert [(page, name) for page, meanings in rows for name, setting in meanings.items() if not setting] == []


def test_examples_of_settings_hold_no_unknown_key():
    blocks = [(name, text) for name, page in MANUAL.items() for kind, text in page.blocks if kind == "yaml"]
    examples = [
        (name, yaml.safe_load(text)) for name, text in blocks if text.partition(":")[0] in Settings.model_fields
    ]
    unknown = []
    for name, example in examples:
        try:
            Settings.model_validate(example)
        except ValidationError as invalid:
            unknown += [(name, fault["loc"]) for fault in invalid.errors() if fault["type"] == "extra_forbidden"]
    assert examples
    assert unknown == []


def pattern_of(method, path):
    return method, re.sub(r"\{.*?\}|[A-Z]{2,}", "*", path)


@pytest.fixture(scope="module")
def routes(service):
    found = iter_route_contexts(create_app(service).routes)
    return {pattern_of(method, route.path) for route in found for method in route.methods or () if method != "HEAD"}


def routes_named(name, spans, routes):
    for found in filter(None, map(ROUTE.match, spans)):
        # The console's page leaves out the prefix that its routes share.
        below = pattern_of(found[1], API + found[2])
        if not found[2].startswith("/static/"):
            yield (
                below if name == "docs/reference/console-api.md" and below in routes else pattern_of(found[1], found[2])
            )


def test_every_route_has_a_row(routes):
    rows = [(name, table.names) for name, page in MANUAL.items() for table in page.tables if table.header == "Route"]
    assert routes - {route for name, spans in rows for route in routes_named(name, spans, routes)} == set()


def test_the_routes_in_the_docs_exist(routes):
    named = {(name, route) for name, page in MANUAL.items() for route in routes_named(name, page.spans, routes)}
    assert {(name, route) for name, route in named if route not in routes} == set()


def test_the_environment_variables_are_listed_and_no_others():
    source = text_of(*(f"{package}/**/*.py" for package in PROJECT["tool"]["mypy"]["packages"]))
    read = set(
        re.findall(r"""(?:environ\.\w+\(|environ\[|getenv\(|envvar=|(?=["']GASTGRAPH_))["']([A-Z]\w+)["']""", source)
    )
    [table] = [table for table in PAGES["docs/reference/settings.md"].tables if table.header == "Variable"]
    assert set(table.names) == read
    composed = set(re.findall(r"(?<!\$)\$\{(\w+)", text_of("docker-compose.yml")))
    assert set(re.findall(r"GASTGRAPH_[A-Z_]+", text_of(*MANUAL))) <= read | composed
    [table] = [table for table in PAGES["docs/hosting/docker.md"].tables if table.header == "Variable"]
    assert set(table.names) == composed == set(re.findall(r"^(?:# )?([A-Z_]+)=", text_of(".env.example"), re.MULTILINE))


def test_every_mapping_function_is_documented():
    names = [f"fn:{name}" for name in BUILT_IN] + [iri.partition("#")[2] for iri in ALIASES]
    assert set(names) - set(PAGES["docs/office/mappings.md"].spans) == set()
