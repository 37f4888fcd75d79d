{same_as: de-formal}
