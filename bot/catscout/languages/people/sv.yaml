# Swedish
sensitive:
  ethnicity: härkomst, ursprung*, ättling*, etnisk*, urfolk*, samer, samisk*, romer, romsk*, kurder, kurdisk*, assyrier, sverigefinn*, tornedaling*, slavar, flykting*
  gender: kvinn*, manlig*, ickebinär*, icke binär*
  religion: >-
    judar, judisk*, judendom*, kristna, kristen*, katolik*, katolsk*, pingst*, frikyrk*, *präster, *biskop*, påvar,
    kardinaler, munkar, nunnor, helgon, martyrer, shiamuslim*, hinduer, ateist*, frimurare
  sexuality: >-
    hbt*, bögar, lesbisk*, prostituerad*, porrskådespelare
  health: "*funktionsneds*, funktionshind*, blinda, döva, *sjukdom*, personer med, missbrukare, överlevande"
  death: dödsorsak*, avlidna i cancer, avlidna av, döda av, personer som dött, *självmord*, avrättad*, *olyck*, drunkn*, offer, *soffer, mordoffer, stupade
  crime: "*brott, *brottsling*, *brytare, *dömda, dömd, *fångar, *mördare, mördad*, våldtäkt*, bedragare, *rånare, tjuvar, smugglare, spioner, dopning*"
  extremism: högerextrem*, vänsterextrem*, nynazis*, nationalsocialis*, rasist*, förintelseförnek*
harmless: idrottsbrottare
living: levande personer
born: född, födda, föddes, födelse*
died: död, döda, dog den, dog i, avliden, avlidna, avled, döds*
persons: personer, personligheter
people: "*spelare, *författare, *sångare, *sångerska, *målare, *konstnär*, *tonsättare, *forskare, *idrottare, skådespelerska"
neutral: av, från, och, vid, på, för, ett, inom, under, talet, tal, talets
borne_out_by:
  sverige, sveriges: svensk*
definition:
  is: är en, är ett
  was: var en, var ett
  noun: last
  ends: i, av, från, på, vid, för, med, som
  things: "*kommun, stad, *ort, by, socken, sjö, ö, *film, *album, låt, roman, bok, *serie, *spel, *grupp, *företag, *klubb, *parti, *kyrka, *byggnad, *art, släkte"
