"""Letters made of strokes, for neon and for names that must stay sharp however large they are."""

from functools import cache

import numpy as np

from harbour.materials import Finish
from harbour.model import Model, unit

# Strokes through a grid 4 wide and 6 high; each pair of digits is a point.
STROKES = {
    "A": "000516364540 0242", "B": "00063645443303 3342413000", "C": "4536160501103041",
    "D": "00063645413000", "E": "46060040 0333", "F": "460600 0333", "G": "45361605011030414323",
    "H": "0006 4046 0343", "I": "2026 1030 1636", "K": "0006 461303 1340",
    "L": "060040", "M": "0006 4046 062346", "N": "0006 4046 0640", "O": "100105163645413010",
    "P": "00063645443303", "R": "00063645443303 2340", "S": "453616050413334241301001",
    "T": "0646 2620", "U": "060110304146", "V": "062046", "W": "0610233046", "Y": "062346 2320",
    "0": "100105163645413010", "1": "152620", "2": "05163645440040", "3": "0516364544334241301001",
    "4": "30360242", "6": "36160501103041423303", "7": "064610",
    "8": "13040516364544331302011030414233", " ": "",
}
ROWS, COLUMNS, ADVANCE = 6, 4, 5.8
LEAST_MITRE_COSINE = 0.6


@cache
def _letter(letter: str, height_m: float, finish: Finish, weight: float, slant: float) -> Model:
    model, cell_m, half_m = Model(), height_m / ROWS, weight * height_m / 2
    for stroke in STROKES[letter].split():
        x, y = np.array([int(it) for it in stroke]).reshape(-1, 2).T
        path = np.column_stack([x + slant * y, y, 0 * y]) * cell_m
        steps = unit(np.diff(path, axis=0))
        path[[0, -1]] += steps[[0, -1]] * [[-half_m], [half_m]]
        before, after = np.r_[steps[:1], steps], np.r_[steps, steps[-1:]]
        mean = unit(before + after)
        mitre = np.cross((0, 0, 1), mean) * half_m / np.maximum(
            np.sum(mean * after, axis=1, keepdims=True), LEAST_MITRE_COSINE)
        grid = np.array([path - mitre, path + mitre])
        model.sheet(grid, finish, np.zeros(grid.shape) + (0, 0, 1))
    return model


def words(text: str, height_m: float, finish: Finish, weight: float = 0.13,
          slant: float = 0.0) -> Model:
    """Centred on X, standing on y = 0 and read from +Z. `weight` is a share of the height.

    Each letter is a part, which is too small a mesh for the game to simplify.
    """
    model, left = Model(), -(ADVANCE * (len(text) - 1) + COLUMNS) / 2
    for place, letter in enumerate(text):
        model.place(_letter(letter, height_m, finish, weight, slant),
                    ((left + place * ADVANCE) * height_m / ROWS, 0, 0))
    return model
