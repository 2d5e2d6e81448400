"""The keys `data` and `sample`, which make a problem a lab."""

import re
from dataclasses import replace
from pathlib import Path

from chalkproof import limits
from chalkproof.errors import shortened
from chalkproof.lab import chance
from chalkproof.lab.data import Lab, Sampled, Tabled
from chalkproof.reading.fields import Field
from chalkproof.reading.measurements import feature_names, labelled_points
from chalkproof.reading.numbers import plain
from chalkproof.reading.tables import Table, heading, read_table
from derive.algebra.exact import Number
from derive.algebra.linear import Matrix
from derive.data import Data, Group

_MOST_SEED = 2**64


def read_data(field: Field, folder: Path, encoding: str) -> Lab:
    options = field.options(("file", "label", "features", "test", "split", "seed"))
    if not all(key in options and options[key].text().strip() for key in ("file", "label")):
        remedy = "Write it as `data: {file: iris.csv, label: species}`."
        raise field.refusal("needs a file, and the name of its column of classes", remedy)
    if "test" in options and "split" in options:
        raise field.refusal("`test` and `split` each give the test points", "Keep one of the two.")
    if "seed" in options and "split" not in options:
        raise options["seed"].refusal("there is no split to seed", "Add `split: 0.3`.")
    label = options["label"].text()
    paths = tuple(folder / options[key].text() for key in ("file", "test") if key in options)
    table, *others = (read_table(path, encoding, [label]) for path in paths)
    features = _features(options.get("features"), table, label)
    if not 0 < len(features) <= limits.DIMENSION:
        cause = f"there are {len(features)} features, and the limit is 1 to {limits.DIMENSION}"
        raise field.refusal(cause, "Choose columns, such as `features: [length, width]`.")
    classes = labelled_points(table, label, features)
    training = tuple(map(tuple, classes.values()))
    test: tuple[Matrix, ...] = ()
    seed = None
    if others:
        test = _test_points(others[0], label, features, tuple(classes))
    if "split" in options:
        seed = _seed(options)
        training, test = chance.split(training, _share(options["split"]), seed)
        if not any(test):
            raise options["split"].refusal("no point is held out", "Use a larger share.")
    groups = tuple(map(Group, classes, training))
    source = Tabled(paths, features, seed)
    return Lab(len(features), groups, training=training, test=test, source=source)


def _features(field: Field | None, table: Table, label: str) -> tuple[str, ...]:
    if field is None:
        return feature_names(table, label)
    if isinstance(field.value, str):
        is_one = table.find(field.value) is not None
        names = [field.value] if is_one else re.split("[,，、]", field.value)
    else:
        names = [entry.text() for entry in field.value]
    if len({heading(name) for name in (*names, label)}) <= len(names):
        raise field.refusal("a column is repeated, or is the label", "List each feature once.")
    return tuple(table.header.cells[table.column(name)] for name in names)


def _test_points(
    table: Table, label: str, features: tuple[str, ...], names: tuple[str, ...]
) -> tuple[Matrix, ...]:
    classes, column = labelled_points(table, label, features), table.column(label)
    for row in table.rows:
        if " ".join(row.cells[column].split()) not in names:
            cause = f"the class {shortened(row.cells[column])} has no training points"
            raise table.refusal(row, cause, f"Use one of: {', '.join(names)}.")
    return tuple(tuple(classes.get(name, ())) for name in names)


def _share(field: Field) -> Number:
    text = plain(field.text()).strip()
    share = replace(field, source=text.removesuffix("%")).number() / (100 if "%" in text else 1)
    # Many write 0.8 for the training share; it must not be taken for the test share unnoticed.
    if not 0 < 2 * share <= 1:
        cause = "this is the share held out for testing, above 0 and at most 0.5"
        raise field.refusal(cause, "Write `split: 0.3` to train on 70% and test on 30%.")
    return share


def _seed(options: dict[str, Field]) -> int:
    return options["seed"].integer(0, _MOST_SEED) if "seed" in options else 0


def read_sample(field: Field, data: Data) -> Lab:
    options = field.options(("size", "seed"))
    if "size" not in options:
        raise field.refusal("the size is missing", "Write it as `sample: {size: 100, seed: 1}`.")
    moments = [(g.mean, g.covariance) for g in data.classes if g.mean and g.covariance]
    if not moments or len(moments) < len(data.classes):
        remedy = "Write each class as `A: {mean: (0,0), covariance: [[1,0],[0,1]]}`."
        raise field.refusal("needs the mean and the covariance of every class", remedy)
    size, seed = options["size"].integer(1, limits.SAMPLED_POINTS // len(moments)), _seed(options)
    training, test = chance.sample(moments, size, seed)
    return Lab(**vars(data), training=training, test=test, source=Sampled(size, seed))
