<?xml version="1.0" encoding="UTF-8"?>
<% macro run(words) %>
<w:r><w:t xml:space="preserve"><< words | e >></w:t></w:r>
<%- endmacro %>
<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:p><w:pPr><w:pStyle w:val="Footer"/><w:jc w:val="center"/></w:pPr>
<% if text %>
<< run(text ~ " · ") >>
<% endif %>
<% if page_numbers %>
<< run(page_numbers[0] ~ " ") >>
<% endif %>
<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>
<% if page_numbers %>
<< run(" " ~ page_numbers[1] ~ " ") >><w:fldSimple w:instr="NUMPAGES"><w:r><w:t>1</w:t></w:r></w:fldSimple><< run(" " ~ page_numbers[2]) >>
<% endif %>
</w:p></w:ftr>
