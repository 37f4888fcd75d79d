{same_as: be-tarask}
