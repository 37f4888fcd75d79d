{same_as: sgs}
