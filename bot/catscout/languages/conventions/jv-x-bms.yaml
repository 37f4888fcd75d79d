{same_as: map-bms}
