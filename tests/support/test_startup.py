import subprocess
import sys

NUMPY = """
import sys
from catscout.support.startup import prepare_process
prepare_process()
import numpy, scipy.sparse
assert "numpy.f2py.crackfortran" not in sys.modules and "unittest" not in sys.modules
numpy.testing.assert_equal(numpy.random.default_rng(0).integers(1), 0)
from numpy.polynomial import Polynomial
"""
LIGHTGBM = """
import sys
from importlib.util import find_spec
from catscout.support.startup import load_bare_lightgbm
load_bare_lightgbm()
assert sys.modules["lightgbm"].train and "sklearn" not in sys.modules and find_spec("sklearn")
"""


def test_numpys_extras_load_only_when_they_are_used():
    subprocess.run([sys.executable, "-c", NUMPY], check=True)


def test_lightgbm_loads_without_scikit_learn_and_leaves_it_to_be_imported():
    subprocess.run([sys.executable, "-c", LIGHTGBM], check=True)
