<% include "typst/blocks.typ" %>

#set document(title: <<title_string>>)
#set page(width: 960pt, height: 540pt, margin: (x: 38pt, top: 22pt, bottom: 36pt), footer-descent: 10pt, footer: context {
  text(size: 12pt, fill: luma(90))[<<footer>> #h(1fr) #counter(page).display("1 / 1", both: true)]
})
#set text(font: serif, size: 10.5pt, lang: <<lang>>, overhang: false)
#set par(leading: if <<lang>> == "zh" { 0.75em } else { 0.65em }, spacing: 0.95em)

// It is set as on paper, and then enlarged as far as the room allows.
#let enlarged(body, most) = layout(room => {
  let size = measure(body)
  let factor = calc.min(most, room.width / calc.max(size.width, 1pt), room.height / calc.max(size.height, 1pt))
  scale(factor * 100%, origin: top + left, reflow: true, box(width: size.width, height: size.height, body))
})

#let slide(title, line, body) = {
  pagebreak(weak: true)
  block(width: 100%, height: 46pt, below: 22pt, inset: (bottom: 12pt), stroke: (bottom: 1.5pt + ink), {
    align(bottom, enlarged(text(fill: ink, bold(title)), 2.6))
  })
  block(width: 100%, height: 410pt, above: 0pt, breakable: false, enlarged(block(width: line, body), 4))
}

<<body>>
