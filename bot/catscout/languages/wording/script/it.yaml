# A machine translation of en.yaml.
script-accept: Accetta
script-reject: Rifiuta
script-undo: Annulla
script-accept-label: Applica a $page ciò che è spuntato
script-reject-label: Rifiuta le categorie spuntate per $page
script-replace: Sostituisci $remove con $add
script-remove: Rimuovi $remove
script-guesses: 'Solo ipotesi:'
script-other: Altra categoria…
script-other-placeholder: Nome di una categoria
script-loading: Caricamento…
script-accepted: Aggiunta
script-accepted-draft: Aggiunta come collegamento, perché è una bozza
script-inserted: Inserita nel testo, non ancora salvata
script-replaced: Sostituita
script-removed: Rimossa
script-present: Già presente
script-rejected: Rifiutata
script-withdrawn: Non più suggerita
script-undone: Annullato
script-diff: diff
script-edited: 'Qualcuno ha modificato questa riga:'
script-changed: La pagina è cambiata da quando il bot l’ha letta. Spunta solo ciò che è ancora adatto.
script-changes: Vedi le modifiche
script-last-category: La pagina resterebbe senza categorie.
script-nothing-ticked: Non è spuntato nulla.
script-nothing-to-undo: Non c’è nulla da annullare.
script-busy: Questa pagina è ancora in lavorazione.
script-changed-now: La pagina è cambiata, quindi non è stato salvato nulla.
script-gone: La pagina è stata cancellata, è diventata un redirect o non è wikitesto.
script-deletion: 'La pagina è cambiata: è proposta per la cancellazione.'
script-disambiguation: 'La pagina è cambiata: è una pagina di disambiguazione.'
script-decided-meanwhile: È appena stata rifiutata o bloccata. Non è stato salvato nulla.
script-category-changed: $category è stata rinominata, cancellata o nascosta. Non è stato salvato nulla.
script-from-template: $category proviene da un template e non può essere rimossa qui.
script-no-such-category: La categoria $category non esiste.
script-list-unusable: Non è stato salvato nulla, perché $page è un redirect o non è un elenco.
script-conflict: Qualcuno ha appena modificato la pagina. Non è stato salvato nulla; riprova.
script-undo-failed: Lo impediscono modifiche successive. Annulla a mano, partendo dal diff.
script-failed: 'Non è stato salvato nulla: $error'
script-not-saved: La connessione è caduta e non è stato salvato nulla. Riprova.
script-unknown: La connessione è caduta e non si sa se la modifica sia stata salvata. Ricarica la pagina.
script-log-in: Accedi per verificare queste categorie con un clic.
script-unverified: Qui non ci sono pulsanti, perché non risulta che ciò provenga dall’utenza del bot.
script-outdated: Lo script non è aggiornato. Chiedi al manovratore del bot di rinnovarlo.
script-load-failed: 'Caricamento non riuscito: $error'
script-preview-label: Esamina $category
script-pick-label: Spunta invece $category
script-parents: Categorie superiori
script-subcategories: Sottocategorie
script-members: Pagine
script-none: nessuna
script-more: e {{PLURAL:$count|un’altra|altre $count}}
script-key-move: Spostati
script-key-tick: Spunta
script-key-preview: Esamina
script-key-other: Altra
script-key-select: Seleziona
script-select-label: Seleziona $page, per applicare più righe insieme
script-select-all: Seleziona tutto
script-batch-apply: Applica $count {{PLURAL:$count|riga|righe}}
script-batch-undo: Annulla $count {{PLURAL:$count|riga|righe}}
script-batch-stop: Ferma
script-batch-applied: 'Righe applicate: $count su $total.'
script-batch-undone: 'Righe annullate: $count su $total.'
script-batch-stopped: Fermato.
script-batch-passed-over: '$count {{PLURAL:$count|pagina è stata saltata|pagine sono state saltate}}:'
script-suggest: Suggerisci categorie
script-service-intro: Questi suggerimenti vengono da un programma. Controllali uno per uno prima di aggiungerli.
script-service-nothing: Non ci sono suggerimenti per questo testo.
script-service-down: Il servizio dei suggerimenti non risponde. Riprova più tardi.
script-too-large: Questa pagina è troppo lunga per il servizio dei suggerimenti.
script-unsuitable: Redirect, disambiguazioni e pagine proposte per la cancellazione non ricevono suggerimenti.
script-accept-summary: Aggiungo $categories, come suggerito in $report
script-add-summary: Aggiungo $categories
script-reject-summary: Rifiuto $categories per $page
script-withdraw-summary: Annullo il rifiuto di $categories per $page
