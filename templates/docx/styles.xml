<?xml version="1.0" encoding="UTF-8"?>
<% macro style(name, paragraph, run="") %>
<w:style w:type="paragraph" w:styleId="<< name.title().replace(" ", "") >>"><w:name w:val="<< name >>"/><w:basedOn w:val="Normal"/><w:qFormat/><w:pPr><< paragraph >></w:pPr><w:rPr><< run >></w:rPr></w:style>
<%- endmacro %>
<% set ink = '<w:rFonts w:eastAsia="SimHei"/><w:b/><w:color w:val="1F3A5F"/>' %>
<% set small = '<w:color w:val="464646"/><w:sz w:val="18"/>' %>
<% set frame = 'w:val="single" w:sz="6" w:space="6" w:color="1F3A5F"' %>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:eastAsia="SimSun" w:cs="Times New Roman"/><w:sz w:val="22"/><w:lang w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:after="120"/></w:pPr></w:pPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
<< style("Title", '<w:keepNext/><w:spacing w:after="240"/>', ink ~ '<w:sz w:val="34"/>') >>
<< style("heading 1", '<w:keepNext/><w:spacing w:before="280"/><w:outlineLvl w:val="0"/>', ink ~ '<w:sz w:val="26"/>') >>
<< style("heading 2", '<w:keepNext/><w:spacing w:before="200"/><w:outlineLvl w:val="1"/>', ink ~ '<w:sz w:val="22"/>') >>
<< style("Body Text", "") >>
<< style("Lead", "<w:keepNext/><w:keepLines/>") >>
<< style("Lead Item", '<w:keepNext/><w:keepLines/><w:spacing w:after="60"/>') >>
<< style("Lead Equation", '<w:keepNext/><w:ind w:left="320"/>') >>
<< style("Lead Equation Continued", '<w:keepNext/><w:ind w:left="640"/>') >>
<< style("Compact", '<w:spacing w:after="60"/>') >>
<< style("Small Print", "", small) >>
<< style("Conclusion", "<w:keepLines/><w:pBdr><w:top %s/><w:left %s/><w:bottom %s/><w:right %s/></w:pBdr>" % ((frame,) * 4) ~ '<w:shd w:val="clear" w:color="auto" w:fill="F2F5FA"/><w:spacing w:before="200" w:after="200"/><w:ind w:left="140" w:right="140"/>') >>
<< style("Equation", '<w:ind w:left="320"/>') >>
<< style("Equation Continued", '<w:ind w:left="640"/>') >>
<< style("Equation Remark", '<w:ind w:left="640"/>', small) >>
<< style("Chain", '<w:spacing w:before="50" w:after="50"/>') >>
<< style("Chain Remark", '<w:spacing w:after="0"/>', small) >>
<< style("Table Text", '<w:spacing w:before="40" w:after="40"/><w:jc w:val="center"/>') >>
<< style("Short Table Text", '<w:keepNext/><w:spacing w:before="40" w:after="40"/><w:jc w:val="center"/>') >>
<< style("Figure", '<w:keepNext/><w:jc w:val="center"/>') >>
<< style("Image Caption", '<w:jc w:val="center"/>', small) >>
<< style("Blanks", '<w:spacing w:before="280" w:after="200"/>') >>
<w:style w:type="character" w:styleId="VerbatimChar"><w:name w:val="Verbatim Char"/><w:rPr><w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/><w:sz w:val="19"/></w:rPr></w:style>
<w:style w:type="table" w:styleId="ChainTable"><w:name w:val="Chain Table"/><w:tblPr><w:tblCellMar><w:left w:w="20" w:type="dxa"/><w:right w:w="20" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tcPr><w:vAlign w:val="center"/></w:tcPr></w:style>
<w:style w:type="table" w:styleId="RuledTable"><w:name w:val="Ruled Table"/><w:tblPr><w:jc w:val="center"/><w:tblBorders>
<% for side in ("top", "left", "bottom", "right", "insideH", "insideV") %>
<w:<< side >> w:val="single" w:sz="4" w:space="0" w:color="999999"/>
<% endfor %>
</w:tblBorders><w:tblCellMar><w:left w:w="60" w:type="dxa"/><w:right w:w="60" w:type="dxa"/></w:tblCellMar></w:tblPr><w:tcPr><w:vAlign w:val="center"/></w:tcPr><w:tblStylePr w:type="firstRow"><w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="F2F5FA"/></w:tcPr></w:tblStylePr></w:style>
</w:styles>
