templates:
  disambiguation: [Argipen]
  category_redirect: [Kategoria birzuzendu]
titles:
  disambiguation: ['* (argipena)']
namespaces:
  -1: [berezi, aparteko]
  1: [eztabaida]
  2: [lankide]
  3: [lankide eztabaida]
  6: [fitxategi, irudi]
  7: [fitxategi eztabaida, irudi eztabaida]
  9: [mediawiki eztabaida]
  10: [txantiloi]
  11: [txantiloi eztabaida]
  12: [laguntza]
  13: [laguntza eztabaida]
  14: [kategoria]
  15: [kategoria eztabaida]
words:
  redirect: ['#BIRZUZENDU']
  pagename: [ORRIALDEIZEN]
