{same_as: nb}
