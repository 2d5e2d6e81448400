<% macro style(name, paragraph, run="") %>
<w:style w:type="paragraph" w:styleId="<< name.replace(" ", "") >>"><w:name w:val="<< name >>"/><w:basedOn w:val="Normal"/><w:qFormat/><w:pPr><< paragraph >></w:pPr><w:rPr><< run >></w:rPr></w:style>
<%- endmacro %>
<% set marks = '<w:tabs><w:tab w:val="right" w:pos="%d"/></w:tabs>' % line %>
<% set scored = marks ~ '<w:spacing w:before="40" w:after="60"/><w:ind w:left="330" w:right="990" w:hanging="330"/>' %>
<% set minor = marks ~ '<w:spacing w:after="40"/><w:ind w:left="330" w:right="990"/>' %>
<% set small = '<w:color w:val="464646"/><w:sz w:val="18"/>' %>
<% set centred = '<w:keepNext/><w:spacing w:after="100"/><w:jc w:val="center"/>' %>
<< style("Scored", scored) >>
<< style("Lead Scored", "<w:keepNext/><w:keepLines/>" ~ scored) >>
<< style("Minor Scored", minor, small) >>
<< style("Lead Minor Scored", "<w:keepNext/><w:keepLines/>" ~ minor, small) >>
<< style("Option", '<w:spacing w:after="60"/><w:ind w:left="330"/>') >>
<< style("Lead Option", '<w:keepNext/><w:spacing w:after="60"/><w:ind w:left="330"/>') >>
<< style("Head Line", centred, '<w:sz w:val="28"/>') >>
<< style("Head Title", centred, '<w:rFonts w:eastAsia="SimHei"/><w:b/><w:sz w:val="36"/>') >>
<< style("Head Facts", '<w:pBdr><w:bottom w:val="single" w:sz="6" w:space="6" w:color="000000"/></w:pBdr><w:spacing w:after="200"/><w:jc w:val="center"/>') >>
<< style("Slide Title", '<w:keepNext/><w:pageBreakBefore/><w:pBdr><w:bottom w:val="single" w:sz="12" w:space="6" w:color="1F3A5F"/></w:pBdr><w:spacing w:after="280"/><w:outlineLvl w:val="0"/>', '<w:rFonts w:eastAsia="SimHei"/><w:b/><w:color w:val="1F3A5F"/><w:sz w:val="28"/>') >>
<< style("Box Label", '<w:spacing w:after="0"/><w:jc w:val="right"/>') >>
<< style("Lead Box Label", '<w:keepNext/><w:spacing w:after="0"/><w:jc w:val="right"/>') >>
<< style("Footer", "", '<w:sz w:val="%d"/>' % (14 if is_slides else 20)) >>
<< style("Lone Figure", '<w:jc w:val="center"/>') >>
<< style("Lead Image Caption", '<w:keepNext/><w:jc w:val="center"/>', small) >>
<< style("Write In", '<w:spacing w:before="130" w:after="130"/><w:jc w:val="center"/>') >>
