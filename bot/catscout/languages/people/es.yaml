# Spanish
sensitive:
  ethnicity: >-
    ascendencia, origen, etnia*, étnic*, indígena*, aborigen*, negro, negros, negras, mulato*, gitano*, gitana*, romaní, romaníes,
    kurdo*, árabe, árabes, bereber*, esclavo*, refugiado*,
    aimara*, afrocolomb*, afroperuan*, afromexican*, afroargentin*, afrocuban*, afrodescend*, guaraníes, mayas, wayú*
  gender: mujer, mujeres, hombre, hombres, varones, femenin*, masculin*, transgénero*, no binari*, eunuco*
  religion: >-
    religios*, judío*, judía*, judeo*, judaísmo, sefard*, rabino*, cristiano*, cristiana*, cristianismo, católic*,
    evangélic*, luteran*, ortodox*, testigos de jehová, sacerdote*, obispo*, arzobispo*, papas, cardenales, monje*,
    monja*, misioner*, santos de, santas de, beatos, mártir*, musulm*, chií*, suní*, budis*, hindú, hindúes, ateo, ateos, atea,
    ateas, ateísmo, agnóstic*, conversos, conversas, secta*, masones
  sexuality: gais, lesbiana*, cortesana*
  health: >-
    discapaci*, ciego*, ciega*, sordo*, sorda*, amputad*, enferm*, trastorno*, personas con, paralímpic*, esquizofr*,
    alcohólic*, drogadict*, adicto*, superviviente*, sobreviviente*
  death: >-
    fallecidos por, fallecidas por, fallecidos de, muertes por, muertos por, muerte por, causa de muerte, ejecutad*,
    fusilad*, ahorcad*, ahogad*, sobredosis, víctima*
  crime: >-
    crimen*, delincuen*, delito*, condenad*, convicto*, preso, presos, presas, prisioner*, encarcelad*, detenid*,
    imputad*, acusad*, asesin*, violador*, violación, pederast*, pedófil*, abuso*, estafador*, ladron*, atracador*,
    secuestrador*, narco*, traficante*, contrabandista*, bandolero*, corrupción, espía*, dopaje
  extremism: >-
    extrema derecha, extrema izquierda, ultraderech*, yihad*, etarra*, negacionis*, guerriller*, falangis*, sendero
    luminoso, senderista*, grapo, eln, montoneros, tupamaros
harmless: américa latina, de roma, en roma, emiratos árabes, río negro, mar negro, enfermeros, enfermeras
living: personas vivas, persona viva
born: nacido*, nacida*, nació, nacimiento*
died: fallecido*, fallecida*, falleció, fallecimiento*, murió, muerte, muertos, defunción
templates: ficha de persona, ficha de deportista, nf, bd
persons: persona, personas, personalidades, personajes, gente
people: >-
  actores, actriz, actrices, escritor*, futbolista*, jugador*, cantante*, pintor*, político, políticos, poeta*, músico*,
  compositor*, periodista*, abogad*, médico, médicos, filósof*, historiador*, deportista*, ajedrecista*, escultor*
neutral: de, del, el, la, los, las, un, una, en, y, por, para, con, siglo, años
borne_out_by:
  estados unidos: estadounidense*
  reino unido: británic*
  inglaterra: inglés, inglesa
  alumnado, alumnos: estudió
definition:
  is: es un, es una, es el, es la
  was: fue un, fue una, era un, era una
  noun: first
  things: >-
    municipio, localidad, ciudad, pueblo, comuna, provincia, río, lago, isla, montaña, película, álbum, canción, novela,
    libro, serie, videojuego, banda, grupo, empresa, organización, partido, club, iglesia, edificio, estación, museo,
    especie, género, familia, revista
