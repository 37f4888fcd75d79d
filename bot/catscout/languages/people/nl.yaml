# Dutch
sensitive:
  ethnicity: afkomst, komaf, afstamming, etni*, inheems*, indiaan*, afro amerikaan*, zwarte, koerd*, arabier*, molukk*, moluks*, slaaf, slaven, vluchteling*
  gender: vrouw*, mannen*, mannelijk*, non binair*, intersekse*
  religion: >-
    religie*, godsdienst*, jood*, joden*, rabbijn*, christelijk*, gereformeerd*, hervormd*, *geestelijke*, predikant*,
    dominee*, *bisschop*, paus, pausen, kardinaal, monnik*, missionaris*, zendeling*, martela*, moslim*, soenni*, sjiit*,
    hindoe*, boeddhis*, bekeer*, vrijmetsela*,
    jehova*
  sexuality: "*seksue*, *seksualiteit, lhbt*, holebi*, homo, homos, homoactivis*"
  health: "*handicap*, doof, dove, doven, *ziekte*, kanker, *stoornis*, verslaafd*, overlevende*"
  death: doodsoorzaak, overleden aan, overleden door, *zelfmoord*, zelfdoding, *slachtoffer*, *ongeval*, verdronken, geëxecuteerd*, terechtgesteld*, gefusilleerd*, gesneuveld*
  crime: "*crimineel*, *misdad*, misdaad*, misdrijf, *veroordeeld*, *gevangene*, gedetineerd*, verdachte*, *moord*, verkracht*, *delinquent*, oplichter*, dief, dieven, overvaller*, ontvoerder*, smokkelaar*, drugs*, maffia*"
  extremism: >-
    extreemrechts*, extreem rechts*, extreemlinks*, nsb, nationaalsocialis*, nationaal socialis*, collaborat*,
    holocaustontkenn*, hofstadgroep, syriëganger*
harmless: zwarte zee
living: levende personen, levend persoon
born: geboorte*
died: overleden, overlijden*, gestorven, stierf, overleed, sterf*
persons: persoon, mensen
people: "*schrijver*, *schrijfster*, *schilder, *schilders, *voetballer*, *speler, *spelers, *zanger*, politicus, *wielrenner*, muzikant*, *kunstenaar*, *componist*, schaker*, hoogleraar, burgemeester*"
neutral: het, een, van, uit, te, op, voor, bij, naar, eeuw, eeuws, eeuwse
borne_out_by:
  verenigde staten: amerikaans*
  frankrijk: frans, franse
  belgisch: vlaams*
definition:
  is: is een
  was: was een
  noun: last
  ends: in, van, uit, op, aan, bij, voor, met, die, dat
  things: >-
    *gemeente, plaats, *stad, *dorp, rivier, eiland, *film, *album, lied, boek, *serie, *spel, band, *bedrijf, *club,
    *partij, *kerk, *gebouw, *station, *museum, *schip, *soort, geslacht, kever, vlinder
