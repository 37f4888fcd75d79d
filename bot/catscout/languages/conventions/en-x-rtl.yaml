{same_as: en-rtl}
