"""From how much a finding looks like a planted mistake to the probability that it is a real one."""

import numpy as np

from catscout.arrays.sparse import Floats
from catscout.maintenance.audit.findings import Kind

_MOST = 0.99


def probability_real(kind: Kind, log_odds: Floats) -> Floats:
    return np.asarray(_MOST / (1 + np.exp(-log_odds)))
