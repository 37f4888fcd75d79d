script-accept: Annehmen
script-reject: Ablehnen
script-accept-label: Die angekreuzten Kategorien in $page eintragen
script-reject-label: Die angekreuzten Kategorien für $page ablehnen
script-accepted: Eingetragen
script-accepted-draft: Als Link eingetragen, da dies ein Entwurf ist
script-present: Schon vorhanden
script-rejected: Abgelehnt
script-gone: Die Seite wurde gelöscht, ist jetzt eine Weiterleitung oder ist kein Wikitext.
script-conflict: Jemand hat die Seite soeben bearbeitet. Nichts wurde gespeichert; bitte versuche es noch einmal.
script-failed: "Nichts wurde gespeichert: $error"
script-accept-summary: $categories ergänzt, vorgeschlagen auf $report
script-reject-summary: $categories für $page abgelehnt
