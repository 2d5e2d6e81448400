"""What a kind is handed to read, and the refusals that kinds share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from chalkproof import limits
from chalkproof.errors import InputError
from chalkproof.input.fields import Field
from chalkproof.input.lab import Lab
from derive.data import Data, Group


@dataclass(frozen=True)
class Request:
    """One entry of `ask`, with what a kind needs to turn it into a task or to refuse it."""

    data: Data
    options: Mapping[str, Field]
    entry: Field
    fields: Mapping[str, Field]

    def option(self, name: str, default: str) -> Field:
        return self.options.get(name) or Field.of(default, name)

    def required(self, name: str, example: str) -> Field:
        if name not in self.options:
            remedy = f"Write it as `{self.entry.key}: {{{name}: {example}}}`."
            raise self.entry.refusal(f"the option {name} is missing", remedy)
        return self.options[name]

    def class_refusal(self, name: str, cause: str, remedy: str) -> InputError:
        """A refusal placed at a class or, with no name, at the unlabelled data."""
        if "data" in self.fields:
            place = self.fields["data"]
        elif name:
            place = self.fields["classes"].entries()[name]
        else:
            place = self.fields.get("covariance") or self.fields.get("points") or self.entry
        return InputError(cause, remedy, place.file, place.line)

    def require_classes(self, least: int = 2) -> None:
        if self.is_lab and not self.data.classes:
            cause = "needs a file, and the name of its column of classes"
            remedy = "Write it as `data: {file: iris.csv, label: species}`."
            raise self.fields["data"].refusal(cause, remedy)
        if len(self.data.classes) < least:
            cause = f"needs at least {least} classes, and there are {len(self.data.classes)}"
            raise self.entry.refusal(cause, "List them under `classes:`, such as `A: (0,0) (1,2)`.")

    def require_points(self) -> None:
        if not self.data.points:
            remedy = "Add a line such as `points: (5,1) (4,4)`, or `points: 1 2 4 7` on a line."
            raise self.entry.refusal("needs points", remedy)

    def require_query(self) -> None:
        if not self.data.queries:
            raise self.entry.refusal("needs a query", "Add a line such as `query: (4,3)`.")

    @property
    def is_lab(self) -> bool:
        return isinstance(self.data, Lab)

    def on_training_points(self) -> "Request":
        """The same request, with a sampled class given by its sample instead of its moments."""
        return replace(self, data=self.data.by_points()) if isinstance(self.data, Lab) else self

    def on_rows(self) -> "Request":
        """The same request, with a labelled table's rows as the points if it has no others."""
        if not isinstance(self.data, Lab) or self.data.points:
            return self
        if (count := len(self.data.rows)) > limits.POINTS:
            cause = f"there are {count} points, and the limit is {limits.POINTS}"
            raise self.entry.refusal(cause, "Use fewer.")
        return replace(self, data=replace(self.data, points=self.data.rows))

    def require_class_points(self) -> None:
        for group in self.data.classes:
            if not group.points:
                cause = f"{self.entry.key} needs the points of class {group.name}, not its mean"
                raise self.class_refusal(group.name, cause, "List the points, such as (0,0) (4,1).")

    def require_covariances(self, groups: tuple[Group, ...]) -> None:
        for group in groups:
            owner = f"class {group.name}" if group.name else "the data"
            if not group.covariance and not group.points:
                cause = f"{self.entry.key} needs the covariance of {owner}"
                raise self.class_refusal(group.name, cause, "Give its `covariance:` or its points.")
            if not group.covariance and len(group.points) == 1 and self.data.divisor == "n-1":
                cause = f"{owner} has one point, so its scatter is singular (rank 0) and N-1 is 0"
                raise self.class_refusal(group.name, cause, "Add points, or give `covariance:`.")
