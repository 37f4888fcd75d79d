templates:
  disambiguation: [Вишезначна одредница]
  category_redirect: [Category redirect]
fallbacks: [sr-ec, sr-el]
namespaces:
  -2: [медиј, медија, medija, medij]
  -1: [посебно, специјално, specijalno, posebno]
  1: [разговор, razgovor]
  2: [корисник, сарадник, сурадник, saradnik, suradnik, korisnik]
  3: [разговор с корисником, разговор са корисником, разговор са сарадником, разговор с сарадником, разговор са
      сурадником, разговор с сурадником, razgovor sa korisnikom, razgovor sa saradnikom, razgovor s saradnikom,
    razgovor sa suradnikom, razgovor s suradnikom, razgovor s korisnikom]
  6: [датотека, фотографија, слика, fotografija, slika, datoteka]
  7: [разговор о датотеци, разговор о фотографији, разговор о слици, razgovor o fotografiji, razgovor o slici, razgovor
      o datoteci]
  8: [медијавики, medijaviki, medijawiki]
  9: [разговор о медијавикију, разговор о mediawiki-ју, razgovor o medijavikiju, razgovor o medijaviki-ju, razgovor
      o mediawiki-ju, razgovor o mediawikiju, razgovor o medijawiki-ju, razgovor o medijawikiju]
  10: [шаблон, предложак, predložak, šablon]
  11: [разговор о шаблону, разговор о предлошку, razgovor o predlošku, razgovor o šablonu]
  12: [помоћ, pomoć]
  13: [разговор о помоћи, razgovor o pomoći]
  14: [категорија, kategorija]
  15: [разговор о категорији, razgovor o kategoriji]
words:
  redirect: ['#Преусмери', '#преусмери', '#ПРЕУСМЕРИ', '#Преусмјери', '#преусмјери', '#ПРЕУСМЈЕРИ', '#redirect',
    '#Preusmeri', '#preusmeri', '#PREUSMERI', '#Preusmjeri', '#preusmjeri', '#PREUSMJERI']
  hiddencat: [__САКРИВЕНАКАТ__, __САКРИВЕНАКАТЕГОРИЈА__, __СКРИВЕНАКАТ__, __СКРИВЕНАКАТЕГОРИЈА__, __SAKRIVENAKAT__,
    __SAKRIVENAKATEGORIJA__, __SKRIVENAKAT__, __SKRIVENAKATEGORIJA__]
  defaultsort: ['ПОДРАЗУМЕВАНОСОРТИРАЊЕ:', 'ПОДРАЗУМИЈЕВАНОСОРТИРАЊЕ:', 'ПОДРАЗУМЕВАНИКЉУЧЗАСОРТИРАЊЕ:', 'ПОДРАЗУМИЈЕВАНИКЉУЧЗАСОРТИРАЊЕ:',
    'ПОДРАЗУМЕВАНОСОРТИРАЊЕКАТЕГОРИЈЕ:', 'ПОДРАЗУМИЈЕВАНОСОРТИРАЊЕКАТЕГОРИЈЕ:', 'ПОДРАЗМЕВАНОСОРТИРАЊЕКАТЕГОРИЈЕ:',
    'ПОДРАЗМИЈЕВАНОСОРТИРАЊЕКАТЕГОРИЈЕ:', 'СОРТИРАЊЕ:', 'PODRAZUMEVANOSORTIRANJE:', 'PODRAZUMIJEVANOSORTIRANJE:',
    'PODRAZUMEVANIKLJUČZASORTIRANJE:', 'PODRAZUMIJEVANIKLJUČZASORTIRANJE:', 'PODRAZUMEVANOSORTIRANJEKATEGORIJE:',
    'PODRAZUMIJEVANOSORTIRANJEKATEGORIJE:', 'PODRAZMEVANOSORTIRANJEKATEGORIJE:', 'PODRAZMIJEVANOSORTIRANJEKATEGORIJE:',
    'SORTIRANJE:']
  displaytitle: [НАСЛОВЗАПРИКАЗ, НАЗИВЗАПРИКАЗ, НАЗИВПРИКАЗА, НАЗИВ_ПРИКАЗА, NASLOVZAPRIKAZ, NAZIVZAPRIKAZ, NAZIVPRIKAZA,
    NAZIV_PRIKAZA]
  subst: ['ЗАМЕНИ:', 'ЗАМИЈЕНИ:', 'ЗАМЕНА:', 'ЗАМЈЕНА:', СУБСТ, 'ZAMENI:', 'ZAMIJENI:', 'ZAMENA:', 'ZAMJENA:', SUBST]
  safesubst: [БЕЗБЕДНАЗАМЕНА, БЕЗБЈЕДНАЗАМЈЕНА, БЕЗБЕДНА_ЗАМЕНА, БЕЗБЈЕДНА_ЗАМЈЕНА, BEZBEDNAZAMENA, BEZBJEDNAZAMJENA,
    BEZBEDNA_ZAMENA, BEZBJEDNA_ZAMJENA]
  if: [ако, ako]
  default: ['#подразумевано', '#podrazumevano']
  tag: [ознака, oznaka]
  lc: ['ЛЦ:']
  uc: ['УЦ:']
  lcfirst: ['ЛЦПРВИ:', 'LCPRVI:']
  ucfirst: ['УЦПРВИ:', 'UCPRVI:']
  ns: ['ИП:', 'IP:']
  namespace: [ИМЕНСКИПРОСТОР, ИМЕНСКИ_ПРОСТОР, IMENSKIPROSTOR, IMENSKI_PROSTOR]
  namespacenumber: [БРОЈИМЕНСКОГПРОСТОРА, BROJIMENSKOGPROSTORA]
  pagename: [НАЗИВСТРАНИЦЕ, ИМЕСТРАНИЦЕ, ИМЕ_СТРАНИЦЕ, СТРАНИЦА, NAZIVSTRANICE, IMESTRANICE, IME_STRANICE, STRANICA]
  fullpagename: [ЦЕОНАЗИВСТРАНИЦЕ, ЦИОНАЗИВСТРАНИЦЕ, ЦЕЛИНАЗИВСТРАНИЦЕ, ЦИЈЕЛИНАЗИВСТРАНИЦЕ, ПУНОИМЕСТРАНИЦЕ, ПУНОИМЕСТРАНЕ,
    ПУНО_ИМЕ_СТРАНИЦЕ, ПУНО_ИМЕ_СТРАНЕ, CEONAZIVSTRANICE, CIONAZIVSTRANICE, CELINAZIVSTRANICE, CIJELINAZIVSTRANICE,
    PUNOIMESTRANICE, PUNOIMESTRANE, PUNO_IME_STRANICE, PUNO_IME_STRANE]
  basepagename: [НАЗИВОСНОВНЕСТРАНИЦЕ, ИМЕОСНОВЕ, ИМЕ_ОСНОВЕ, NAZIVOSNOVNESTRANICE, IMEOSNOVE, IME_OSNOVE]
  subpagename: [НАЗИВПОДСТРАНИЦЕ, ИМЕПОДСТРАНИЦЕ, ИМЕПОДСТРАНЕ, ИМЕ_ПОДСТРАНИЦЕ, ИМЕ_ПОДСТРАНЕ, NAZIVPODSTRANICE,
    IMEPODSTRANICE, IMEPODSTRANE, IME_PODSTRANICE, IME_PODSTRANE]
  anchorencode: [КОДИРАЊЕСИДРА, КОДИРАЊЕВЕЗЕ, КОДИРАЊЕ_ВЕЗЕ, KODIRANJESIDRA, KODIRANJEVEZE, KODIRANJE_VEZE]
  filepath: [ПУТАЊАДОДАТОТЕКЕ, ПУТАЊАДАТОТЕКЕ, ПУТАЊА_ДАТОТЕКЕ, PUTANJADODATOTEKE, PUTANJADATOTEKE, PUTANJA_DATOTEKE]
  fullurl: ['ЦЕЛААДРЕСА:', 'ЦИЈЕЛААДРЕСА:', 'ЦЕОУРЛ:', 'ЦИОУРЛ:', 'ЦЕЛИУРЛ:', 'ЦИЈЕЛИУРЛ:', 'ЦЕОURL:', 'ЦИОURL:',
    'ЦЕЛИURL:', 'ЦИЈЕЛИURL:', 'ПУНУРЛ:', ЦЕЛААДРЕСА, ЦИЈЕЛААДРЕСА, ЦЕЛА_АДРЕСА, ЦИЈЕЛА_АДРЕСА, 'CELAADRESA:', 'CIJELAADRESA:',
    'CEOURL:', 'CIOURL:', 'CELIURL:', 'CIJELIURL:', 'PUNURL:', CELAADRESA, CIJELAADRESA, CELA_ADRESA, CIJELA_ADRESA]
  gender: ['РОД:', 'ЛИЦЕ:', 'ROD:', 'LICE:']
  grammar: ['ГРАМАТИКА:', 'GRAMATIKA:']
  int: ['ИНТ:']
  localurl: ['ЛОКАЛНААДРЕСА:', 'ЛОКАЛНИУРЛ:', 'ЛОКАЛНИURL:', 'ЛОКАЛНА_АДРЕСА:', 'LOKALNAADRESA:', 'LOKALNIURL:',
    'LOKALNA_ADRESA:']
  padleft: [ПОПУНИЛЕВО, ПОПУНИЛИЈЕВО, ПОПУНАЛЕВО, ПОПУНАЛИЈЕВО, ПОРАВНАЈЛЕВО, ПОРАВНАЈЛИЈЕВО, ПОРАВНАЈ_ЛЕВО, ПОРАВНАЈ_ЛИЈЕВО,
    ПОРАВНАЈУЛЕВО, ПОРАВНАЈ_УЛЕВО, ПОРАВНАЈУЛИЈЕВО, ПОРАВНАЈ_УЛИЈЕВО, POPUNILEVO, POPUNILIJEVO, POPUNALEVO, POPUNALIJEVO,
    PORAVNAJLEVO, PORAVNAJLIJEVO, PORAVNAJ_LEVO, PORAVNAJ_LIJEVO, PORAVNAJULEVO, PORAVNAJ_ULEVO, PORAVNAJULIJEVO,
    PORAVNAJ_ULIJEVO]
  padright: [ПОПУНИДЕСНО, ПОПУНАДЕСНО, ПОРАВНАЈДЕСНО, ПОРАВНАЈ_ДЕСНО, ПОРАВНАЈУДЕСНО, ПОРАВНАЈ_УДЕСНО, POPUNIDESNO,
    POPUNADESNO, PORAVNAJDESNO, PORAVNAJ_DESNO, PORAVNAJUDESNO, PORAVNAJ_UDESNO]
  pagesincategory: [СТРАНИЦАУКАТЕГОРИЈИ, СТРАНАУКАТЕГОРИЈИ, СТРАНИЦА_У_КАТЕГОРИЈИ, СТРАНА_У_КАТЕГОРИЈИ, STRANICAUKATEGORIJI,
    STRANAUKATEGORIJI, STRANICA_U_KATEGORIJI, STRANA_U_KATEGORIJI]
  plural: ['МНОЖИНА:', 'MNOŽINA:']
  urlencode: [КОДИРАЊЕАДРЕСЕ, КОДИРАЊЕУРЛА, КОДИРАЊЕУРЛ-А, КОДИРАЊЕURLА, КОДИРАЊЕURL-А, КОДИРАЊЕ_АДРЕСЕ, KODIRANJEADRESE,
    KODIRANJEURLA, KODIRANJEURL-A, KODIRANJE_ADRESE]
letters: ЂĐ ЈJ ЉLj ЊNj ЋĆ ЏDž АA БB ВV ГG ДD ЕE ЖŽ ЗZ ИI КK ЛL МM НN ОO ПP РR СS ТT УU ФF ХH ЦC ЧČ ШŠ аa бb вv гg
  дd еe жž зz иi кk лl мm нn оo пp рr сs тt уu фf хh цc чč шš ђđ јj љlj њnj ћć џdž
