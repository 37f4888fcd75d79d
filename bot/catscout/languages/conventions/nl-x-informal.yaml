{same_as: nl-informal}
