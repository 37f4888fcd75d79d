{same_as: cbk-zam}
