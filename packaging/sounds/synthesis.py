"""Struck bodies and filtered noise, as lists of samples. Times are seconds, pitches hertz."""

from __future__ import annotations

import cmath
import math
from itertools import accumulate
from random import Random
from typing import NamedTuple

RATE = 44_100
Sound = list[float]

_SIXTY_DECIBELS = math.log(1000)
_HIGHEST_PITCH = 12_000  # above this a partial is only harsh
_DULL_PITCH = 2500
_MOST_PEAK = 0.25  # so that four cues at once cannot clip
_LOUDNESS_WINDOW = 0.1  # about how long the ear sums
_FADE_OUT = 0.03
_REFLECTIONS = ((0.007, 0.13), (0.012, -0.09), (0.019, 0.05), (0.029, -0.03))  # delay, gain


class Body(NamedTuple):
    """Something that rings when it is struck."""

    partials: dict[float, float]  # the gain at each multiple of its pitch
    ring: float  # until its pitch has died away
    attack: float  # longer for a softer blow
    damping: float = 0.7  # how much sooner high partials die


class Part(NamedTuple):
    sound: Sound
    start: float = 0.0
    gain: float = 1.0


def _samples(seconds: float) -> int:
    return round(seconds * RATE)


def _scaled(sound: Sound, gain: float) -> Sound:
    return [sample * gain for sample in sound]


def _peak(sound: Sound) -> float:
    return max(map(abs, sound))


def _faded(sound: Sound, rise: float, fall: float) -> Sound:
    """Half a cosine at each end, since a sudden edge is a click."""
    faded = list(sound)
    for seconds, edge, inward in ((rise, 0, 1), (fall, -1, -1)):
        count = _samples(seconds)
        for step in range(count):
            faded[edge + inward * step] *= (1 - math.cos(math.pi * step / count)) / 2
    return faded


def mix(*parts: Part) -> Sound:
    mixed = [0.0] * max(_samples(part.start) + len(part.sound) for part in parts)
    for sound, start, gain in parts:
        span = slice(_samples(start), _samples(start) + len(sound))
        mixed[span] = [old + new * gain for old, new in zip(mixed[span], sound, strict=True)]
    return mixed


def _dying_sine(pitch: float, ring: float) -> Sound:
    turn = cmath.exp(complex(-_SIXTY_DECIBELS / ring, math.tau * pitch) / RATE)
    sine = [(turn**step).imag for step in range(_samples(ring))]
    return _faded(sine, 0, ring / 5)


def strike(body: Body, pitch: float) -> Sound:
    partials = (
        Part(_dying_sine(pitch * ratio, body.ring / ratio**body.damping), gain=gain)
        for ratio, gain in body.partials.items()
        if pitch * ratio < _HIGHEST_PITCH
    )
    sound = _faded(mix(*partials), body.attack, 0)
    return _scaled(sound, 1 / _peak(sound))


def _band(sound: Sound, low: float, high: float) -> Sound:
    """A state-variable band-pass filter, whose middle slides from `low` to `high`."""
    below = within = 0.0
    filtered = []
    for step, sample in enumerate(sound):
        pitch = low * (high / low) ** (step / len(sound))
        tuning = 2 * math.sin(math.pi * pitch / RATE)
        below += tuning * within
        within += tuning * (sample - below - within)
        filtered.append(within)
    return filtered


def _dulled(sound: Sound) -> Sound:
    """Without the hiss at the top of the range."""
    share = 1 - math.exp(-math.tau * _DULL_PITCH / RATE)
    return list(accumulate(sound, lambda level, sample: level + share * (sample - level)))


def rub(chance: Random, seconds: float, pitches: tuple[float, float], swell: float) -> Sound:
    """Noise that slides between two pitches, and is loudest after the share `swell` of its time."""
    hiss = [chance.random() * 2 - 1 for _ in range(_samples(seconds))]
    noise = _dulled(_band(_band(hiss, *pitches), *pitches))
    sound = _faded(noise, seconds * swell, seconds * (1 - swell))
    return _scaled(sound, 1 / _peak(sound))


def _loudness(sound: Sound) -> float:
    """The root mean square of its loudest stretch."""
    window = _samples(_LOUDNESS_WINDOW)
    energy = list(accumulate(sample * sample for sample in [0.0] * window + sound))
    most = max(late - early for early, late in zip(energy, energy[window:], strict=False))
    return math.sqrt(most / window)


def finished(sound: Sound, decibels: float) -> Sound:
    """In a small room, and as loud as `decibels` of full scale, if its peak allows."""
    echoes = (Part(sound, delay, gain) for delay, gain in _REFLECTIONS)
    heard = _faded(mix(Part(sound), *echoes), 0, _FADE_OUT)
    gain = min(10 ** (decibels / 20) / _loudness(heard), _MOST_PEAK / _peak(heard))
    return _scaled(heard, gain)
