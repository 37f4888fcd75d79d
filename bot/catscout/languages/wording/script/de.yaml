script-accept: Annehmen
script-reject: Ablehnen
script-undo: Rückgängig
script-accept-label: Das Angekreuzte in $page übernehmen
script-reject-label: Die angekreuzten Kategorien für $page ablehnen
script-replace: $remove durch $add ersetzen
script-remove: $remove entfernen
script-guesses: "Nur Vermutungen:"
script-other: Andere Kategorie …
script-other-placeholder: Name einer Kategorie
script-loading: Wird geladen …
script-accepted: Eingetragen
script-accepted-draft: Als Link eingetragen, da dies ein Entwurf ist
script-inserted: In den Text eingefügt, noch nicht gespeichert
script-replaced: Ersetzt
script-removed: Entfernt
script-present: Schon vorhanden
script-rejected: Abgelehnt
script-withdrawn: Nicht mehr vorgeschlagen
script-undone: Rückgängig gemacht
script-diff: Unterschied
script-edited: "Jemand hat diese Zeile geändert:"
script-changed: Die Seite wurde geändert, seit der Bot sie gelesen hat. Kreuze nur an, was noch passt.
script-changes: Änderungen ansehen
script-last-category: Danach hätte die Seite keine Kategorie mehr.
script-nothing-ticked: Nichts ist angekreuzt.
script-nothing-to-undo: Es gibt nichts rückgängig zu machen.
script-busy: Diese Seite ist noch in Arbeit.
script-changed-now: Die Seite wurde geändert, daher wurde nichts gespeichert.
script-gone: Die Seite wurde gelöscht, ist jetzt eine Weiterleitung oder ist kein Wikitext.
script-deletion: "Die Seite wurde geändert: Sie ist zur Löschung vorgeschlagen."
script-disambiguation: "Die Seite wurde geändert: Sie ist eine Begriffsklärung."
script-decided-meanwhile: Das wurde soeben abgelehnt oder gesperrt. Nichts wurde gespeichert.
script-category-changed: $category wurde umbenannt, gelöscht oder versteckt. Nichts wurde gespeichert.
script-from-template: $category stammt aus einer Vorlage und lässt sich hier nicht entfernen.
script-no-such-category: Die Kategorie $category gibt es nicht.
script-list-unusable: Nichts wurde gespeichert, da $page eine Weiterleitung oder keine Liste ist.
script-conflict: Jemand hat die Seite soeben bearbeitet. Nichts wurde gespeichert; bitte versuche es noch einmal.
script-undo-failed: Spätere Bearbeitungen stehen im Weg. Bitte mache es über den Versionsunterschied von Hand rückgängig.
script-failed: "Nichts wurde gespeichert: $error"
script-not-saved: Die Verbindung ist abgebrochen, und nichts wurde gespeichert. Bitte versuche es noch einmal.
script-unknown: Die Verbindung ist abgebrochen; ob die Bearbeitung gespeichert wurde, ist unklar. Bitte lade die Seite neu.
script-log-in: Melde dich an, um diese Kategorien mit einem Klick zu prüfen.
script-unverified: Hier gibt es keine Schaltflächen, da sich dies nicht auf das Konto des Bots zurückführen lässt.
script-outdated: Das Skript ist veraltet. Bitte den Betreiber des Bots, es zu erneuern.
script-load-failed: "Laden fehlgeschlagen: $error"
script-preview-label: $category ansehen
script-pick-label: Stattdessen $category ankreuzen
script-parents: Oberkategorien
script-subcategories: Unterkategorien
script-members: Seiten
script-none: keine
script-more: "und $count weitere"
script-key-move: Wechseln
script-key-tick: Ankreuzen
script-key-preview: Ansehen
script-key-other: Andere
script-key-select: Auswählen
script-select-label: $page auswählen, um viele Zeilen auf einmal zu übernehmen
script-select-all: Alle auswählen
script-batch-apply: "$count {{PLURAL:$count|Zeile|Zeilen}} übernehmen"
script-batch-undo: "$count {{PLURAL:$count|Zeile|Zeilen}} rückgängig machen"
script-batch-stop: Anhalten
script-batch-applied: "Übernommen: $count von $total."
script-batch-undone: "Rückgängig gemacht: $count von $total."
script-batch-stopped: Angehalten.
script-batch-passed-over: "$count {{PLURAL:$count|Seite wurde|Seiten wurden}} übersprungen:"
script-suggest: Kategorien vorschlagen
script-service-intro: Diese Vorschläge stammen von einem Programm. Bitte prüfe jeden, bevor du ihn einträgst.
script-service-nothing: Für diesen Text gibt es keine Vorschläge.
script-service-down: Der Vorschlagsdienst antwortet nicht. Bitte versuche es später noch einmal.
script-too-large: Diese Seite ist zu lang für den Vorschlagsdienst.
script-unsuitable: Für Weiterleitungen, Begriffsklärungen und Löschkandidaten gibt es keine Vorschläge.
script-accept-summary: $categories ergänzt, vorgeschlagen auf $report
script-add-summary: $categories ergänzt
script-reject-summary: $categories für $page abgelehnt
script-withdraw-summary: Ablehnung von $categories für $page zurückgenommen
