{same_as: hu-formal}
