#!/usr/bin/python3
"""Plays modules through the asset tool and the kit, and compares that with libxmp and libopenmpt.

Likeness is the correlation of two spectrograms (frames of 93 ms, bins of 11 Hz), over the whole
tune and ten seconds more, so that its loop is heard too. The same sound has 1."""
import argparse
import ctypes
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy

ROOT = Path(__file__).resolve().parents[2]
RATE, FRAME, SECONDS_MORE = 22050, 2048, 10
XMP_FORMAT_MONO, OPENMPT_INTERPOLATION, OPENMPT_LINEAR = 4, 3, 2
LIKENESS_MIN = 0.95


class Refused(Exception):
    """The asset tool's message."""


class Heard(NamedTuple):
    samples: numpy.ndarray
    seconds: float
    flash_bytes: int
    warnings: str


def play_in_kit(build, path, *options):
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([build / "discade-assets", folder, "NAME", "heard", "MUSIC", "tune",
                               path, *options], capture_output=True, text=True, errors="replace")
        if done.returncode == 1:
            raise Refused(done.stderr)
        done.check_returncode()
        seconds, size = re.search(r"([\d.]+) seconds, (\d+) bytes",
                                  Path(folder, "heard_assets.h").read_text()).groups()
        subprocess.run(["cc", f"-I{ROOT}", f"{folder}/heard_assets.c",
                        build / "tests/music/libmusic_render.a", build / "kit/audio/libkit_audio.a",
                        "-o", f"{folder}/render"], check=True)
        count = int((float(seconds) + SECONDS_MORE) * RATE)
        raw = subprocess.check_output([f"{folder}/render", str(count)])
    return Heard(numpy.frombuffer(raw, numpy.int16), float(seconds), int(size), done.stderr)


def play_in_libxmp(content, count):
    xmp = ctypes.CDLL("libxmp.so")
    xmp.xmp_create_context.restype = ctypes.c_void_p
    player = ctypes.c_void_p(xmp.xmp_create_context())
    samples = numpy.zeros(count, numpy.int16)
    assert xmp.xmp_load_module_from_memory(player, content, ctypes.c_long(len(content))) == 0
    xmp.xmp_start_player(player, RATE, XMP_FORMAT_MONO)
    xmp.xmp_play_buffer(player, samples.ctypes, samples.nbytes, 0)
    xmp.xmp_free_context(player)
    return samples


def play_in_libopenmpt(content, count):
    """Silence, for a kind of module that it does not know."""
    mpt = ctypes.CDLL("libopenmpt.so")
    mpt.openmpt_module_create_from_memory.restype = ctypes.c_void_p
    samples = numpy.zeros(count, numpy.int16)
    module = ctypes.c_void_p(mpt.openmpt_module_create_from_memory(
        content, ctypes.c_size_t(len(content)), mpt.openmpt_log_func_silent, None, None))
    if module:
        mpt.openmpt_module_set_repeat_count(module, -1)
        mpt.openmpt_module_set_render_param(module, OPENMPT_INTERPOLATION, OPENMPT_LINEAR)
        mpt.openmpt_module_read_mono(module, RATE, ctypes.c_size_t(count), samples.ctypes)
        mpt.openmpt_module_destroy(module)
    return samples


def spectrogram(samples):
    frames = samples[:len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return numpy.abs(numpy.fft.rfft(frames * numpy.hanning(FRAME))).ravel()


def likeness(one, other):
    one, other = spectrogram(one), spectrogram(other)
    return float(numpy.corrcoef(one, other)[0, 1]) if one.any() and other.any() else 0.0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("modules", type=Path, nargs="+")
    options = parser.parse_args()
    unlike = 0

    print("libxmp  libopenmpt  each other  file bytes  flash bytes")
    for path in options.modules:
        try:
            heard = play_in_kit(options.build, path)
        except Refused as refusal:
            print(refusal, end="")
            continue
        content, count = path.read_bytes(), len(heard.samples)
        xmp, mpt = play_in_libxmp(content, count), play_in_libopenmpt(content, count)
        like_xmp = likeness(heard.samples, xmp)
        unlike += like_xmp < LIKENESS_MIN and not heard.warnings
        print(f"{like_xmp:6.3f}  {likeness(heard.samples, mpt):10.3f}  {likeness(xmp, mpt):10.3f}  "
              f"{len(content):10}  {heard.flash_bytes:11}  {path.name}\n{heard.warnings}",
              end="", flush=True)
    print(f"Below {LIKENESS_MIN} against libxmp, without a warning: {unlike}")
    return 1 if unlike else 0


if __name__ == "__main__":
    sys.exit(main())
