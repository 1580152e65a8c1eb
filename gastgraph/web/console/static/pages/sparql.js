import { query, send } from "../api.js";
import { number } from "../format.js";
import { form } from "../forms.js";
import { action, button, card, div, el, muted, page, small, span, table, thingLink } from "../ui.js";
import { t } from "../words.js";

const ROWS_SHOWN = 500;
const DRAFT = "gastgraph.query";
const exampleQueries = () => ({
  [t("Things by class")]:
    "SELECT ?class (COUNT(*) AS ?things) {\n  ?thing a schema:Thing, ?class\n}\nGROUP BY ?class\nORDER BY DESC(?things)",
  [t("Lodgings without a phone")]:
    "SELECT ?thing ?name {\n  ?thing a schema:LodgingBusiness ; schema:name ?name\n  FILTER NOT EXISTS { ?thing schema:telephone ?phone }\n}\nLIMIT 100",
  [t("Statements by supplier")]:
    "SELECT ?supplier (COUNT(*) AS ?statements) {\n  GRAPH <urn:gastgraph:provenance> { ?source prov:wasAttributedTo/rdfs:label ?supplier }\n  GRAPH ?source { ?s ?p ?o }\n}\nGROUP BY ?supplier",
});
const VOCABULARIES = {
  "https://schema.org/": "schema:",
  "urn:gastgraph:vocab:": "gg:",
  "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf:",
};

const ask = (text, accept, values = {}) =>
  send(`sparql${query(values)}`, {
    method: "POST",
    body: text,
    headers: { "Content-Type": "application/sparql-query", Accept: accept },
  });

function term(cell) {
  if (!cell) return "";
  const base = cell.type === "uri" && Object.keys(VOCABULARIES).find((known) => cell.value.startsWith(known));
  if (base) return el("code", {}, cell.value.replace(base, VOCABULARIES[base]));
  return cell.type === "uri"
    ? thingLink(cell.value, cell.value)
    : [String(cell.value), cell["xml:lang"] && span("language", cell["xml:lang"])];
}

async function download(text) {
  const href = URL.createObjectURL(
    await (await ask(text, "text/csv", { spreadsheet: navigator.language.split("-")[0] })).blob(),
  );
  el("a", { href, download: "result.csv" }).click();
  URL.revokeObjectURL(href);
}

async function resultOf(text) {
  const reply = await ask(text, "application/sparql-results+json, text/turtle");
  if (reply.headers.get("Content-Type").startsWith("text/turtle"))
    return card("", el("pre", { tabIndex: 0 }, (await reply.text()) || t("No statements.")));
  const { head, results, boolean } = await reply.json();
  if (!results) return card(boolean ? t("Yes") : t("No"));
  const rows = results.bindings.slice(0, ROWS_SHOWN).map((row) => head.vars.map((name) => term(row[name])));
  const sizes = { count: number(results.bindings.length), shown: ROWS_SHOWN };
  const all = rows.length === 1 ? t("1 row") : t("{count} rows", sizes);
  const total = results.bindings.length > ROWS_SHOWN ? t("{count} rows; the first {shown} are shown", sizes) : all;
  return card(
    "",
    div(
      "actions",
      div("grow", muted(total)),
      action("", () => download(text), t("Download CSV")),
    ),
    table(head.vars, rows),
  );
}

export function render() {
  const result = div("");
  const editor = el("textarea", {
    className: "code",
    rows: 9,
    spellcheck: false,
    ariaLabel: t("Query"),
    value: sessionStorage.getItem(DRAFT) ?? Object.values(exampleQueries())[0],
  });
  editor.oninput = () => sessionStorage.setItem(DRAFT, editor.value);
  editor.onkeydown = (event) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && editor.form.requestSubmit();
  const examples = Object.entries(exampleQueries()).map(([title, text]) =>
    button("button plain", () => ((editor.value = text), editor.focus()), title),
  );
  const run = async () => {
    result.replaceChildren();
    result.append(await resultOf(editor.value));
  };
  const hint = small(
    t("Ctrl+Enter runs it. The prefixes schema:, gg:, prov:, dcterms:, owl:, rdf:, rdfs: and xsd: are declared."),
  );
  return page(
    t("SPARQL"),
    t("Read the served graph. Other programs reach the same endpoint at /sparql."),
    [],
    card("", form(run, [editor, hint], t("Run"), examples)),
    result,
  );
}
