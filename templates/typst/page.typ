<% include "typst/blocks.typ" %>
<% if head or seal %>
<% include "typst/head.typ" %>
<% endif %>

// The title and the footer stay out of the styles, since Typst reuses layout only under equal styles.
#let footer = state("footer")
#set page(paper: <<paper>>, margin: (x: 20mm, top: 20mm, bottom: 22mm), footer: context {
<% if page_numbers %>
  let number = [<<page_numbers[0]>> #counter(page).display("1") <<page_numbers[1]>> #counter(page).final().first() <<page_numbers[2]>>]
<% else %>
  let number = counter(page).display("1")
<% endif %>
  align(center, text(size: 9pt, footer.get() + number))
})
<% if seal %>
#set page(margin: (left: 29mm, right: 14mm), background: seal-line(<<seal>>))
<% endif %>
#set text(font: serif, size: 10.5pt, lang: <<lang>>, overhang: false)
#set par(leading: if <<lang>> == "zh" { 0.8em } else { 0.65em }, spacing: 0.95em)

#footer.update([<% if footer %><<footer>>#h(1em)·#h(1em)<% endif %>])
#{
  set document(title: <<title_string>>)
<% if head %>
  exam-head(<<head>>)
<% else %>
  block(width: 100%, stroke: (bottom: 0.9pt + ink), inset: (bottom: 0.8em), below: 1.2em, {
    text(size: 17pt, fill: ink, bold[<<title>>])
  })
<% endif %>
}

<<body>>
