"""Backtests: hold pages out, train without them, and compare what is suggested with what editors chose."""
