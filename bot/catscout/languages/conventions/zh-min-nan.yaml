{same_as: nan}
