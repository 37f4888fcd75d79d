{same_as: rup}
