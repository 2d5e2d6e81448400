<% include "typst/blocks.typ" %>

// The title and the footer stay out of the styles, since Typst reuses layout only under equal styles.
#let footer = state("footer")
#set page(paper: <<paper>>, margin: (x: 20mm, top: 20mm, bottom: 22mm), footer: context {
  align(center, text(size: 9pt, footer.get() + counter(page).display("1")))
})
#set text(font: serif, size: 10.5pt, lang: <<lang>>, overhang: false)
#set par(leading: if <<lang>> == "zh" { 0.8em } else { 0.65em }, spacing: 0.95em)

#footer.update([<% if footer %><<footer>>#h(1em)·#h(1em)<% endif %>])
#{
  set document(title: <<title_string>>)
  block(width: 100%, stroke: (bottom: 0.9pt + ink), inset: (bottom: 0.8em), below: 1.2em, {
    text(size: 17pt, fill: ink, bold[<<title>>])
  })
}

<<body>>
