from dataclasses import dataclass
from gastgraph.lifecycle.onboarding import adding
from gastgraph.lifecycle.onboarding.planning import Planner, first_free, _identifier
from kg_pipeline.onboarding.reading import read_datasets
write_words = adding._write_words
@dataclass
class Found:
    source_id: str
    access: str
    dataset: object
class Sorter(Planner):
    @property
    def copies(self):
        return [(it.file, it.access) for it in (*self.presets, *self.calendars.values())]
    def _draft(self, file, stem, access, stated):
        datasets = read_datasets(file, self.vocabulary)
        for dataset in datasets:
            name = f"{stem}-{_identifier(dataset.part)}".strip("-") if len(datasets) > 1 else stem
            self.tables.append(Found(source_id := first_free(name[:56], "", self._is_taken), access, dataset))
            self.taken.add(source_id)
def planner_for(folder, destination):
    return Sorter(**vars(adding._planner(folder, destination)))
def entries_of(planner):
    entries = {source.id: adding._entry(source, None) for source in planner.sources}
    return entries | {it.id: it.preset.entry for it in planner.presets} | {k: it.entry(None) for k, it in planner.calendars.items()}
