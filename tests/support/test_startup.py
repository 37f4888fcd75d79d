import subprocess
import sys

PROGRAM = """
import sys
from catscout.support.startup import put_off_numpy_extras
put_off_numpy_extras()
import numpy, scipy.sparse
assert "numpy.f2py.crackfortran" not in sys.modules and "unittest" not in sys.modules
numpy.testing.assert_equal(numpy.random.default_rng(0).integers(1), 0)
from numpy.polynomial import Polynomial
"""


def test_numpys_extras_load_only_when_they_are_used():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)
