# Czech, and the Slovak forms that differ
sensitive:
  ethnicity: původu, pôvodu, etnick*, národnosti, menšin*, indiánští, indiáni, afroameri*, černoš*, romové, rómovia, romští, romsk*, cikán*, kurdové, arabové, otroci, uprchlí*
  gender: ženy, žena, žensk*, muži, muž, mužsk*, nebinárn*
  religion: nábožen*, islám*, žid, židé, židia, židov*, křesťan*, kresťan*, pravoslav*, jehovov*, duchovní, kněží, kňazi, papež*, mniši, řeholní*, jezuit*, svatí, mučední*, konvertit*, zednář*
  sexuality: gayové, *sexuál*, lesby, lesbičk*
  health: postižen*, nevidom*, neslyšící*, nemoc, nemocí, nemoci, onemocněn*, rakovin*, poruch*, přeživší
  death: zemřelí na, úmrtí na, zomreli na, příčina smrti, sebevra*, samovra*, oběti, obete, popraven*, utonul*, nehod*, zabití, padlí
  crime: zločin*, odsouzen*, odsúden*, vězn*, väzn*, vrazi, vrah*, vražd*, zavražděn*, znásiln*, podvodní*, zloděj*, lupič*, pachatel*, špion*
  extremism: teroris*, nacis*, neonacis*, fašis*, krajní pravic*, stb
living: žijící lidé, žijúci ľudia, žijúce osoby
born: narozen*, narodil*, naroden*
died: úmrtí, úmrtia, zemřel*, zomrel*
persons: lidé, ľudia, osobnosti
people: herec, herci, herečk*, spisovatel*, fotbalist*, futbalist*, politik, malíř*, básní*, zpěv*, skladatel*, šachist*
neutral: v, ve, vo, ze, zo, století, roce
endings: {ští: ský, čtí: cký, ici: ik, íci: ík}
borne_out_by:
  čeští, české: český, česká
