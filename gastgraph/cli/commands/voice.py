from gastgraph.cli.options import DestinationArgument, load, show
from shapes.errors import InputError


def command(destination: DestinationArgument) -> None:
    """Fetch and try the speech models, so that the first guest who speaks need not wait for them."""
    from bot import voice

    loaded = load(destination)
    if not voice.is_installed():
        raise InputError(voice.NOT_INSTALLED)

    from gastgraph.serving.spoken_turns import prepare_models

    show(prepare_models(loaded))
