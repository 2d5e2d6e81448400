"""The points, each mean, and an outline at one standard deviation."""

from chalkproof.engine.work import Step
from chalkproof.floats import floats
from chalkproof.writing import plots
from chalkproof.writing.sheet import Sheet


def draw(step: Step, sheet: Sheet) -> None:
    marks = plots.samples(sheet)
    for own in step.scope.each("C in classes"):
        centre = plots.mean(own["C"], own["mean"], sheet)
        marks += [
            plots.contour(floats(own["mean"]), floats(own["covariance"]), centre.series),
            centre,
        ]
    sheet.figure(sheet.words("statistics.figure"), plots.plot(marks, sheet))
