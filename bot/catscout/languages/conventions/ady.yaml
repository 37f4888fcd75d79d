fallbacks: [ady-cyrl]
namespaces:
  -2: [медиа]
