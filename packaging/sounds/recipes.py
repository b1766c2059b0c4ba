"""Each game's materials, and the cues made of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from sounds.synthesis import Body, Part, Sound, finished, mix, rub, strike

TABLE_TOP = Body({1: 1, 1.6: 0.5, 2.4: 0.3}, ring=0.09, attack=0.002)
STONE = Body({1: 1, 1.47: 0.7, 2.09: 0.5, 2.56: 0.3, 3.4: 0.15}, ring=0.085, attack=0.0008)
WOOD = Body({1: 1, 1.83: 0.55, 2.76: 0.3, 3.9: 0.12}, ring=0.06, attack=0.001)
CARDBOARD = Body({1: 1, 1.58: 0.8, 2.3: 0.6, 3.4: 0.35}, ring=0.04, attack=0.0015)
COIN = Body({1: 1, 1.012: 0.5, 1.73: 0.5, 2.33: 0.3, 3.1: 0.1}, ring=0.26, attack=0.0006)

LUTE = Body({1: 1, 2: 0.6, 3: 0.38, 4: 0.2, 5: 0.1, 6: 0.05}, ring=0.8, attack=0.004)
KALIMBA = Body({1: 1, 2: 0.07, 5.9: 0.12}, ring=0.85, attack=0.003, damping=1.1)
MARIMBA = Body({1: 1, 3.98: 0.3, 9.2: 0.05}, ring=0.6, attack=0.003, damping=0.9)

# Decibels of full scale. What is heard most often is quietest.
_LOUDNESS = {
    "pick_up": -35,
    "drop": -29,
    "cards": -32,
    "money": -31,
    "tokens": -29,
    "refusal": -27,
    "your_turn": -25,
    "scoring": -24,
    "end": -23,
}


class Piece(NamedTuple):
    body: Body
    pitch: float
    grit: float  # how much noise there is in a knock
    weight: float  # how much the table answers


class Voice(NamedTuple):
    """A game's instrument, and its tunes in semitones above `key`."""

    body: Body
    key: float
    your_turn: tuple[int, ...]
    scoring: tuple[int, ...]
    end: tuple[int, ...]
    last_chord: tuple[int, ...]

    def note(self, semitones: int) -> Sound:
        return strike(self.body, self.key * 2 ** (semitones / 12))

    def ringing(self, seconds: float) -> Voice:
        return self._replace(body=self.body._replace(ring=seconds))


STONE_TILE = Piece(STONE, 1180, grit=0.3, weight=0.4)
WOODEN_DISC = Piece(WOOD, 860, grit=0.2, weight=0.25)
CARDBOARD_TILE = Piece(CARDBOARD, 430, grit=0.6, weight=0.35)
METAL_COIN = Piece(COIN, 2900, grit=0.15, weight=0.1)
CARDBOARD_COIN = Piece(CARDBOARD, 1350, grit=0.4, weight=0.1)

# The lute plays in the Hijaz mode, the kalimba on five notes, and the marimba in a major key.
ALHAMBRA = Voice(LUTE, 293.66, (7, 12), (0, 4, 5, 7), (12, 10, 8, 7, 5, 4, 1), (-12, 0, 7, 12))
HARMONIES = Voice(KALIMBA, 392.0, (4, 9), (4, 7, 9, 12), (0, 2, 4, 7, 9, 7), (-5, 0, 4, 12))
ARK_NOVA = Voice(MARIMBA, 349.23, (7, 12), (0, 4, 7, 12), (0, 4, 7, 5, 9, 11), (0, 4, 7, 12))


def knock(chance: Random, piece: Piece) -> Sound:
    pitch = piece.pitch * chance.uniform(0.93, 1.07)
    return mix(
        Part(strike(piece.body, pitch)),
        Part(rub(chance, 0.014, (2600, 1500), swell=0.15), gain=piece.grit),
        Part(strike(TABLE_TOP, 185), gain=piece.weight),
    )


def pick_up(chance: Random, piece: Piece) -> Sound:
    """It slides a little, and its edge ticks as it leaves the table."""
    lifted = piece._replace(pitch=piece.pitch * 1.3, weight=0.1)
    slide = rub(chance, 0.055, (piece.pitch, piece.pitch * 2), swell=0.4)
    return mix(Part(slide, gain=0.35), Part(knock(chance, lifted), start=0.014))


def drop(chance: Random, piece: Piece) -> Sound:
    """One edge lands, and then the other."""
    return mix(Part(knock(chance, piece)), Part(knock(chance, piece), start=0.028, gain=0.35))


def handful(chance: Random, piece: Piece, count: int) -> Sound:
    parts = []
    start = 0.0
    for number in range(count):
        other = piece._replace(pitch=piece.pitch * chance.uniform(0.85, 1.2))
        parts.append(Part(knock(chance, other), start, gain=0.82**number))
        start += chance.uniform(0.035, 0.07)
    return mix(*parts)


def card(chance: Random, pitch: float, seconds: float) -> Sound:
    """It is drawn across the cloth, and its corner snaps down."""
    slide = rub(chance, seconds, (pitch, pitch * 1.8), swell=0.6)
    snap = knock(chance, Piece(CARDBOARD, pitch / 2, grit=1.2, weight=0.3))
    return mix(Part(slide), Part(snap, start=seconds * 0.8, gain=0.6))


def refusal(voice: Voice) -> Sound:
    """Two damped notes, falling."""
    damped = voice.ringing(0.17)
    return mix(Part(damped.note(-2)), Part(damped.note(-5), start=0.095, gain=0.9))


def tune(voice: Voice, notes: Sequence[int], beat: float) -> Sound:
    """It grows towards its last note."""
    return mix(
        *(
            Part(voice.note(note), number * beat, gain=0.7 + 0.3 * (number + 1) / len(notes))
            for number, note in enumerate(notes)
        )
    )


def ending(voice: Voice) -> Sound:
    beat = 0.11
    run = tune(voice.ringing(0.45), voice.end, beat)
    chord = tune(voice.ringing(1.3), voice.last_chord, beat=0.022)
    return mix(Part(run), Part(chord, start=beat * (len(voice.end) + 0.5), gain=0.7))


def _common(chance: Random, piece: Piece, voice: Voice) -> dict[str, Sound]:
    return {
        "pick_up": pick_up(chance, piece),
        "drop": drop(chance, piece),
        "refusal": refusal(voice),
        "your_turn": tune(voice.ringing(0.55), voice.your_turn, beat=0.12),
        "scoring": tune(voice, voice.scoring, beat=0.085),
        "end": ending(voice),
    }


def _alhambra(chance: Random) -> dict[str, Sound]:
    return {
        **_common(chance, STONE_TILE, ALHAMBRA),
        "money": handful(chance, METAL_COIN, 4),
        "cards": card(chance, 1900, 0.11),
    }


def _harmonies(chance: Random) -> dict[str, Sound]:
    return {
        **_common(chance, WOODEN_DISC, HARMONIES),
        "tokens": handful(chance, WOODEN_DISC, 3),
        "cards": card(chance, 1250, 0.17),
    }


def _ark_nova(chance: Random) -> dict[str, Sound]:
    return {
        **_common(chance, CARDBOARD_TILE, ARK_NOVA),
        "money": handful(chance, CARDBOARD_COIN, 5),
        "cards": card(chance, 1600, 0.14),
    }


_GAMES = {"alhambra": _alhambra, "harmonies": _harmonies, "ark_nova": _ark_nova}


def every_sound() -> Iterator[tuple[str, Sound]]:
    """Each with its file's name under assets/sounds."""
    for game, cues_of in _GAMES.items():
        for cue, sound in cues_of(Random(game)).items():
            yield f"{game}/{cue}.wav", finished(sound, _LOUDNESS[cue])
    sample = HARMONIES.ringing(0.3).note(7)  # for choosing the volume
    yield "sample.wav", finished(sample, _LOUDNESS["your_turn"])
