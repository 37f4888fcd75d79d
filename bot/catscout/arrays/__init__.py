"""Memory-mapped storage of arrays, and operations on sparse matrices."""
