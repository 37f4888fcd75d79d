{same_as: sr-ec}
