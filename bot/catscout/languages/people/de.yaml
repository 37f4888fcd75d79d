# German
sensitive:
  ethnicity: >-
    *abstammung, *stämmig*, herkunft, ethni*, volksgruppe*, *minderheit*, indigen*, indianer*, ureinwohner*,
    afroamerikan*, afrodeutsch*, schwarze, schwarzer, zigeuner*, sinto, sintiza, jenische*, sorbe, sorben, sorbisch*,
    kurde, kurden, kurdisch*, araber, same (volk), samisch*, uigur*, tatar*, baske, basken, jesid*, *sklave*, flüchtling*
  gender: frau, frauen*, mann, männer*, weiblich*, männlich*, transperson*, transfrau*, transmann, nichtbinär*, *geschlecht, *geschlechtlich*, eunuch, kastrat*
  religion: >-
    *religion*, religiös*, jude, juden*, jüdin*, jüdisch*, rabbiner*, christ, christen, christentum*, christin, christlich*,
    *katholi*, evangelisch*, evangelikal*, lutherisch*, reformiert*, freikirch*, pfingstler, quäker*, zeuge jehovas,
    *geistliche*, *priester*, *pfarrer*, *bischof, *bischöfe, papst, päpste, kardinal, kardinäle, mönch*, nonne, nonnen,
    ordensgeistl*, ordensschwester*, ordensbruder*, missionar*, heilige, heiliger, märtyrer*, moslem*, sunnit*, schiit*, imam, hinduis*, konvertit*,
    konfession*, agnostiker*, sekte*, freimaurer*
  sexuality: "*sexuell*, *sexualität, schwul*, lesbe*, lesbisch*, lsbt*, prostituiert*, kurtisane*, mätresse*"
  health: >-
    *behinder*, blinde*, *gehörlos*, taub, taube, *krank*, *patient, patienten, krebs*, demenz*, depressi*, *süchtig*,
    alkoholiker*, *infiziert*, kleinwüchsig*, rollstuhl*, *überlebende*,
    syndrom, trisomie
  death: >-
    todesursache*, todesart, *opfer, *opfern, suizid*, selbstmord*, selbstmörder*, *hingerichtet*, hinrichtung*,
    ertrunken*, gestorben an, gestorben durch, tod durch, *unfall*, drogentote*, gefallene*, getötet*, verstorben an
  crime: >-
    *kriminell*, *kriminalität, *verbrech*, *täter, *täterin*, straftat*, *verurteilt*, angeklagt*, *häftling*,
    *gefangene*, inhaftiert*, *mörder*, mord, morde, mordfall*, ermordet*, totschlag*, vergewaltig*, *missbrauch*,
    pädophil*, *betrüger*, betrug*, hochstapler*, *fälscher*, *dieb, diebe, *räuber*, einbrecher*, entführer*,
    brandstifter*, schmuggler*, drogenhändler*, mobster, korrupt*, steuerhinterzieh*, spion, spione, *verräter*, doping*
  extremism: >-
    *terroris*, *extremis*, rechtsextrem*, linksextrem*, rechtsradikal*, nationalsozialis*, sa mitglied, *faschis*,
    kollaborateur*, rassis*, holocaustleugn*, reichsbürger*, dschihad*, rote armee fraktion, staatssicherheit,
    verschwörungs*,
    rote armee fraktion, roten armee fraktion, raf mitglied*, bewegung 2 juni, revolutionäre zellen, revolutionären
    zellen, nsu, wehrsportgruppe*
harmless: krankenhaus, krankenpfleger, krankenschwester
living: lebende person, lebende personen
born: geboren, geborene, geborener, geb, geburt*
died: gestorben, verstorben*, starb, gest, sterbe*, todes*
templates: personendaten, personenleiste
persons: person, personen, persönlichkeit, persönlichkeiten, biografie, biographie
people: >-
  *spieler, *spielerin, *politiker*, *schriftsteller*, *sänger*, *maler, *malerin, *musiker*, *komponist*, *sportler*,
  *wissenschaftler*, *historiker*, *künstler*, *unternehmer*, *regisseur*, *lehrer*, autor, autorin, dichter*, philosoph,
  physiker*, chemiker*, mathematiker*, jurist*, arzt, ärztin, architekt, architektin, bildhauer*
neutral: der, die, das, des, dem, den, ein, eine, einer, von, vom, aus, im, am, an, bei, für, und, nach, zu, zur, zum, jahrhundert, er
borne_out_by:
  vereinigte staaten, us amerikaner: amerikan*, usa
  vereinigtes königreich, brite: britisch*, großbritannien, england, englisch*
  frankreich, franzose: frankreich, französisch*
  polen, pole: polnisch*
  russland, russe: russisch*
  autor, literatur: "*schriftsteller*, dichter*"
  hochschullehrer: professor*
definition:
  is: ist ein, ist eine, ist der, ist die, ist das
  was: war ein, war eine
  capitalised: true
  ends: in, im, am, an, auf, aus, bei, von, vom, mit, für, der, des, die, das
  noun: last
  things: >-
    *gemeinde, *stadt, *dorf, ort, ortsteil, stadtteil, *kreis, *fluss, *berg, see, insel, *film, *album, lied, roman,
    buch, *serie, *spiel, band, *unternehmen, *verein, *partei, *kirche, *gebäude, burg, schloss, *bahnhof, *straße,
    *schule, *museum, *schiff, art, *gattung, familie, pflanzenart, *zeitschrift, *zeitung
