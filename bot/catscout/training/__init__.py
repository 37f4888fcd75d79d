"""From dumps or a wiki to a stored, calibrated model."""
