from gastgraph.cli.options import DestinationArgument


def command(destination: DestinationArgument) -> None:
    """Fetch and try the speech models, so that the first guest who speaks need not wait for them."""
    from bot import voice
    from gastgraph.storage.record_location import load_destination
    from shapes.errors import InputError

    loaded = load_destination(destination)
    if not voice.is_installed():
        raise InputError(voice.NOT_INSTALLED)

    from bot.voice.models import voice_file, whisper_folder
    from bot.voice.piper import Piper, SynthesisError
    from bot.voice.whisper import Whisper
    from bot.voice.wording import load_wording

    options = loaded.settings.voice
    wordings = {
        language: load_wording(language, loaded.own_folder / "shapes") for language in loaded.settings.languages
    }
    Whisper(whisper_folder(options.model, loaded.folder))
    print(f"Listening: {options.model} is ready.")
    for language, wording in wordings.items():
        try:
            if not (name := options.voices.get(language, wording.voice)):
                raise InputError("it has no voice", remedy="Name one under `voice.voices`.")
            Piper(voice_file(name, loaded.folder)).say(loaded.settings.name)
            print(f"Speaking {language}: {name} is ready.")
        except (InputError, SynthesisError) as error:
            print(f"Speaking {language}: replies will be in writing only ({error})")
