{same_as: zh-hk}
