{same_as: zh-tw}
