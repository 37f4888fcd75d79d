{same_as: mo}
