# A machine translation of en.yaml.
script-accept: Przyjmij
script-reject: Odrzuć
script-undo: Cofnij
script-accept-label: Zastosuj zaznaczone zmiany na stronie $page
script-reject-label: Odrzuć zaznaczone kategorie dla strony $page
script-replace: Zamień $remove na $add
script-remove: Usuń $remove
script-guesses: 'Tylko przypuszczenia:'
script-other: Inna kategoria…
script-other-placeholder: Nazwa kategorii
script-loading: Wczytywanie…
script-accepted: Dodano
script-accepted-draft: Dodano jako link, ponieważ to brudnopis
script-inserted: Wstawiono do tekstu, jeszcze nie zapisano
script-replaced: Zamieniono
script-removed: Usunięto
script-present: Już jest
script-rejected: Odrzucono
script-withdrawn: Już nieproponowana
script-undone: Cofnięto
script-diff: różn.
script-edited: 'Ktoś zmienił ten wiersz:'
script-changed: Strona zmieniła się, odkąd bot ją przeczytał. Zaznacz tylko to, co nadal pasuje.
script-changes: Zobacz zmiany
script-last-category: Strona zostałaby bez kategorii.
script-nothing-ticked: Nic nie zaznaczono.
script-nothing-to-undo: Nie ma czego cofnąć.
script-busy: Praca nad tą stroną jeszcze trwa.
script-changed-now: Strona się zmieniła, więc niczego nie zapisano.
script-gone: Strona została usunięta, stała się przekierowaniem albo nie jest wikitekstem.
script-deletion: 'Strona się zmieniła: zgłoszono ją do usunięcia.'
script-disambiguation: 'Strona się zmieniła: jest stroną ujednoznaczniającą.'
script-decided-meanwhile: Właśnie to odrzucono lub zablokowano. Niczego nie zapisano.
script-category-changed: Kategorię $category przemianowano, usunięto lub ukryto. Niczego nie zapisano.
script-from-template: Kategoria $category pochodzi z szablonu i nie można jej tu usunąć.
script-no-such-category: Nie ma kategorii $category.
script-list-unusable: Niczego nie zapisano, ponieważ $page jest przekierowaniem albo nie jest listą.
script-conflict: Ktoś właśnie edytował stronę. Niczego nie zapisano; spróbuj ponownie.
script-undo-failed: Przeszkadzają w tym późniejsze edycje. Cofnij zmianę ręcznie, w widoku różnic.
script-failed: 'Niczego nie zapisano: $error'
script-not-saved: Połączenie zostało przerwane i niczego nie zapisano. Spróbuj ponownie.
script-unknown: Połączenie zostało przerwane i nie wiadomo, czy edycję zapisano. Odśwież stronę.
script-log-in: Zaloguj się, aby oceniać te kategorie jednym kliknięciem.
script-unverified: Nie ma tu przycisków, ponieważ nie da się potwierdzić, że to pochodzi z konta bota.
script-outdated: Skrypt jest nieaktualny. Poproś operatora bota o jego odnowienie.
script-load-failed: 'Nie udało się wczytać: $error'
script-preview-label: Obejrzyj kategorię $category
script-pick-label: Zaznacz w zamian kategorię $category
script-parents: Kategorie nadrzędne
script-subcategories: Podkategorie
script-members: Strony
script-none: brak
script-more: i jeszcze $count
script-key-move: Przejdź
script-key-tick: Zaznacz
script-key-preview: Obejrzyj
script-key-other: Inna
script-key-select: Wybierz
script-select-label: Wybierz stronę $page, aby zastosować wiele wierszy naraz
script-select-all: Wybierz wszystkie
script-batch-apply: Zastosuj $count {{PLURAL:$count|wiersz|wiersze|wierszy}}
script-batch-undo: Cofnij $count {{PLURAL:$count|wiersz|wiersze|wierszy}}
script-batch-stop: Zatrzymaj
script-batch-applied: 'Zastosowano: $count z $total.'
script-batch-undone: 'Cofnięto: $count z $total.'
script-batch-stopped: Zatrzymano.
script-batch-passed-over: 'Pominięto $count {{PLURAL:$count|stronę|strony|stron}}:'
script-suggest: Zaproponuj kategorie
script-service-intro: Te propozycje pochodzą od programu. Sprawdź każdą, zanim ją dodasz.
script-service-nothing: Brak propozycji dla tego tekstu.
script-service-down: Usługa propozycji nie odpowiada. Spróbuj później.
script-too-large: Ta strona jest za długa dla usługi propozycji.
script-unsuitable: Przekierowania, strony ujednoznaczniające i strony zgłoszone do usunięcia nie dostają propozycji.
script-accept-summary: Dodano $categories według propozycji na $report
script-add-summary: Dodano $categories
script-reject-summary: Odrzucono $categories dla $page
script-withdraw-summary: Cofnięto odrzucenie $categories dla $page
