{same_as: zh-sg}
