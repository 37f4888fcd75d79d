{same_as: zh-cn}
