#let lang = <<lang>>
// In Chinese, quotation marks and dashes come from the Chinese font.
#let latin = if lang == "zh" { (name: "New Computer Modern", covers: "latin-in-cjk") } else { "New Computer Modern" }
#let song = ("Noto Serif SC", "Noto Serif CJK SC", "Songti SC", "SimSun")
#let hei = ("Noto Sans SC", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei")
#let serif = (latin, ..song, "New Computer Modern Math", "Libertinus Serif")
#let ink = rgb("1f3a5f")
#let indent = 1.5em

// The title and the footer stay out of the styles, since Typst reuses layout only under equal styles.
#let footer = state("footer")
#set page(paper: <<paper>>, margin: (x: 20mm, top: 20mm, bottom: 22mm), footer: context {
  align(center, text(size: 9pt, footer.get() + counter(page).display("1")))
})
#set text(font: serif, size: 10.5pt, lang: lang, hyphenate: false, overhang: false)
#set par(leading: if lang == "zh" { 0.8em } else { 0.65em }, spacing: 0.95em)
#set list(indent: 0.6em)
#set enum(indent: 0.6em)
// Chinese is emphasised with a sans-serif face, which needs no bold weight.
#show strong: set text(font: (latin, ..hei, ..serif))
#show heading: set text(font: (latin, ..hei, ..serif), fill: ink)
#show heading.where(level: 1): set text(size: 13pt)
#show heading.where(level: 2): set text(size: 11pt)
#show heading: set block(above: 1.35em, below: 0.8em)
#show math.equation: set text(font: ("New Computer Modern Math", ..song))
#show math.equation.where(block: true): set align(left)
#show math.equation.where(block: true): set block(breakable: true)
#show math.equation.where(block: true): set par(leading: 0.7em)
#show math.equation.where(block: false): set text(top-edge: "bounds", bottom-edge: "bounds")

#let words(body, weight, style) = text(font: serif, weight: weight, style: style, body)
#let numerals(body) = box(text(font: "New Computer Modern Math", weight: 450, style: "normal", top-edge: "bounds", bottom-edge: "bounds", body))
#let framed(body) = box(stroke: 0.5pt, inset: (x: 0.3em), outset: (y: 0.3em), body)
#let code(body) = text(font: ("DejaVu Sans Mono", ..hei), size: 0.85em, body)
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
  if measured {
    context if measure(body).width > 163mm { fit(body) } else { body }
  } else { body }
  if tag != none { block(above: 0.7em, width: 100%, remark(tag)) }
})

#let tabular(columns, header, rows, footer, long: false, measured: false) = {
  let body = table(
    columns: columns, stroke: none, inset: (x: 0.6em, y: 0.42em),
    align: columns.map(width => horizon + if width == auto { center } else { left }),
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
// Only the first lines must share a page with the question. Typst skips a block with nothing drawn in it.
#let answer-space(lines) = {
  let first = calc.min(lines, 4)
  block(width: 100%, height: first * 2em, breakable: false, below: 0pt, fill: white)
  block(width: 100%, height: (lines - first) * 2em, above: 0pt)
}

#let plot(svg, caption) = block(width: 100%, breakable: false, above: 1.2em, below: 1.2em, align(center, {
  image(bytes(svg), format: "svg")
  block(above: 0.7em, remark(caption))
}))

#counter(page).update(1)
#footer.update([<% if footer %><<footer>>#h(1em)·#h(1em)<% endif %>])
#{
  set document(title: <<title>>)
  block(width: 100%, stroke: (bottom: 0.9pt + ink), inset: (bottom: 0.8em), below: 1.2em, {
    text(size: 17pt, fill: ink, strong[<<heading>>])
  })
}

<<body>>
