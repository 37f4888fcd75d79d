{same_as: zh-my}
