# Norwegian
sensitive:
  ethnicity: opphav, avstamning, opprinnelse, kvener, sigøyner*, romanifolk*, flyktning*
  gender: kvinne*, menn, mannlig*
  religion: "*prester, munker, konvertitter"
  sexuality: homofil*, bifil*, skeive, prostituerte
  health: funksjonshem*, *sykdom*, kreft, overlevende
  death: dødsårsak*, døde av, drept av, drepte, omkom*
  crime: "*forbryte*, straffedømt*, *domfelt*, drapsm*, voldtekt*, ranere, tyver"
  extremism: høyreekstrem*, landssvik*, nasjonal samling, ns medlemmer, frontkjemper*
living: nålevende personer, nålevende
born: fødd, fødde
died: avdød*, dødsfall
neutral: frå, hos, århundre
