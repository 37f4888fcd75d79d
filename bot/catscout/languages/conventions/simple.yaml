{same_as: en}
