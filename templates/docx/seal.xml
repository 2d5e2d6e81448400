<?xml version="1.0" encoding="UTF-8"?>
<# A text box that reads upwards. Tabs with leaders draw its rules. #>
<% set length = 14000 %>
<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"><w:p><w:r><w:pict>
<v:shapetype id="_x0000_t202" coordsize="21600,21600" o:spt="202" path="m,l,21600r21600,l21600,xe"/>
<v:shape id="seal" type="#_x0000_t202" filled="f" stroked="f" style="position:absolute;margin-left:24pt;margin-top:<< (height - length) // 40 >>pt;width:52pt;height:<< length // 20 + 2 >>pt;z-index:-1;mso-position-horizontal-relative:page;mso-position-vertical-relative:page">
<v:textbox style="layout-flow:vertical;mso-layout-flow-alt:bottom-to-top" inset="0,0,0,0"><w:txbxContent>
<w:p><w:pPr><w:tabs>
<% for _ in labels %>
<w:tab w:val="left" w:leader="underscore" w:pos="<< 1400 + (length - 2800) * loop.index // loop.length >>"/>
<% endfor %>
</w:tabs><w:spacing w:after="300"/><w:ind w:left="1400"/></w:pPr>
<% for label in labels %>
<w:r><w:t xml:space="preserve">  << label | e >> </w:t><w:tab/></w:r>
<% endfor %>
</w:p>
<w:p><w:pPr><w:tabs>
<% for _ in pieces %>
<w:tab w:val="center" w:leader="hyphen" w:pos="<< length * loop.index // (loop.length + 1) >>"/>
<% endfor %>
<w:tab w:val="right" w:leader="hyphen" w:pos="<< length >>"/>
</w:tabs><w:spacing w:after="0"/></w:pPr>
<% for piece in (pieces + [""]) %>
<w:r><w:rPr><w:sz w:val="18"/></w:rPr><w:tab/><w:t><< piece | e >></w:t></w:r>
<% endfor %>
</w:p>
</w:txbxContent></v:textbox></v:shape>
</w:pict></w:r></w:p></w:hdr>
