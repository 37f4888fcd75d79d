{same_as: kk-tr}
