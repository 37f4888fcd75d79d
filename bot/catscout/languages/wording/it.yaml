# A machine translation of en.yaml.

report-intro: Categorie per le nuove pagine, suggerite da un programma che ha imparato da questo wiki. '''Controlla ciascuna prima di aggiungerla:''' una categoria sbagliata è peggio di nessuna. Una pagina resta qui $days {{PLURAL:$days|giorno|giorni}}, o finché i suoi suggerimenti non sono aggiunti o rifiutati.
report-subject: Queste pagine sono in $category o nelle sue sottocategorie, oppure vi sono suggerite.
report-class: Queste nuove pagine sembrano del tipo «$name».
report-part: Questa pagina è il seguito di $report.
report-part-empty: Al momento questa pagina non ha righe. Vedi $report.
report-parts: "Altre righe: $parts"
report-model: "Data del modello: $date. Quota di suggerimenti corretti a cui mira: $precision."
report-model-silent: "Data del modello: $date. Questo wiki non basta a dimostrare una precisione pari a $precision, perciò il modello non dà suggerimenti."
report-model-unmeasured: "Data del modello: $date. La sua precisione non è stata misurata per questo modo di scegliere i suggerimenti."
report-acceptance: "Suggerimenti accettati: $accepted; rifiutati: $rejected; tasso di accettazione: $rate. Scaduti senza revisione: $ignored."
report-guesses-decided: "Ipotesi accettate: $accepted; rifiutate: $rejected."
report-held-back: "Sospese perché rifiutate ripetutamente: $categories"
report-malformed: "Righe di $page che il bot non ha compreso del tutto: $count"
report-help: Come avere i pulsanti da un clic e dove lasciare note
report-by-hand: Per accettare un suggerimento, aggiungi la categoria alla pagina. Per rifiutarlo, aggiungi una riga come $example a $rejected.
report-script: "Per accettare e rifiutare con un clic, inserisci questa riga nel [[Special:MyPage/common.js|tuo common.js]]: $line"
report-controls: Le categorie elencate in $blocklist non sono mai suggerite. Qualsiasi testo in $shutoff ferma il bot.
report-notes: Scrivi nell’ultima colonna, oppure sopra o sotto questo rapporto; il bot conserva ciò che scrivi.
report-empty: Non c’è nulla in attesa di revisione.
report-nothing: "Senza categorie e senza suggerimenti:"
report-summary: "Aggiorno i suggerimenti di categorie (pagine: $count)"

outlook-uncategorised: "Nuove pagine senza categorie: $reach di pagine che ricevono un suggerimento, $precision di suggerimenti poi aggiunti dagli utenti."
outlook-uncategorised-none: Quasi nessuna nuova pagina senza categorie riceve suggerimenti.
outlook-categorised: "Nuove pagine con categorie: $reach di pagine che ricevono un suggerimento, $precision di suggerimenti poi aggiunti dagli utenti."
outlook-categorised-none: Quasi nessuna nuova pagina con categorie riceve suggerimenti.
outlook-measured: Questi valori sono stati misurati sulla cronologia di questo wiki.
outlook-prior: Sono stime basate su altri wiki, non misurate su questo.
outlook-raised: Sono stati rifiutati troppi suggerimenti, perciò ora il bot richiede una probabilità più alta.

status-updated: "Ultimo aggiornamento: $time."
status-running: Il bot è attivo.
status-stopped: "'''Il bot è fermo''' e questa pagina non viene aggiornata, perché c’è del testo in $shutoff. Per riavviarlo, svuota quella pagina: qualsiasi nota lasciata lì lo tiene fermo."
status-perhaps-stopped: C’è del testo in $shutoff. A meno che non sia solo un commento o la parola <code>run</code>, '''il bot è fermo'''. Per riavviarlo, svuota quella pagina.

column-page: Pagina
column-date: Data
column-categories: Già&nbsp;in
column-suggestions: Suggerimenti
column-class: Corrispondenza
column-notes: Note
no-categories: nessuna&nbsp;categoria
more-categories: $count in più
guesses: "Solo ipotesi:"
percent: $number%
comma: ", "
semicolon: "; "

reason-similar: simile a $items
reason-linked: rimanda a $items
reason-name: "parole in comune: $items"
reason-beside: spesso insieme a $items
reason-frequent: ha $items {{PLURAL:$items|pagina|pagine}}
reason-class: del tipo $items
reason-unlike: "pagine simili non ne fanno parte: $items"
reason-elsewhere: le pagine simili sono in $items
reason-apart: nessun’altra sua pagina è in $items
reason-below: "già in una sottocategoria: $items"

list-kept: $page non può essere letta per intero, perciò resta in vigore l’ultimo elenco letto. $cause
list-deleted: È stata cancellata. Ricreala, anche vuota, per modificare l’elenco.
list-redirect: Reindirizza a una pagina che non può essere l’elenco.
list-unclosed-comment: Contiene un commento non chiuso con <code>--&gt;</code>.
list-too-long: Ha troppe righe o troppi caratteri jolly, oppure una riga troppo lunga.
line-no-category: Nessuna categoria ha questo nome.
line-no-page: Questa pagina non esiste.
line-everything: Bloccherebbe tutte le categorie.
line-unclear: Il significato non è chiaro.
line-right-form: "La forma corretta è: $form"

help-summary: Spiego le pagine che controllano il bot
help-shutoff: "Qualsiasi testo in questa pagina ferma il bot prima della sua prossima modifica, e $report lo segnala. '''Per riavviare il bot, svuota la pagina.''' Una nota come «Risolto» lo tiene fermo: scrivila nell’oggetto della modifica."
help-blocklist: Le categorie elencate in questa pagina non sono mai suggerite in $report. Scrivine una per riga. Il rapporto segnala le righe che il bot non riesce a leggere.
help-rejected: "Ogni riga di questa pagina rifiuta un suggerimento di $report: prima la pagina, poi le categorie. Per ritirare un rifiuto, togli la sua riga entro $days {{PLURAL:$days|giorno|giorni}}. Le righe più vecchie si possono archiviare; il bot le ricorda."
help-stop: ferma il bot e ne spiega il motivo al manovratore.
help-block-category: blocca questa categoria.
help-block-wildcard: blocca tutte le categorie corrispondenti; il secondo asterisco sta per qualsiasi testo.
help-block-tree: blocca la categoria e tutte le sue sottocategorie.
help-reject: rifiuta questa categoria per questa pagina.
example-page: Pagina
example-category: Nome
example-stop: Suggerimenti errati su persone.

audit-intro: Pagine le cui categorie sono forse da correggere, trovate da un programma che ha imparato da questo wiki. '''Controlla ciascuna prima di modificarla.''' Le più probabili sono in cima. Una riga scompare quando la pagina è corretta o i suoi suggerimenti sono rifiutati.
audit-by-hand: Per accettare un suggerimento, modifica la pagina. Per rifiutarlo, aggiungi una riga come $example a $rejected. Indica la categoria da aggiungere o, se non c’è, quella da togliere.
audit-model: "Data del modello: $date. Ogni riga è stata verificata sulla versione attuale della pagina."
audit-incomplete: Il bot non ha ancora esaminato tutte le pagine.
audit-summary: "Aggiorno la verifica delle categorie (pagine: $count)"
audit-missing: Aggiungi $add
audit-misfiled: Togli $remove
audit-too-general: Sostituisci $remove con $add
audit-redundant: Togli $remove, ridondante
audit-last-category: La pagina resterebbe senza categorie.

talk-heading: Categorie suggerite
talk-intro: "Un programma suggerisce queste categorie per questa pagina. Controlla ciascuna prima di aggiungerla:"
talk-footer: In $report trovi altri suggerimenti e come rifiutarne uno.
talk-summary: Suggerisco categorie
