import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.voice.audio import RATE, NoMessage, as_mp3, decode
from tests.support.voice import FORMATS, recording, tone

SHORT = {kind: recording(tone(0.2), kind) for kind in FORMATS}


def problem_of(data, max_seconds=30):
    with pytest.raises(NoMessage) as raised:
        decode(data, max_seconds)
    return raised.value.problem


def assert_is_the_tone(samples, seconds):
    assert len(samples) / RATE == pytest.approx(seconds, abs=0.1)
    assert np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == pytest.approx(440, abs=5)


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_gives_the_same_sound(kind):
    assert_is_the_tone(decode(recording(tone(1), kind), 30), 1)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("webm", {"live": "1"}),  # Chrome writes no length
        ("mp4", {"movflags": "frag_keyframe+empty_moov"}),  # Safari writes fragments
        ("mp3", {"id3v2_version": "0", "write_xing": "0"}),
        (("wav", "pcm_f32le", 48_000, "5.1"), {}),
    ],
)
def test_files_as_recorders_write_them(kind, options):
    assert_is_the_tone(decode(recording(tone(1), kind, **options), 30), 1)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_recording_over_the_limit_is_refused(kind):
    assert problem_of(recording(tone(2), kind), max_seconds=1) == "too_long"


def test_decoding_stops_at_the_limit(monkeypatch):
    taken = []

    def endless(_):
        while len(taken) < 1000:
            taken.append(1)
            yield np.zeros(RATE, np.float32)

    monkeypatch.setattr("bot.voice.audio._pieces", endless)
    assert (problem_of(b""), len(taken)) == ("too_long", 31)


def test_other_files_are_unreadable():
    others = [b"", b"hello", b"OggS" + bytes(99), SHORT["wav"][:44], SHORT["mp4"][:200]]
    others += [recording(tone(0.2), (container, "flac", RATE, "mono")) for container in ("flac", "matroska")]
    others += [recording(tone(0.2), ("wav", "pcm_s16le", 100, "mono"))]
    assert {problem_of(data) for data in others} == {"unreadable"}


def test_a_playlist_does_not_open_the_files_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.mp3").write_bytes(SHORT["mp3"])
    lists = [b"ffconcat version 1.0\nfile other.mp3\n", b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mp3\n"]
    tags = (b"", b"ID3\4\0\0\0\0\0\0")
    assert {problem_of(tag + playlist) for playlist in lists for tag in tags} == {"unreadable"}


@given(st.sampled_from(list(FORMATS)), st.integers(0, 4000), st.binary(max_size=12), st.booleans())
def test_a_damaged_file_gives_sound_or_a_refusal(kind, place, damage, breaks_off):
    whole = SHORT[kind]
    place %= len(whole)
    try:
        samples = decode(whole[:place] + damage + (b"" if breaks_off else whole[place + len(damage) :]), 2)
    except NoMessage:
        return
    assert len(samples) <= 2.5 * RATE
    assert (np.abs(samples) <= 1).all()


def test_a_reply_becomes_a_small_mp3():
    wav = recording(tone(1), ("wav", "pcm_s16le", 22_050, "mono"))
    assert len(as_mp3(wav)) < len(wav) / 5
    assert_is_the_tone(decode(as_mp3(wav), 30), 1)
