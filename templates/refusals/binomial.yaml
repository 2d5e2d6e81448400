"the range is empty": "这个范围是空的"
