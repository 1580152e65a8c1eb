from scripts.references import commands, settings
from scripts.references.pages import read_pages

commands.FILE.write_text(commands.page(), encoding="utf-8")
written = settings.FILE.read_text(encoding="utf-8").partition(settings.INDEX_HEADING)[0]
settings.FILE.write_text(written + settings.index(read_pages()), encoding="utf-8")
