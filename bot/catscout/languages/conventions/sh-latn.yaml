fallbacks: [sh, sh-cyrl, bs, sr-el, hr]
namespaces:
  -2: [mediji, medija]
  -1: [posebno, specijalno]
  1: [razgovor]
  2: [korisnik, saradnik, suradnik, korisnica]
  3: [razgovor s korisnikom, razgovor sa korisnikom, разговор са корисником, razgovor sa saradnikom, razgovor s
      saradnikom, razgovor sa suradnikom, razgovor s suradnikom, razgovor s korisnicom]
  6: [datoteka, slika, fotografija]
  7: [razgovor o datoteci, razgovor o fotografiji, razgovor o slici]
  8: [медијавики, medijaviki, medijawiki]
  9: [razgovor o mediawikiju, mediawiki razgovor, медијавики разговор, razgovor o medijavikiju, razgovor o medijaviki-ju,
    razgovor o mediawiki-ju, razgovor o medijawiki-ju, razgovor o medijawikiju]
  10: [šablon, predložak]
  11: [razgovor o šablonu, razgovor o predlošku]
  12: [pomoć]
  13: [razgovor o pomoći]
  14: [kategorija]
  15: [razgovor o kategoriji]
words:
  redirect: ['#PREUSMJERI', '#PREUSMERI', '#Preusmeri', '#preusmeri', '#Preusmjeri', '#preusmjeri', '#redirect']
  hiddencat: [__SAKRIVENAKATEGORIJA__, __SKRIVENAKAT__, __SAKRIVENAKAT__, __SKRIVENAKATEGORIJA__]
  defaultsort: ['PODRAZUMEVANOSORTIRANJE:', 'PODRAZUMIJEVANOSORTIRANJE:', 'PODRAZUMEVANIKLJUČZASORTIRANJE:', 'PODRAZUMIJEVANIKLJUČZASORTIRANJE:',
    'PODRAZUMEVANOSORTIRANJEKATEGORIJE:', 'PODRAZUMIJEVANOSORTIRANJEKATEGORIJE:', 'PODRAZMEVANOSORTIRANJEKATEGORIJE:',
    'PODRAZMIJEVANOSORTIRANJEKATEGORIJE:', 'SORTIRANJE:', 'GLAVNIRASPORED:']
  displaytitle: [NASLOVZAPRIKAZ, POKAŽINASLOV, POKAZINASLOV, NAZIVZAPRIKAZ, NAZIVPRIKAZA, NAZIV_PRIKAZA]
  subst: ['ZAMJENI:', 'ZAMENI:', 'ZAMJENA:', 'ZAMIJENI:', 'ZAMENA:', SUBST]
  safesubst: [BEZBEDNAZAMENA, BEZBJEDNAZAMJENA, BEZBEDNA_ZAMENA, BEZBJEDNA_ZAMJENA]
  if: [ako]
  default: ['#podrazumevano']
  tag: [oznaka]
  lc: ['MS:']
  uc: ['VS:']
  lcfirst: ['LCPRVI:', 'MSPRVO:']
  ucfirst: ['UCPRVI:', 'VSPRVO:']
  ns: ['IP:', 'IMP:']
  namespace: [IMENSKIPROSTOR, IMENSKI_PROSTOR]
  namespacenumber: [BROJIMENSKOGPROSTORA]
  pagename: [STRANICA, IMESTRANICE, NAZIVSTRANICE, IME_STRANICE]
  fullpagename: [PUNOIMESTRANE, PUNOIMESTRANICE, CEONAZIVSTRANICE, CIONAZIVSTRANICE, CELINAZIVSTRANICE, CIJELINAZIVSTRANICE,
    PUNO_IME_STRANICE, PUNO_IME_STRANE]
  basepagename: [IMEBAZNESTRANICE, NAZIVOSNOVNESTRANICE, IMEOSNOVE, IME_OSNOVE, IMEOSNOVNESTRANICE]
  subpagename: [IMEPODSTRANICE, NAZIVPODSTRANICE, IMEPODSTRANE, IME_PODSTRANICE, IME_PODSTRANE]
  anchorencode: [KODIRANJESIDRA, KODIRANJEVEZE, KODIRANJE_VEZE, SIDROKODIRANJE]
  filepath: ['PUTANJADODATOTEKE:', 'STAZADATOTEKE:', PUTANJADODATOTEKE, PUTANJADATOTEKE, PUTANJA_DATOTEKE, 'PUTANJADATOTEKE:']
  formatnum: [NUMERIČKIFORMAT, NUMERICKIFORMAT, OBLIKBROJA]
  fullurl: ['PUNIURL:', 'PUNURL:', 'CELAADRESA:', 'CIJELAADRESA:', 'CEOURL:', 'CIOURL:', 'CELIURL:', 'CIJELIURL:',
    CELAADRESA, CIJELAADRESA, CELA_ADRESA, CIJELA_ADRESA]
  gender: ['SPOL:', 'POL:', 'ROD:', 'LICE:']
  grammar: ['GRAMATIKA:']
  localurl: ['LOKALNIURL:', 'LOKALNAADRESA:', 'LOKALNA_ADRESA:', 'MJESNIURL:']
  padleft: [RAZMAKLIJEVO, JASTUKLIJEVO, POPUNILEVO, POPUNILIJEVO, POPUNALEVO, POPUNALIJEVO, PORAVNAJLEVO, PORAVNAJLIJEVO,
    PORAVNAJ_LEVO, PORAVNAJ_LIJEVO, PORAVNAJULEVO, PORAVNAJ_ULEVO, PORAVNAJULIJEVO, PORAVNAJ_ULIJEVO, POSTAVALIJEVO]
  padright: [RAZMAKDESNO, JASTUKDESNO, POPUNIDESNO, POPUNADESNO, PORAVNAJDESNO, PORAVNAJ_DESNO, PORAVNAJUDESNO,
    PORAVNAJ_UDESNO, POSTAVADESNO]
  pagesincategory: [STRANICEUKATEGORIJI, STRANICEUKAT, STRANICAUKATEGORIJI, STRANAUKATEGORIJI, STRANICA_U_KATEGORIJI,
    STRANA_U_KATEGORIJI, STRANICEPOKATEGORIJI]
  plural: ['MNOŽINA:']
  urlencode: [DEKODIRAJADRESU, KODIRANJEADRESE, KODIRANJEURLA, KODIRANJEURL-A, KODIRANJE_ADRESE, 'URLKODIRANJE:']
