// The parts of an exam paper. They come with the body, so any page.typ and blocks.typ serve.

// The marks end the last line, in a margin that the text leaves free.
#let scored(body, marks, width, minor) = block(
  width: 100%, inset: (left: if minor { 1.5em } else { 0pt }, right: 4.5em),
  above: if minor { 0.65em } else { 0.95em }, below: 0.65em,
  par(hanging-indent: if minor { 0pt } else { 1.5em }, {
    if minor { remark(body) } else { body }
    if marks != [] {
      box() + h(1fr) + sym.wj
      box(width: width, align(right, if minor { remark(marks) } else { marks }))
      h(-4.5em) + sym.wj
    }
  }),
)

#let options(count, whole, ..cells) = block(breakable: not whole, width: 100%, inset: (left: 1.5em), above: 0.9em, below: 1.3em, grid(
  columns: (1fr,) * count, row-gutter: 0.8em, align: horizon,
  ..cells.pos().map(par.with(hanging-indent: 1.3em)),
))

#let answer-box(height) = rect(width: 100%, height: height, stroke: 0.5pt)
#let answer-boxes(labels, whole, ..cells) = block(width: 100%, above: 1.1em, below: 1.3em, breakable: not whole, grid(
  columns: labels.map(label => (label, 1fr)).flatten(), row-gutter: 0.7em,
  column-gutter: (0.5em, 1.2em) * labels.len(), align: (right + horizon, horizon), ..cells,
))

#let photo(picture, caption) = block(width: 100%, breakable: false, above: 1em, below: 1em, align(center, {
  picture
  if caption != [] { block(above: 0.7em, remark(caption)) }
}))
