# Italian
sensitive:
  ethnicity: origini, discendenza, etnic*, nativi americani, aborigen*, italoamerican*, zingar*, curdi, arabi, berberi, schiavi, rifugiati
  gender: donna, donne, uomo, uomini, femminil*, maschil*, transessual*, eunuchi
  religion: >-
    religione, religioni, ebrei, ebreo, ebrea, ebree, ebraic*, ebraismo, cristiani, cristiane*, cattolic*, ortodoss*, valdesi, geova, sacerdoti,
    presbiteri, preti, vescov*, arcivescov*, papi, cardinali, monaci, monache, suore, gesuiti, santi, sante, beati,
    sciiti, induist*, buddist*, atei, atee, convertiti, massoni
  sexuality: "*sessual*, lesbich*, lesbica, cortigiane"
  health: disabil*, ciechi, cieche, non vedenti, sordi, sorde, malati, malatt*, malate, persone con, disturb*, tumore, tossicodipendent*, alcolist*, sopravvissut*, superstiti, paralimpic*
  death: morti per, morte per, morti di, causa di morte, incidente, incidenti, giustiziat*, fucilat*, impiccat*, annegat*, vittim*, uccis*, caduti
  crime: >-
    crimin*, condann*, detenut*, prigionier*, carcerat*, imputat*, omicid*, stupr*, truffator*, falsari, ladri,
    rapinator*, briganti, banditi, ndranghet*, cosa nostra, trafficant*, corruzione, spie
  extremism: estrema destra, estrema sinistra, estremis*, brigatist*, brigate rosse, collaborazionis*, negazionis*, razzis*
harmless: romani antichi, antichi romani, imperatori romani, consoli romani, a roma, di roma, la roma, della roma, antica roma, emirati arabi
living: persone viventi, viventi
born: nato a, nato ad, nato il, nato l, nato nel, nato in, nata, nati, nate, *nascita*
died: morto, morta, morti, morì, decedut*, *morte
templates: bio, sportivo, carica pubblica
persons: persone, personalità, personaggi
people: attore, attori, attrice, attrici, scrittor*, scrittric*, calciator*, giocator*, cantanti, pittor*, politico, politici, poeti, musicist*, giornalist*, scacchist*, regista, registi
neutral: di, del, della, dello, dei, degli, delle, dell, il, lo, i, gli, uno, nel, nella, nell, ad, ed, per, secolo, legate
borne_out_by:
  stati uniti: statunitens*
definition:
  is: è un, è una, è uno
  was: è stato, è stata, fu un, fu una
  noun: first
  things: >-
    comune, città, frazione, fiume, lago, isola, monte, film, album, singolo, brano, romanzo, libro, serie, videogioco,
    gruppo, azienda, società, partito, chiesa, edificio, stazione, museo, specie, genere
