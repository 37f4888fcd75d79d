# A machine translation of en.yaml.

report-intro: Categorieën voor nieuwe pagina’s, voorgesteld door een programma dat van deze wiki heeft geleerd. '''Controleer elke categorie voordat je die toevoegt:''' een verkeerde categorie is erger dan geen. Een pagina blijft hier $days {{PLURAL:$days|dag|dagen}} staan, of tot de voorstellen zijn toegevoegd of afgewezen.
report-subject: Deze pagina’s staan in $category of daaronder, of worden ervoor voorgesteld.
report-class: Deze nieuwe pagina’s lijken van de soort ‘$name’ te zijn.
report-part: Deze pagina is het vervolg van $report.
report-part-empty: Deze pagina heeft op dit moment geen rijen. Zie $report.
report-parts: "Meer rijen: $parts"
report-model: Het model is van $date en streeft ernaar dat $precision van zijn voorstellen klopt.
report-model-silent: Het model is van $date. Op deze wiki is niet aan te tonen dat $precision van zijn voorstellen zou kloppen, dus doet het er geen.
report-model-unmeasured: Het model is van $date. De precisie is voor deze manier van kiezen niet gemeten.
report-acceptance: "Aanvaard: $accepted; afgewezen: $rejected; aandeel aanvaard: $rate. Onbeoordeeld verlopen: $ignored."
report-guesses-decided: "Gissingen aanvaard: $accepted; afgewezen: $rejected."
report-held-back: "Achtergehouden omdat ze steeds worden afgewezen: $categories"
report-malformed: "Regels op $page die de bot niet volledig heeft begrepen: $count"
report-help: Knoppen om met één klik te beoordelen, en plaats voor notities
report-by-hand: Om een voorstel te aanvaarden, voeg je de categorie aan de pagina toe. Om het af te wijzen, zet je een regel als $example op $rejected.
report-script: "Zet deze regel in [[Special:MyPage/common.js|je common.js]] om met één klik te aanvaarden en af te wijzen: $line"
report-controls: Categorieën die op $blocklist staan, worden nooit voorgesteld. Elke tekst op $shutoff stopt de bot.
report-notes: Schrijf in de laatste kolom, of boven of onder dit overzicht; de bot bewaart wat je schrijft.
report-empty: Er wacht niets op beoordeling.
report-nothing: "Zonder categorieën en zonder voorstel:"
report-summary: "Categorievoorstellen bijgewerkt (pagina’s: $count)"

outlook-uncategorised: Van de nieuwe pagina’s zonder categorieën krijgt $reach een voorstel, en $precision van de voorstellen wordt later toegevoegd.
outlook-uncategorised-none: Bijna geen nieuwe pagina zonder categorieën krijgt een voorstel.
outlook-categorised: Van de nieuwe pagina’s met categorieën krijgt $reach een voorstel, en $precision van de voorstellen wordt later toegevoegd.
outlook-categorised-none: Bijna geen nieuwe pagina met categorieën krijgt een voorstel.
outlook-measured: Dit is gemeten aan de geschiedenis van deze wiki.
outlook-prior: Dit zijn schattingen op grond van andere wiki’s; op deze zijn ze niet gemeten.
outlook-raised: Er zijn te veel voorstellen afgewezen, dus de bot eist nu een hogere waarschijnlijkheid.

status-updated: "Laatst bijgewerkt: $time."
status-running: De bot staat aan.
status-stopped: "'''De bot is gestopt''' en deze pagina wordt niet bijgewerkt, omdat er tekst op $shutoff staat. Maak die pagina leeg om de bot weer te starten: elke opmerking die er blijft staan, houdt hem tegen."
status-perhaps-stopped: Er staat tekst op $shutoff. Tenzij dat alleen verborgen commentaar of het woord <code>run</code> is, '''is de bot gestopt'''. Maak die pagina leeg om hem weer te starten.

column-page: Pagina
column-date: Datum
column-categories: Staat&nbsp;al&nbsp;in
column-suggestions: Voorgesteld
column-class: Overeenkomst
column-notes: Notities
no-categories: geen&nbsp;categorieën
more-categories: nog $count
guesses: "Slechts gissingen:"
percent: $number%
comma: ", "
semicolon: "; "

reason-similar: lijkt op $items
reason-linked: verwijst naar $items
reason-name: "overeenkomende woorden: $items"
reason-beside: gaat vaak samen met $items
reason-frequent: heeft $items {{PLURAL:$items|pagina|pagina’s}}
reason-class: van de soort $items
reason-unlike: "vergelijkbare pagina’s staan er niet in: $items"
reason-elsewhere: vergelijkbare pagina’s staan in $items
reason-apart: geen andere pagina erin staat in $items
reason-below: "staat al in een ondercategorie: $items"

list-kept: $page is niet volledig te lezen, dus de laatst gelezen lijst blijft gelden. $cause
list-deleted: De pagina is verwijderd. Maak haar opnieuw aan, desnoods leeg, om de lijst te wijzigen.
list-redirect: Ze verwijst door naar een pagina die niet de lijst kan zijn.
list-unclosed-comment: Er staat commentaar op dat niet met <code>--&gt;</code> is afgesloten.
list-too-long: Ze heeft te veel regels of jokertekens, of een te lange regel.
line-no-category: Geen categorie heeft deze naam.
line-no-page: Die pagina bestaat niet.
line-everything: Dit zou elke categorie blokkeren.
line-unclear: De betekenis is niet duidelijk.
line-right-form: "De juiste vorm is: $form"

help-summary: Uitleg bij de pagina’s die de bot besturen
help-shutoff: Elke tekst op deze pagina stopt de bot vóór zijn volgende bewerking, en $report meldt dat dan. '''Maak de pagina leeg om de bot weer te starten.''' Ook een opmerking als ‘Opgelost’ houdt hem tegen; zet die dus in de samenvatting.
help-blocklist: Categorieën op deze pagina worden op $report nooit voorgesteld. Schrijf er één per regel. Het overzicht noemt elke regel die de bot niet kan lezen.
help-rejected: "Elke regel op deze pagina wijst een voorstel van $report af: eerst de pagina, dan de categorieën. Haal de regel binnen $days {{PLURAL:$days|dag|dagen}} weg om een afwijzing in te trekken. Oudere regels kunnen worden gearchiveerd; de bot onthoudt ze."
help-stop: stopt de bot en vertelt de beheerder ervan waarom.
help-block-category: blokkeert deze categorie.
help-block-wildcard: blokkeert elke passende categorie; het tweede sterretje staat voor willekeurige tekst.
help-block-tree: blokkeert de categorie en alles daaronder.
help-reject: wijst deze categorie voor deze pagina af.
example-page: Pagina
example-category: Naam
example-stop: Verkeerde voorstellen over personen.

audit-intro: Pagina’s waarvan de categorieën misschien niet kloppen, gevonden door een programma dat van deze wiki heeft geleerd. '''Controleer elke pagina voordat je die wijzigt.''' De waarschijnlijkste staan bovenaan. Een rij verdwijnt als de pagina is verbeterd of de voorstellen zijn afgewezen.
audit-by-hand: Om een voorstel te aanvaarden, bewerk je de pagina. Om het af te wijzen, zet je een regel als $example op $rejected. Noem de toe te voegen categorie of, als die er niet is, de te verwijderen categorie.
audit-model: Het model is van $date. Elke rij is getoetst aan de huidige versie van de pagina.
audit-incomplete: De bot heeft nog niet alle pagina’s bekeken.
audit-summary: "Categoriecontrole bijgewerkt (pagina’s: $count)"
audit-missing: $add toevoegen
audit-misfiled: $remove verwijderen
audit-too-general: $remove vervangen door $add
audit-redundant: $remove als overbodig verwijderen
audit-last-category: De pagina zou geen categorieën overhouden.

talk-heading: Voorgestelde categorieën
talk-intro: "Een programma stelt deze categorieën voor deze pagina voor. Controleer elke categorie voordat je die toevoegt:"
talk-footer: Op $report staan meer voorstellen, en hoe je er een afwijst.
talk-summary: Categorieën voorgesteld
