fallbacks: [ike-cans]
namespaces:
  3: [user talk]
  7: [file talk]
  9: [mediawiki talk]
  11: [template talk]
  13: [help talk]
  15: [category talk]
letters: ᐃi ᐄii ᐅu ᐆuu ᐊa ᐋaa ᐦh ᐱpi ᐲpii ᐳpu ᐴpuu ᐸpa ᐹpaa ᑉp ᑎti ᑏtii ᑐtu ᑑtuu ᑕta ᑖtaa ᑦt ᑭki ᑮkii ᑯku ᑰkuu ᑲka
  ᑳkaa ᒃk ᒋgi ᒌgii ᒍgu ᒎguu ᒐga ᒑgaa ᒡg ᒥmi ᒦmii ᒧmu ᒨmuu ᒪma ᒫmaa ᒻm ᓂni ᓃnii ᓄnu ᓅnuu ᓇna ᓈnaa ᓐn ᓕli ᓖlii ᓗlu
  ᓘluu ᓚla ᓛlaa ᓪl ᓯsi ᓰsii ᓱsu ᓲsuu ᓴsa ᓵsaa ᔅs ᔨji ᔩjii ᔪju ᔫjuu ᔭja ᔮjaa ᔾj ᕆri ᕇrii ᕈru ᕉruu ᕋra ᕌraa ᕐr ᕕvi
  ᕖvii ᕗvu ᕘvuu ᕙva ᕚvaa ᕝv ᕿqi ᖀqii ᖁqu ᖂquu ᖃqa ᖄqaa ᖅq ᖏngi ᖐngii ᖑngu ᖒnguu ᖓnga ᖔngaa ᖕng ᖖnng ᖠɫi ᖡɫii ᖢɫu
  ᖣɫuu ᖤɫa ᖥɫaa ᖦɫ ᙱnngi ᙲnngii ᙳnngu ᙴnnguu ᙵnnga ᙶnngaa
