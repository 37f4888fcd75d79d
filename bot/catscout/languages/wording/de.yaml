# A machine translation of en.yaml.

report-intro: Kategorien für neue Seiten, vorgeschlagen von einem Programm, das aus diesem Wiki gelernt hat. '''Bitte prüfe jede, bevor du sie einträgst:''' Eine falsche Kategorie ist schlechter als keine. Eine Seite bleibt $days {{PLURAL:$days|Tag|Tage}} hier oder bis ihre Vorschläge eingetragen oder abgelehnt sind.
report-subject: Diese Seiten stehen in $category oder darunter oder sind dafür vorgeschlagen.
report-class: Diese neuen Seiten gehören vermutlich zur Art „$name“.
report-part: Diese Seite setzt $report fort.
report-part-empty: Diese Seite hat zurzeit keine Zeilen. Siehe $report.
report-parts: "Weitere Zeilen: $parts"
report-model: Das Modell stammt vom $date und soll mit $precision seiner Vorschläge richtig liegen.
report-model-silent: Das Modell stammt vom $date. In diesem Wiki lässt sich nicht belegen, dass $precision seiner Vorschläge richtig wären; daher macht es keine.
report-model-unmeasured: Das Modell stammt vom $date. Für diese Art der Auswahl wurde seine Genauigkeit nicht gemessen.
report-acceptance: "Angenommen: $accepted, abgelehnt: $rejected, Annahmequote: $rate. Ungeprüft verfallen: $ignored."
report-guesses-decided: Von den Vermutungen wurden $accepted angenommen und $rejected abgelehnt.
report-held-back: "Zurückgehalten, weil sie immer wieder abgelehnt werden: $categories"
report-malformed: "Zeilen auf $page, die der Bot nicht ganz verstanden hat: $count"
report-help: Knöpfe für die Prüfung mit einem Klick, und Platz für Notizen
report-by-hand: Zum Annehmen trägst du die Kategorie in die Seite ein. Zum Ablehnen schreibst du eine Zeile wie $example auf $rejected.
report-script: "Knöpfe, die mit einem Klick annehmen und ablehnen, bekommst du mit dieser Zeile in [[Special:MyPage/common.js|deiner common.js]]: $line"
report-controls: Kategorien, die auf $blocklist stehen, werden nie vorgeschlagen. Jeder Text auf $shutoff hält den Bot an.
report-notes: Schreibe in die letzte Spalte oder über oder unter diesen Bericht; der Bot bewahrt, was du schreibst.
report-empty: Nichts wartet auf Prüfung.
report-nothing: "Ohne Kategorien und ohne Vorschlag:"
report-summary: "Kategorievorschläge aktualisiert (Seiten: $count)"

outlook-uncategorised: Von den neuen Seiten ohne Kategorien erhalten $reach einen Vorschlag; $precision der Vorschläge werden später eingetragen.
outlook-uncategorised-none: Kaum eine neue Seite ohne Kategorien erhält einen Vorschlag.
outlook-categorised: Von den neuen Seiten mit Kategorien erhalten $reach einen Vorschlag; $precision der Vorschläge werden später eingetragen.
outlook-categorised-none: Kaum eine neue Seite mit Kategorien erhält einen Vorschlag.
outlook-measured: Das wurde an der Versionsgeschichte dieses Wikis gemessen.
outlook-prior: Das sind Schätzungen, die auf anderen Wikis beruhen; in diesem wurden sie nicht gemessen.
outlook-raised: Weil zu viele Vorschläge abgelehnt wurden, verlangt der Bot jetzt eine höhere Wahrscheinlichkeit.

status-updated: "Zuletzt aktualisiert: $time."
status-running: Der Bot ist eingeschaltet.
status-stopped: "'''Der Bot ist angehalten''', und diese Seite wird nicht aktualisiert, weil auf $shutoff Text steht. Leere jene Seite, um den Bot wieder zu starten: Jede Bemerkung dort hält ihn weiter an."
status-perhaps-stopped: Auf $shutoff steht Text. Wenn das nicht nur ein Kommentar oder das Wort <code>run</code> ist, '''ist der Bot angehalten'''. Leere jene Seite, um ihn wieder zu starten.

column-page: Seite
column-date: Datum
column-categories: Vorhanden
column-suggestions: Vorschläge
column-class: Passt zu
column-notes: Notizen
no-categories: keine Kategorien
more-categories: $count weitere
guesses: "Nur Vermutungen:"
percent: $number&nbsp;%
comma: ", "
semicolon: "; "

reason-similar: ähnelt $items
reason-linked: verlinkt $items
reason-name: "passende Wörter: $items"
reason-beside: oft zusammen mit $items
reason-frequent: hat $items {{PLURAL:$items|Eintrag|Einträge}}
reason-class: von der Art $items
reason-unlike: "ähnliche Seiten stehen nicht darin: $items"
reason-elsewhere: ähnliche Seiten stehen in $items
reason-apart: kein anderer Eintrag steht in $items
reason-below: "schon in einer Unterkategorie: $items"

list-kept: $page lässt sich nicht vollständig lesen; daher gilt die zuletzt gelesene Liste weiter. $cause
list-deleted: Die Seite wurde gelöscht. Lege sie wieder an, auch leer, um die Liste zu ändern.
list-redirect: Sie leitet auf eine Seite weiter, die nicht die Liste sein kann.
list-unclosed-comment: Ein Kommentar darauf ist nicht mit <code>--&gt;</code> geschlossen.
list-too-long: Sie hat zu viele Zeilen oder Platzhalter oder eine zu lange Zeile.
line-no-category: Keine Kategorie heißt so.
line-no-page: Diese Seite gibt es nicht.
line-everything: Das würde jede Kategorie sperren.
line-unclear: Die Bedeutung ist nicht klar.
line-right-form: "Die richtige Form ist: $form"

help-summary: Erklärung der Seiten, die den Bot steuern
help-shutoff: Jeder Text auf dieser Seite hält den Bot vor seiner nächsten Bearbeitung an, und $report zeigt das dann an. '''Leere die Seite, um den Bot wieder zu starten.''' Auch eine Bemerkung wie „Erledigt“ hält ihn an; schreibe sie daher in die Zusammenfassung.
help-blocklist: Kategorien, die auf dieser Seite stehen, werden auf $report nie vorgeschlagen. Schreibe eine je Zeile. Der Bericht nennt jede Zeile, die der Bot nicht lesen kann.
help-rejected: "Jede Zeile dieser Seite lehnt einen Vorschlag von $report ab: zuerst die Seite, dann die Kategorien. Um eine Ablehnung zurückzunehmen, entferne ihre Zeile innerhalb von $days {{PLURAL:$days|Tag|Tagen}}. Ältere Zeilen können archiviert werden; der Bot merkt sie sich."
help-stop: hält den Bot an und nennt seinem Betreiber den Grund.
help-block-category: sperrt diese Kategorie.
help-block-wildcard: sperrt jede passende Kategorie; der zweite Stern steht für beliebigen Text.
help-block-tree: sperrt die Kategorie und alle darunter.
help-reject: lehnt diese Kategorie für diese Seite ab.
example-page: Seite
example-category: Name
example-stop: Falsche Vorschläge zu Personen.

audit-intro: Seiten, deren Kategorien vielleicht zu berichtigen sind, gefunden von einem Programm, das aus diesem Wiki gelernt hat. '''Bitte prüfe jede, bevor du sie änderst.''' Die wahrscheinlichsten stehen oben. Eine Zeile verschwindet, wenn ihre Seite berichtigt ist oder ihre Vorschläge abgelehnt sind.
audit-by-hand: Zum Annehmen bearbeitest du die Seite. Zum Ablehnen schreibst du eine Zeile wie $example auf $rejected. Nenne die Kategorie, die hinzukommen soll, oder sonst die, die entfernt werden soll.
audit-model: Das Modell stammt vom $date. Jede Zeile wurde am heutigen Stand der Seite geprüft.
audit-incomplete: Der Bot hat noch nicht alle Seiten angesehen.
audit-summary: "Kategorienprüfung aktualisiert (Seiten: $count)"
audit-missing: $add ergänzen
audit-misfiled: $remove entfernen
audit-too-general: $remove durch $add ersetzen
audit-redundant: $remove als überflüssig entfernen
audit-last-category: Die Seite hätte dann keine Kategorie mehr.

talk-heading: Vorgeschlagene Kategorien
talk-intro: "Ein Programm schlägt diese Kategorien für die Seite vor. Bitte prüfe jede, bevor du sie einträgst:"
talk-footer: Weitere Vorschläge, und wie man einen ablehnt, stehen auf $report.
talk-summary: Kategorien vorgeschlagen
