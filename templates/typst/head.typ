// The centred head of an exam, and its seal line.

#let exam-head(above, title, facts) = block(width: 100%, below: 1.3em, align(center, {
  for line in above { block(below: 1.2em, text(size: 14pt, line)) }
  block(below: 1.5em, text(size: 18pt, bold(title)))
  block(par(facts.map(box).join(h(2em, weak: true))))
  block(above: 0.9em, line(length: 100%, stroke: 0.8pt))
}))

// It reads upwards, with the labels on the side that is bound.
#let seal-line(words, labels) = place(left + horizon, dx: 9mm, rotate(-90deg, reflow: true, block(width: 250mm, {
  let rule = box(width: 1fr, stroke: (bottom: 0.5pt), outset: (bottom: 2pt))
  pad(x: 25mm, grid(columns: (1fr,) * labels.len(), column-gutter: 2em, ..labels.map(label => [#label #rule])))
  let dots = box(width: 1fr, inset: (x: 0.3em), baseline: -0.35em, line(length: 100%, stroke: (thickness: 0.6pt, dash: "dashed")))
  block(above: 7mm, width: 100%, text(size: 9pt, dots + words.map(word => word + dots).sum(default: [])))
})))
