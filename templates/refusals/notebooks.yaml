"this is not a notebook of format 4": "此文件不是第 4 版格式的 Jupyter 笔记本"
"Open it in Jupyter and save it again.": "请用 Jupyter 打开后重新保存。"
"the cells are past the limit of {} characters": "单元格内容超出 {0} 个字符的上限"
