# Danish
sensitive:
  ethnicity: afstamning, oprindelse, oprindelige folk, sigøjner*, kurdere, grønlændere, slaver, flygtning*
  gender: kvinde*, mænd, mandlig*, transkønn*
  religion: jøde*, jødisk*, kristne, katolikker, *præster, paver, munke, nonner, helgener, frimurere
  sexuality: bøsser, prostituerede
  health: døve, *sygdom*, kræft, misbrugere
  death: dødsårsag*, døde af, selvmord*, henrette*, *ulykke*, drukne*, ofre, *sofrene, dræbt*
  crime: "*forbryde*, *dømte, fanger, *sfanger, *mordere, myrde*, voldtægt*, bedragere, svindlere, røvere, tyve"
  extremism: højreekstrem*, venstreekstrem*, landssviger*
living: nulevende personer, levende personer, nulevende
born: født, fødte, fødsel*, fødsler
died: død, døde, afdød*, dødsfald
people: "*spiller, *spillere, *forfatter*, *sanger, *sangere, *malere, *kunstner*"
neutral: af, fra, og, ved, til, et, århundrede
definition:
  is: er en, er et
  was: var en, var et
  noun: last
  ends: i, af, fra, på, ved, for, med, som, der
  things: "*by, *kommune, sogn, ø, sø, *film, *album, bog, *serie, *virksomhed, *klub, *parti, *kirke, *art"
