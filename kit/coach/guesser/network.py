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


def scores(ink_maps: Floats) -> Floats:
    """Return the network's score of each answer, averaged over a stack of maps."""
    *convolutions, last = load_layers(WEIGHTS)
    features = ink_maps
    for weights, biases in convolutions:
        size, _, inputs, outputs = weights.shape
        step, edge = 1 if inputs == outputs else 2, (size // 2, size // 2)
        padded = np.pad(features, [(0, 0), edge, edge, (0, 0)])
        windows = sliding_window_view(padded, weights.shape[:3], (1, 2, 3))[:, ::step, ::step, 0]
        found = np.maximum(_weighted_sums(windows, weights) + biases, 0)
        features = features + found if inputs == outputs else found
    each_score: Floats = np.einsum("i,io", features.mean(axis=(0, 1, 2)), last.weights)
    return each_score + last.biases


def _weighted_sums(windows: Floats, weights: Floats) -> Floats:
    """Return the sum of each window, as each output weighs it."""
    *places, size, _, inputs = windows.shape
    if sys.platform == "emscripten":
        # Pyodide's numpy has no BLAS. Without it, einsum on contiguous rows is the quickest.
        columns = weights.reshape(size * size * inputs, -1).T.copy()
        return np.einsum("myxi,oi->myxo", windows.reshape(*places, -1), columns)
    # BLAS shares a large product among threads, which on a busy machine wait for each other for a
    # third of a second. So it is given small ones: 8 windows, and one cell of each.
    rows = windows.reshape(-1, 8, size * size, inputs).transpose(2, 0, 1, 3)
    sums: Floats = (rows @ weights.reshape(size * size, 1, inputs, -1)).sum(axis=0)
    return sums.reshape(*places, -1)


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
