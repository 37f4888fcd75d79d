{same_as: nrm}
