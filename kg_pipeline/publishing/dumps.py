"""A release as dumps that others can use: with checksums, a DCAT description, licences and credits."""

import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from rdflib import DCAT, DCTERMS, FOAF, PROV, RDF, RDFS, XSD, BNode, Graph, Literal, Namespace, URIRef

from kg_pipeline.claims.findings import printable
from kg_pipeline.files import GRAPH_FILE, sha256_of
from kg_pipeline.fusion.named_graphs import NAMED_GRAPHS
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.reader import Release
from kg_pipeline.release.manifest import Source
from kg_pipeline.release.provenance import PROVENANCE_FILE, licence_iri, release_iri, source_graph

_SPDX = Namespace("http://spdx.org/rdf/terms#")
_MEDIA = Namespace("https://www.iana.org/assignments/media-types/")
_SHARE_ALIKE = re.compile(r"odbl|by[- ](nc[- ])?sa", re.IGNORECASE)


@dataclass(frozen=True)
class _Dump:
    name: str
    title: str
    sources: Sequence[Source] = ()  # whose licences apply


def write_export(release: Release, issued: datetime, quality: str, folder: Path) -> None:
    """`quality` is DQV in Turtle. The volatile facts are no part of a release."""
    sources = release.manifest.sources
    files = {
        _Dump(GRAPH_FILE, "The fused graph, as it is served", sources): release.part("fusion") / GRAPH_FILE,
        _Dump(PROVENANCE_FILE, "Where each source came from, in PROV-O"): release.part("provenance") / PROVENANCE_FILE,
    }
    for iri, name in NAMED_GRAPHS.items():
        files[_Dump(name, f"The named graph {iri}", sources)] = release.part("fusion") / name
    for of in sources:
        dump = _Dump(f"sources/{of.id}.nt.gz", f"The source {of.id} as it was mapped, bad values included", (of,))
        files[dump] = release.part(f"source.{of.id}") / LASTING_FILE
    texts = {
        _Dump("shapes.ttl", "The SHACL shapes that the fused graph conforms to"): release.schema.turtle,
        _Dump("quality.ttl", "Quality scores, in DQV"): quality,
    }
    (folder / "sources").mkdir()
    for dump, file in files.items():
        shutil.copyfile(file, folder / dump.name)
    for dump, text in texts.items():
        (folder / dump.name).write_text(text, encoding="utf-8")
    dumps = [*files, *texts]
    sums = {dump.name: sha256_of(folder / dump.name) for dump in dumps}
    _catalogue(release, issued, dumps, sums, folder).serialize(folder / "dcat.ttl", "turtle")
    (folder / "CREDITS.txt").write_text("".join(f"{printable(line)}\n" for line in _credits(release)), encoding="utf-8")
    sums |= {name: sha256_of(folder / name) for name in ("dcat.ttl", "CREDITS.txt")}
    (folder / "SHA256SUMS").write_text("".join(f"{sums[name]}  {name}\n" for name in sorted(sums)))


def _catalogue(
    release: Release, issued: datetime, dumps: Sequence[_Dump], sums: Mapping[str, str], folder: Path
) -> Graph:
    graph, dataset = Graph(), URIRef(release_iri(release.id))
    graph.bind("spdx", _SPDX)
    graph.bind("dcat", DCAT)

    def describe(subject: URIRef | BNode, *pairs: tuple[URIRef, URIRef | BNode | Literal]) -> URIRef | BNode:
        for predicate, value in pairs:
            graph.add((subject, predicate, value))
        return subject

    def licences(sources: Sequence[Source]) -> Iterator[tuple[URIRef, URIRef | BNode]]:
        for licence in sorted({of.licence for of in sources if of.licence}):
            node = URIRef(iri) if (iri := licence_iri(licence)) else BNode()
            yield DCTERMS.license, describe(node, (RDF.type, DCTERMS.LicenseDocument), (RDFS.label, Literal(licence)))

    describe(
        dataset,
        (RDF.type, DCAT.Dataset),
        (DCTERMS.title, Literal(release.locale.name)),
        (DCTERMS.description, Literal(f"The knowledge graph of {release.locale.name}", lang="en")),
        (DCTERMS.identifier, Literal(release.id)),
        (URIRef(f"{DCAT}version"), Literal(release.id)),
        (DCTERMS.issued, Literal(issued)),
        (DCTERMS.rights, URIRef("CREDITS.txt")),
        *(
            (DCTERMS.language, URIRef(f"http://id.loc.gov/vocabulary/iso639-{len(of) - 1}/{of}"))
            for of in release.locale.languages
        ),
        *licences(release.manifest.sources),
    )
    for source in release.manifest.sources:
        origin = describe(
            URIRef(source_graph(source.id)),
            (RDF.type, DCAT.Dataset),
            (DCTERMS.title, Literal(source.id)),
            (DCTERMS.modified, Literal(source.as_of)),
            (DCTERMS.creator, describe(BNode(), (RDF.type, FOAF.Agent), (FOAF.name, Literal(source.supplier)))),
            *licences([source]),
        )
        describe(dataset, (PROV.wasDerivedFrom, origin))
    for dump in dumps:
        value = Literal(sums[dump.name], datatype=XSD.hexBinary)
        checksum = (
            (RDF.type, _SPDX.Checksum),
            (_SPDX.algorithm, _SPDX.checksumAlgorithm_sha256),
            (_SPDX.checksumValue, value),
        )
        is_packed = dump.name.endswith(".gz")
        distribution = describe(
            BNode(),
            (RDF.type, DCAT.Distribution),
            (DCTERMS.title, Literal(dump.title, lang="en")),
            (DCAT.downloadURL, URIRef(dump.name)),  # relative, so it holds wherever the folder is put
            (DCAT.mediaType, _MEDIA["application/n-triples" if is_packed else "text/turtle"]),
            *[(DCAT.compressFormat, _MEDIA["application/gzip"])] * is_packed,
            (DCAT.byteSize, Literal((folder / dump.name).stat().st_size, datatype=XSD.nonNegativeInteger)),
            (_SPDX.checksum, describe(BNode(), *checksum)),
            *licences(dump.sources),
        )
        describe(dataset, (DCAT.distribution, distribution))
    return graph


def _credits(release: Release) -> Iterator[str]:
    yield f"{release.locale.name}, release {release.id}"
    yield ""
    yield f"{GRAPH_FILE} was made from the sources below, which were mapped, cleaned and merged."
    yield "The terms of all their licences apply to it. Credit the suppliers when you pass it on."
    for source in release.manifest.sources:
        yield ""
        yield f"{source.id}: {source.supplier}" + (f", through {source.provider}" if source.provider else "")
        yield f"  As of {source.as_of:%Y-%m-%d}"
        if not source.licence:
            yield "  No licence is stated. Ask the supplier before you use or pass on this data."
            continue
        link = licence_iri(source.licence)
        yield f"  Licence: {source.licence}" + (f" ({link})" if link not in (None, source.licence) else "")
        if _SHARE_ALIKE.search(source.licence):
            yield "  This licence asks that what is derived from the data be shared on the same terms."
