{same_as: crh-ro}
