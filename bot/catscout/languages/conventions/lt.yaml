templates:
  disambiguation: [Nuorodinis]
namespaces:
  -2: [medija]
  -1: [specialus]
  1: [aptarimas]
  2: [naudotojas, naudotoja]
  3: [naudotojo aptarimas, naudotojos aptarimas]
  6: [vaizdas]
  7: [vaizdo aptarimas]
  9: [mediawiki aptarimas]
  10: [šablonas]
  11: [šablono aptarimas]
  12: [pagalba]
  13: [pagalbos aptarimas]
  14: [kategorija]
  15: [kategorijos aptarimas]
words:
  redirect: ['#PERADRESAVIMAS']
