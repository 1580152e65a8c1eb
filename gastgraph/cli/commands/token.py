from gastgraph.cli.options import DestinationArgument, ViewOption


def command(destination: DestinationArgument, view: ViewOption = None) -> None:
    """Print the token for the developer's routes of the HTTP API."""
    from gastgraph.storage.record_location import load_destination
    from gastgraph.storage.tokens import api_token

    print(api_token(load_destination(destination, view)))
