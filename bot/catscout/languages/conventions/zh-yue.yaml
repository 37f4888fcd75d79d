{same_as: yue}
