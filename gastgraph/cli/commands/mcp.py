from gastgraph.cli.options import AnswerNow, DestinationArgument, ViewOption, load_at


def command(destination: DestinationArgument, now: AnswerNow = None, view: ViewOption = None) -> None:
    """Serve an AI assistant on standard input and output, by the Model Context Protocol."""
    from gastgraph.mcp.stdio import serve_stdio

    serve_stdio(*load_at(destination, now, view))
