// What the body of a page calls. Typst searches every rule in force for each element that it sets,
// so a rule stands inside the function that needs it.

// In Chinese, quotation marks and dashes come from the Chinese font.
#let latin = if <<lang>> == "zh" { (name: "New Computer Modern", covers: "latin-in-cjk") } else { "New Computer Modern" }
#let song = ("Noto Serif SC", "Noto Serif CJK SC", "Songti SC", "SimSun")
#let hei = ("Noto Sans SC", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei")
// The typesetter gives `fallback`: fonts that between them have every character of the page.
#let serif = (latin, ..song, "New Computer Modern Math", ..fallback)
#let ink = rgb("1f3a5f")
#let indent = 1.5em

#show math.equation: set text(font: ("New Computer Modern Math", ..song, ..fallback), top-edge: "bounds", bottom-edge: "bounds")

// Chinese is emphasised with a sans-serif face, which needs no bold weight.
#let bold(body) = text(font: (latin, ..hei, ..serif), strong(body))
#let section(level, body) = {
  show heading: set text(font: (latin, ..hei, ..serif), fill: ink, size: if level == 1 { 13pt } else { 11pt })
  show heading: set block(above: 1.35em, below: 0.8em)
  heading(level: level, body)
}
#let words(body, weight, style) = text(font: serif, weight: weight, style: style, body)
#let framed(body) = box(stroke: 0.5pt, inset: (x: 0.3em), outset: (y: 0.3em), body)
#let code(body) = text(font: ("DejaVu Sans Mono", ..hei, ..fallback), size: 0.85em, body)
#let remark(body) = text(font: serif, size: 0.88em, fill: luma(70), body)
#let note(body) = block(width: 100%, par(remark(body)))
#let conclusion(body) = block(
  width: 100%, inset: (x: 0.9em, y: 0.8em), stroke: 0.7pt + ink, fill: rgb("f2f5fa"), breakable: false, par(body),
)

#let fit(body, room: 160mm) = context {
  let width = measure(body).width
  box(if width > room { scale(room / width * 100%, reflow: true, box(width: width, body)) } else { body })
}

#let formula(body, long: false, measured: false, tag: none) = block(inset: (left: indent), width: 100%, breakable: long, {
  show math.equation.where(block: true): set align(left)
  show math.equation.where(block: true): set block(breakable: true)
  show math.equation.where(block: true): set par(leading: 0.7em)
  show math.equation.where(block: true): set text(top-edge: "cap-height", bottom-edge: "baseline")
  if measured {
    context if measure(body).width > 163mm { fit(body) } else { body }
  } else { body }
  if tag != none { block(above: 0.7em, width: 100%, remark(tag)) }
})

#let tabular(columns, wraps, header, rows, footer, long: false, measured: false) = {
  let body = table(
    columns: columns, stroke: none,
    // A centred cell may use its padding, in case the width of its column was underestimated.
    inset: wraps.map(wraps => (x: if wraps or measured { 0.6em } else { 0pt }, y: 0.45em)),
    align: wraps.map(wraps => horizon + if wraps { left } else { center }),
    table.header(table.hline(stroke: 0.8pt), ..header, table.hline(stroke: 0.4pt)),
    ..rows.flatten(),
    ..if footer != () { (table.hline(stroke: 0.4pt), ..footer) },
    table.hline(stroke: 0.8pt),
  )
  // Smaller type, unlike a scaled box, still breaks across pages.
  let shrunk = context text(size: calc.min(1, 168mm / measure(body).width) * 1em, body)
  block(width: 100%, breakable: long, align(center, if measured { shrunk } else { body }))
}

#let write-in = table.cell(stroke: (left: 0.3pt + luma(150)), box(width: 2.5em, height: 1.5em))
#let blanks(..labels) = block(above: 2em, below: 1.4em, grid(
  columns: (1fr,) * calc.clamp(labels.pos().len(), 1, 4), column-gutter: 1.5em, row-gutter: 1.8em,
  ..labels.pos().map(label => [#label #box(width: 1fr, stroke: (bottom: 0.5pt), outset: (bottom: 2pt))]),
))

#let plot(picture, caption) = block(width: 100%, breakable: false, above: 1.2em, below: 1.2em, align(center, {
  picture
  block(above: 0.7em, remark(caption))
}))
