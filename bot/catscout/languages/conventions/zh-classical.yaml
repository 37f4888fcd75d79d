{same_as: lzh}
