"""Learns from the examples, and writes the three models that the skill loads.

Usage: python -m tools.wordings.build
"""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import msgspec
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from chain_game.language.classifier import Header, hash_of, weight_of
from chain_game.language.en import learned
from tools.wordings import examples

_FEWEST_USES = 2  # a feature that is seen once says little, and there are very many of them
_FREEDOM = 30  # the inverse of the penalty on large weights
_LARGEST_BYTE = 127


def build(path: Path, rows: Iterable[examples.Row]) -> None:
    said, labels = zip(*rows, strict=True)
    features = [learned.features_of(words, examples.SEATED) for words in said]
    uses = Counter(feature for it in features for feature in it)
    vectoriser = DictVectorizer()  # its columns come out in the order of their hashes
    matrix = vectoriser.fit_transform(
        {hash_of(feature): weight_of(it) for feature in it if uses[feature] >= _FEWEST_USES}
        for it in features
    )
    model = LogisticRegression(C=_FREEDOM, fit_intercept=False, max_iter=500, tol=4e-6)
    weights = model.fit(matrix, list(map(str, labels))).coef_
    if len(weights) == 1:  # two labels share one row
        weights = np.vstack([-weights, weights]) / 2
    step = float(np.abs(weights).max()) / _LARGEST_BYTE
    header = Header(model.classes_.tolist(), matrix.shape[1], step, examples.digest())
    hashes = np.array(vectoriser.feature_names_, "<u4")
    body = hashes.tobytes() + np.round(weights.T / step).astype("i1").tobytes()
    path.unlink(missing_ok=True)  # a running skill has the old file mapped
    path.write_bytes(msgspec.json.encode(header) + b"\n" + body)
    print(f"{path.name}: {len(said)} rows, {header.features} features")


def main() -> None:
    build(learned.FOLDER / "commands.weights", examples.command_rows())
    build(learned.FOLDER / "offers.weights", examples.offer_rows())
    build(learned.FOLDER / "sides.weights", examples.side_rows())


if __name__ == "__main__":
    main()
