{same_as: es-formal}
