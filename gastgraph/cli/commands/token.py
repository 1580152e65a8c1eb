from gastgraph.cli.options import DestinationArgument, ViewOption, load


def command(destination: DestinationArgument, view: ViewOption = None) -> None:
    """Print the token for the developer's routes of the HTTP API."""
    from gastgraph.storage.tokens import api_token

    print(api_token(load(destination, view)))
