report-intro: >-
  Kategorien für neue Seiten, vorgeschlagen von einem Programm, das aus diesem Wiki gelernt hat. '''Bitte prüfe jede, bevor du sie einträgst:'''
  Eine falsche Kategorie ist schlechter als keine. Eine Seite bleibt $days Tage hier oder bis ihre Vorschläge eingetragen oder abgelehnt sind.
report-subject: Diese Seiten stehen in $category oder darunter oder sind dafür vorgeschlagen.
report-class: Diese neuen Seiten gehören vermutlich zur Art „$name“.
report-part: Diese Seite setzt $report fort.
report-parts: "Weitere Zeilen: $parts"
report-model: Das Modell stammt vom $date. Bei Seiten, die es nicht kannte, waren $precision seiner Vorschläge richtig.
report-model-silent: Das Modell stammt vom $date. Das Wiki ist zu klein, um zu belegen, dass $precision seiner Vorschläge richtig wären; daher macht es keine.
report-model-unmeasured: Das Modell stammt vom $date. Für diese Art der Auswahl wurde seine Genauigkeit nicht gemessen.
report-acceptance: "Angenommen: $accepted, abgelehnt: $rejected, Annahmequote: $rate. Ungeprüft verfallen: $ignored."
report-held-back: "Zurückgehalten, weil sie immer wieder abgelehnt werden: $categories"
report-malformed: "Zeilen auf $page, die nicht lesbar waren und übersprungen wurden: $count"
report-help: So wird geprüft, auch mit einem Klick
report-by-hand: Zum Annehmen trägst du die Kategorie in die Seite ein. Zum Ablehnen schreibst du eine Zeile wie $example auf $rejected.
report-script: "Knöpfe, die beides mit einem Klick erledigen, bekommst du mit dieser Zeile in [[Special:MyPage/common.js|deiner common.js]]: $line"
report-controls: Kategorien, die auf $blocklist stehen, werden nie vorgeschlagen. Jeder Text auf $shutoff hält den Bot an.
report-notes: Schreibe in die letzte Spalte oder über oder unter diesen Bericht; der Bot bewahrt, was du schreibst.
report-empty: Nichts wartet auf Prüfung.
report-nothing: "Ohne Kategorien und ohne Vorschlag:"
report-summary: "Kategorievorschläge aktualisiert (Seiten: $count)"
column-page: Seite
column-date: Datum
column-categories: Vorhanden
column-suggestions: Vorschläge
column-class: Passt zu
column-notes: Notizen
no-categories: keine Kategorien
more-categories: $count weitere
example-page: Seite
example-category: Name
percent: $number&nbsp;%
reason-similar: ähnelt $items
reason-linked: verlinkt $items
reason-name: "passende Wörter: $items"
reason-beside: oft zusammen mit $items
reason-frequent: hat $items Einträge
reason-class: von der Art $items
talk-heading: Vorgeschlagene Kategorien
talk-intro: "Ein Programm schlägt diese Kategorien für die Seite vor. Bitte prüfe jede, bevor du sie einträgst:"
talk-footer: Weitere Vorschläge, und wie man einen ablehnt, stehen auf $report.
talk-summary: Kategorien vorgeschlagen
