from typing import Annotated

import typer

from gastgraph.cli.curator_options import Folder, Thing, open_desk
from gastgraph.cli.options import show


def command(
    folder: Folder, thing: Thing, as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False
) -> None:
    """Show one thing: each value with its source and fate, its links, conflicts and corrections."""
    import orjson

    from gastgraph.curating import entity_page
    from gastgraph.curating.display import page_lines

    desk = open_desk(folder)
    page = entity_page(desk, thing)
    if as_json:
        print(orjson.dumps(page, option=orjson.OPT_INDENT_2).decode())
    else:
        show(page_lines(desk, page))
