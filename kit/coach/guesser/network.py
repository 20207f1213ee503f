"""The robot's network, which `tools/guesser/` trains on Quick, Draw! (see `weights.txt`).

A convolution that adds features halves the map; one that keeps their number is added to its input.
The last layer scores each word, then "nothing", which it learnt from scribbles.
"""

import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("weights.npz")

Floats = NDArray[np.float32]


class Layer(NamedTuple):
    """The weights of a layer, with one output to each place of their last axis, and its biases."""

    weights: Floats
    biases: Floats


def scores(ink_map: Floats) -> Floats:
    """Return the network's score of each answer for one map."""
    *convolutions, last = load_layers(WEIGHTS)
    features = ink_map
    for weights, biases in convolutions:
        size, _, inputs, outputs = weights.shape
        step = 1 if inputs == outputs else 2
        padded = np.pad(features, [(size // 2,) * 2, (size // 2,) * 2, (0, 0)])
        windows = sliding_window_view(padded, weights.shape[:3])[::step, ::step, 0]
        found = np.maximum(_weighted_sums(windows, weights) + biases, 0)
        features = features + found if inputs == outputs else found
    each_score: Floats = features.mean(axis=(0, 1)) @ last.weights
    return each_score + last.biases


def _weighted_sums(windows: Floats, weights: Floats) -> Floats:
    """Return the sum of each window, as each output weighs it."""
    rows = windows.reshape(*windows.shape[:2], -1)
    columns = weights.reshape(-1, weights.shape[-1])
    if sys.platform == "emscripten":
        # Pyodide's numpy has no BLAS. Without it, einsum on contiguous rows is the quickest.
        return np.einsum("yxi,oi->yxo", rows, columns.T.copy())
    return np.tensordot(rows, columns, 1)


@cache
def load_layers(path: Path) -> list[Layer]:
    with np.load(path) as file:
        arrays = [file[name] for name in file.files]
    return [
        Layer(whole * unit, biases)
        for whole, unit, biases in zip(arrays[::3], arrays[1::3], arrays[2::3], strict=True)
    ]


def save_layers(layers: list[Layer], path: Path) -> None:
    """Store each weight in one byte, as a whole number of its output's unit."""
    arrays = []
    for weights, biases in layers:
        unit = abs(weights).reshape(-1, len(biases)).max(axis=0) / 127
        arrays += [np.rint(weights / unit).astype(np.int8, order="C"), unit, biases]
    np.savez_compressed(path, *arrays)
