{same_as: vro}
