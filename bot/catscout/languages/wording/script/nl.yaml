# A machine translation of en.yaml.
script-accept: Aanvaarden
script-reject: Afwijzen
script-undo: Ongedaan maken
script-accept-label: Wat is aangevinkt toepassen op $page
script-reject-label: De aangevinkte categorieën voor $page afwijzen
script-replace: $remove vervangen door $add
script-remove: $remove verwijderen
script-guesses: 'Slechts gissingen:'
script-other: Andere categorie…
script-other-placeholder: Naam van een categorie
script-loading: Bezig met laden…
script-accepted: Toegevoegd
script-accepted-draft: Als link toegevoegd, omdat dit een kladversie is
script-inserted: In de tekst gezet, nog niet opgeslagen
script-replaced: Vervangen
script-removed: Verwijderd
script-present: Al aanwezig
script-rejected: Afgewezen
script-withdrawn: Niet meer voorgesteld
script-undone: Ongedaan gemaakt
script-diff: wijz
script-edited: 'Iemand heeft deze rij gewijzigd:'
script-changed: De pagina is gewijzigd sinds de bot haar las. Vink alleen aan wat nog past.
script-changes: Wijzigingen bekijken
script-last-category: De pagina zou dan geen categorieën meer hebben.
script-nothing-ticked: Er is niets aangevinkt.
script-nothing-to-undo: Er is niets om ongedaan te maken.
script-busy: Nog bezig met deze pagina.
script-changed-now: De pagina is gewijzigd, dus er is niets opgeslagen.
script-gone: De pagina is verwijderd, is een doorverwijzing geworden of is geen wikitekst.
script-deletion: 'De pagina is gewijzigd: ze is voor verwijdering genomineerd.'
script-disambiguation: 'De pagina is gewijzigd: het is een doorverwijspagina.'
script-decided-meanwhile: Dit is zojuist afgewezen of geblokkeerd. Er is niets opgeslagen.
script-category-changed: $category is hernoemd, verwijderd of verborgen. Er is niets opgeslagen.
script-from-template: $category komt uit een sjabloon en kan hier niet worden verwijderd.
script-no-such-category: De categorie $category bestaat niet.
script-list-unusable: Er is niets opgeslagen, omdat $page een doorverwijzing of geen lijst is.
script-conflict: Iemand heeft de pagina zojuist bewerkt. Er is niets opgeslagen; probeer het opnieuw.
script-undo-failed: Latere bewerkingen staan in de weg. Maak het met de hand ongedaan, via de wijziging.
script-failed: 'Er is niets opgeslagen: $error'
script-not-saved: De verbinding is mislukt en er is niets opgeslagen. Probeer het opnieuw.
script-unknown: De verbinding is mislukt; het is onduidelijk of de bewerking is opgeslagen. Laad de pagina opnieuw.
script-log-in: Meld je aan om deze categorieën met één klik te beoordelen.
script-unverified: Hier staan geen knoppen, omdat dit niet tot het account van de bot te herleiden is.
script-outdated: Het script is verouderd. Vraag de beheerder van de bot het te vernieuwen.
script-load-failed: 'Laden is mislukt: $error'
script-preview-label: $category bekijken
script-pick-label: In plaats daarvan $category aanvinken
script-parents: Bovenliggende categorieën
script-subcategories: Ondercategorieën
script-members: Pagina’s
script-none: geen
script-more: en nog $count
script-key-move: Navigeren
script-key-tick: Aanvinken
script-key-preview: Bekijken
script-key-other: Andere
script-key-select: Selecteren
script-select-label: $page selecteren, om veel rijen tegelijk toe te passen
script-select-all: Alles selecteren
script-batch-apply: $count {{PLURAL:$count|rij|rijen}} toepassen
script-batch-undo: $count {{PLURAL:$count|rij|rijen}} ongedaan maken
script-batch-stop: Stoppen
script-batch-applied: 'Toegepast: $count van $total.'
script-batch-undone: 'Ongedaan gemaakt: $count van $total.'
script-batch-stopped: Gestopt.
script-batch-passed-over: '$count {{PLURAL:$count|pagina is|pagina’s zijn}} overgeslagen:'
script-suggest: Categorieën voorstellen
script-service-intro: Deze voorstellen komen van een programma. Controleer elk voorstel voordat je het toevoegt.
script-service-nothing: Er zijn geen voorstellen voor deze tekst.
script-service-down: De voorsteldienst antwoordt niet. Probeer het later opnieuw.
script-too-large: Deze pagina is te lang voor de voorsteldienst.
script-unsuitable: Doorverwijzingen, doorverwijspagina’s en voor verwijdering genomineerde pagina’s krijgen geen voorstellen.
script-accept-summary: $categories toegevoegd, voorgesteld op $report
script-add-summary: $categories toegevoegd
script-reject-summary: $categories afgewezen voor $page
script-withdraw-summary: Afwijzing van $categories voor $page ongedaan gemaakt
