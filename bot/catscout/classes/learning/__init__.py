"""Learns from examples where in the space a class lies, and where it ends."""
