<?xml version="1.0" encoding="UTF-8"?>
<# A text box that reads upwards. Its rules are typed, since LibreOffice ignores tabs there. #>
<% set length = 14000 %>
<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"><w:p><w:r><w:pict>
<v:shapetype id="_x0000_t202" coordsize="21600,21600" o:spt="202" path="m,l,21600r21600,l21600,xe"/>
<v:shape id="seal" type="#_x0000_t202" filled="f" stroked="f" style="position:absolute;margin-left:22pt;margin-top:<< (height - length) // 40 >>pt;width:56pt;height:<< length // 20 + 2 >>pt;z-index:-1;mso-position-horizontal-relative:page;mso-position-vertical-relative:page">
<v:textbox style="layout-flow:vertical;mso-layout-flow-alt:bottom-to-top" inset="0,0,0,0"><w:txbxContent>
<w:p><w:pPr><w:spacing w:after="0"/><w:jc w:val="center"/></w:pPr>
<% for label in labels %>
<w:r><w:t xml:space="preserve">  << label | e >> << "_" * ((92 - 2 * labels | join | length) // loop.length) >>  </w:t></w:r>
<% endfor %>
</w:p>
<w:p><w:pPr><w:spacing w:after="0"/></w:pPr></w:p>
<% set dashes = " -" * ((108 - 2 * pieces | join | length) // (1 + pieces | length)) ~ " " %>
<w:p><w:pPr><w:spacing w:after="0"/><w:jc w:val="center"/></w:pPr>
<w:r><w:rPr><w:sz w:val="18"/></w:rPr><w:t xml:space="preserve"><< ([""] + pieces + [""]) | join(dashes) | e >></w:t></w:r>
</w:p>
</w:txbxContent></v:textbox></v:shape>
</w:pict></w:r></w:p></w:hdr>
