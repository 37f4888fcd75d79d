fallbacks: [crh-latn]
namespaces:
  -2: [медиа]
  -1: [mahsus, махсус]
  1: [muzakere, музакере]
  2: [qullanıcı, къулланыджы]
  3: [qullanıcı muzakeresi, къулланыджы музакереси]
  6: [fayl, ресим, resim, файл]
  7: [fayl muzakeresi, ресим музакереси, resim muzakeresi, файл музакереси]
  8: [mediaviki, медиавики]
  9: [mediaviki muzakeresi, медиавики музакереси]
  10: [şablon, шаблон]
  11: [şablon muzakeresi, шаблон музакереси]
  12: [yardım, ярдым]
  13: [yardım muzakeresi, разговор о помоћи, ярдым музакереси]
  14: [kategoriya, категория]
  15: [kategoriya muzakeresi, категория музакереси]
letters: ЁYo АA БB ВV ГG ДD ЕE ЖJ ЗZ Иİ ЙY КK ЛL МM НN ОO ПP РR СS ТT УU ФF ХH ЦTs ЧÇ ШŞ ЩŞç Ъ ЫI Ь ЭE ЮYu ЯYa аa
  бb вv гg дd еye жj зz иi йy кk лl мm нn оo пp рr сs тt уu фf хh цts чç шş щşç ъ ыı ь эe юyu яya ёyo
