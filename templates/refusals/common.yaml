# Each English cause or remedy, with {} for each slot, and its Chinese.
# {0} is the first slot as it was. {0:ours} is a slot that holds our own words: it is looked up too.
"{}: {}": "{0}: {1:ours}"
