{same_as: sr-el}
