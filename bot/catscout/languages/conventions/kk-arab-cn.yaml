{same_as: kk-cn}
