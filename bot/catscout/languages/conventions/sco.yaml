templates:
  category_redirect: [Category redirect]
namespaces:
  1: [collogue]
  2: [uiser]
  3: [uiser collogue]
  7: [file collogue]
  9: [mediawiki collogue]
  11: [template collogue]
  13: [help collogue]
  15: [category collogue]
