# Polish
sensitive:
  ethnicity: pochodzeni*, etniczn*, narodowości, mniejszoś*, indianie, afroameryka*, czarnoskór*, romowie, romscy, cygan*, kurdowie, kurdyjs*, arabowie, kaszubi, łemkowie, tatarzy, niewolni*, uchodźc*
  gender: kobiet*, kobiec*, mężczy*, transpłciow*, niebinarn*, interpłciow*
  religion: >-
    religi*, żyd*, zydzi, judaizm*, rabin*, chrześcija*, *katolic*, prawosław*, ewangeli*, luteran*, świadkowie jehowy, duchown*,
    księża, *biskup*, papież*, kardynał*, zakonni*, jezuici, misjonarz*, święci, święte, błogosławi*, męczenni*,
    muzułma*, szyi*, sunnic*, hinduiś*, buddyś*, buddyj*, buddyzm*, ateiś*, agnosty*, konwerty*, wolnomular*
  sexuality: "*seksual*, geje, gej, gejow*, lesbij*, prostytut*"
  health: niepełnospraw*, niewidom*, głusi, głuch*, chorzy, chorob*, chorując*, nowotw*, zaburzeni*, uzależni*, alkoholi*, ocaleni, paraolimpi*
  death: zmarli na, zmarli z powodu, zmarli w wyniku, przyczyna śmierci, samobój*, ofiar*, straceni, rozstrzelan*, powieszeni, wypadk*, zabici, polegli
  crime: >-
    *przestęp*, zbrodni*, skazan*, więźni*, oskarż*, morder*, zamordowan*, zabój*, gwałci*, pedofil*, oszu*, złodziej*,
    gangster*, korupc*, szpie*, gangu, gangów, mafii
  extremism: terrory*, ekstremi*, naziś*, neonaziś*, faszy*, kolabora*, rasiś*, skrajna prawica, skrajnej prawicy, dżihad*, tajni współpracownicy
living: żyjący ludzie, osoby żyjące, żyjące osoby, żyjący
born: ur, urodz*
died: zm, zmarł*, zmarli, śmierci
templates: biogram*
persons: ludzie, osoby, postacie
people: aktor*, pisarz*, pisark*, piłkarz*, polityk, politycy, malarz*, poeci, piosenkar*, muzycy, kompozytor*, szachi*, dziennikar*
neutral: w, we, z, ze, na, do, od, oraz, wieku, wiek, związani, związane, roku
endings: {scy: ski, ccy: cki, dzy: dzki, iści: ista, yści: ysta, ycy: yk, icy: ik, eci: eta}
borne_out_by:
  absolwenci: ukończył*, studiował*
definition:
  noun: first
  is: dash
  things: wieś, miasto, gmina, osada, miejscowość, rzeka, jezioro, film, album, powieść, serial, gra, zespół, klub, partia, kościół, stacja, gatunek, rodzaj
