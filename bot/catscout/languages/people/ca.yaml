# Catalan
sensitive:
  ethnicity: ascendència, ètni*, amazic*, esclaus, refugiats
  gender: dones, homes gais, transgènere*
  religion: jueu*, jueva, dones jueves, cristians, cristianes, sacerdots, bisbe*, arquebisbe*, monjos, sants, maçons
  sexuality: lesbianes
  health: cecs, sords, malalt*, persones amb, trastorn*
  death: morts per, morts de, suïcid*, executats, afusellats, víctimes
  crime: condemna*, presoner*, delinqüent*, lladres, estafadors, bandolers
  extremism: feixis*, extrema dreta, gihad*
living: persones vives
born: nascut*, nascuda, naixement*
died: morí, defunció, defuncions, morts
persons: persones
people: escriptor*, futbolistes, cantant*, pintors
neutral: dels, els, amb, segle
