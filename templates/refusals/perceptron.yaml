"with more than {} features, {} cannot be changed": "特征多于 {0} 个时，不能更改 {1}"
