{same_as: zh-mo}
