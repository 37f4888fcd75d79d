"""Learns from examples where among the embeddings a class lies, and where it ends."""
