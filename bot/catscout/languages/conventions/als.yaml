{same_as: gsw}
