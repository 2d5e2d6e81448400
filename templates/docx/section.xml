<w:sectPr><w:pgSz w:w="<< width >>" w:h="<< height >>"/><w:pgMar w:top="1134" w:right="1134" w:bottom="1247" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/></w:sectPr>
