{same_as: roa-tara}
