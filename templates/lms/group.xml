<section ident="<< section >>" title="<< group.title >>">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item><< group.points >></points_per_item></selection_extension></selection></selection_ordering>
<% for item in group.items %>
<% set name = section ~ "_" ~ loop.index %>
<item ident="<< name >>" title="<< item.title >>">
<itemmetadata><qtimetadata>
<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry><< item.type >>_question</fieldentry></qtimetadatafield>
<qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry><< group.points >></fieldentry></qtimetadatafield>
</qtimetadata></itemmetadata>
<presentation>
<material><mattext texttype="text/html"><< item.statement >><< item.label >></mattext></material>
<% if item.options %>
<response_lid ident="response1" rcardinality="Single"><render_choice>
<% for option in item.options %>
<response_label ident="<< name >>_<< loop.index0 >>"><material><mattext texttype="text/html"><< option >></mattext></material></response_label>
<% endfor %>
</render_choice></response_lid>
<% elif item.bounds %>
<response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
<% else %>
<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1" rshuffle="No"/></render_fib></response_str>
<% endif %>
</presentation>
<resprocessing>
<outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
<% if item.options %>
<respcondition continue="No"><conditionvar><varequal respident="response1"><< name >>_<< item.correct >></varequal></conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
<% elif item.bounds %>
<respcondition continue="No"><conditionvar><or><varequal respident="response1"><< item.bounds[0] >></varequal><and><vargte respident="response1"><< item.bounds[1] >></vargte><varlte respident="response1"><< item.bounds[2] >></varlte></and></or></conditionvar><setvar action="Set" varname="SCORE">100</setvar></respcondition>
<% else %>
<respcondition continue="No"><conditionvar><other/></conditionvar></respcondition>
<% endif %>
</resprocessing>
<itemfeedback ident="general_fb"><flow_mat><material><mattext texttype="text/html"><< item.solution >></mattext></material></flow_mat></itemfeedback>
</item>
<% endfor %>
</section>
