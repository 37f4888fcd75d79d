namespaces:
  -2: [медиа]
