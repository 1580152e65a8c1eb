"""Multiplies a few columns of a sparse matrix. SciPy's slicing takes longer to check its input than to do so."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from actions.encoder import Vectors


def product(matrix: sparse.csc_array, columns: NDArray[np.int32], weights: Vectors) -> Vectors:
    """The same as `matrix[:, columns] @ weights`."""
    starts = matrix.indptr[columns]
    sizes = matrix.indptr[columns + 1] - starts
    cells = np.repeat(starts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
    values = matrix.data[cells] * np.repeat(weights, sizes)
    return np.bincount(matrix.indices[cells], values, matrix.shape[0]).astype(np.float32)
