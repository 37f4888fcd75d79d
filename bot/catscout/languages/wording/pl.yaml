# A machine translation of en.yaml.

report-intro: Kategorie dla nowych stron, zaproponowane przez program, który uczył się na tej wiki. '''Sprawdź każdą, zanim ją dodasz:''' błędna kategoria jest gorsza niż żadna. Strona pozostaje tu przez $days {{PLURAL:$days|dzień|dni|dni|dnia}} albo do dodania lub odrzucenia propozycji.
report-subject: Te strony są w kategorii $category lub jej podkategoriach albo są do niej proponowane.
report-class: Te nowe strony wydają się należeć do typu „$name”.
report-part: To dalszy ciąg strony $report.
report-part-empty: Ta strona nie ma obecnie żadnych wierszy. Zobacz $report.
report-parts: "Dalsze wiersze: $parts"
report-model: Model pochodzi z $date, a jego celem jest $precision trafnych propozycji.
report-model-silent: Model pochodzi z $date. Na tej wiki nie da się wykazać, że $precision jego propozycji byłoby trafnych, więc nie składa żadnych.
report-model-unmeasured: Model pochodzi z $date. Nie zmierzono jego trafności przy tym sposobie wyboru propozycji.
report-acceptance: "Przyjęte: $accepted, odrzucone: $rejected, odsetek przyjętych: $rate. Wygasłe bez sprawdzenia: $ignored."
report-guesses-decided: "Przypuszczenia przyjęte: $accepted, odrzucone: $rejected."
report-held-back: "Wstrzymane, bo są wciąż odrzucane: $categories"
report-malformed: "Wiersze na stronie $page, których bot nie zrozumiał w pełni: $count"
report-help: Jak włączyć przyciski i gdzie zostawiać uwagi
report-by-hand: Aby przyjąć propozycję, dodaj kategorię do strony. Aby ją odrzucić, dopisz wiersz taki jak $example na stronie $rejected.
report-script: "Aby przyjmować i odrzucać jednym kliknięciem, wstaw ten wiersz do [[Special:MyPage/common.js|swojego common.js]]: $line"
report-controls: Kategorie wymienione na stronie $blocklist nigdy nie są proponowane. Dowolny tekst na stronie $shutoff zatrzymuje bota.
report-notes: Pisz w ostatniej kolumnie albo nad lub pod tym raportem; bot zachowa to, co napiszesz.
report-empty: Nic nie czeka na sprawdzenie.
report-nothing: "Bez kategorii i bez propozycji:"
report-summary: "Aktualizacja propozycji kategorii (strony: $count)"

outlook-uncategorised: Propozycje otrzymuje $reach nowych stron bez kategorii, a edytorzy dodają później $precision tych propozycji.
outlook-uncategorised-none: Nowe strony bez kategorii prawie nigdy nie otrzymują propozycji.
outlook-categorised: Propozycje otrzymuje $reach nowych stron z kategoriami, a edytorzy dodają później $precision tych propozycji.
outlook-categorised-none: Nowe strony z kategoriami prawie nigdy nie otrzymują propozycji.
outlook-measured: Zmierzono to na historii tej wiki.
outlook-prior: To szacunki oparte na innych wiki; na tej ich nie zmierzono.
outlook-raised: Odrzucono zbyt wiele propozycji, więc bot wymaga teraz wyższego prawdopodobieństwa.

status-updated: "Ostatnia aktualizacja: $time."
status-running: Bot jest włączony.
status-stopped: "'''Bot jest zatrzymany''' i ta strona nie jest aktualizowana, ponieważ na stronie $shutoff jest tekst. Aby wznowić pracę bota, wyczyść tamtą stronę: każda pozostawiona tam uwaga nadal go wstrzymuje."
status-perhaps-stopped: Na stronie $shutoff jest tekst. O ile nie jest to tylko komentarz lub słowo <code>run</code>, '''bot jest zatrzymany'''. Aby wznowić jego pracę, wyczyść tamtą stronę.

column-page: Strona
column-date: Data
column-categories: Obecne&nbsp;kategorie
column-suggestions: Propozycje
column-class: Dopasowanie
column-notes: Uwagi
no-categories: brak&nbsp;kategorii
more-categories: $count {{PLURAL:$count|inna|inne|innych}}
guesses: "Tylko przypuszczenia:"
percent: $number%
comma: ", "
semicolon: "; "

reason-similar: "podobne: $items"
reason-linked: "linkuje do: $items"
reason-name: "pasujące słowa: $items"
reason-beside: "często razem z: $items"
reason-frequent: ma $items {{PLURAL:$items|stronę|strony|stron}}
reason-class: typu $items
reason-unlike: "nie ma w niej podobnych stron: $items"
reason-elsewhere: "podobne strony są w: $items"
reason-apart: "żadna inna jej strona nie jest w: $items"
reason-below: "już w podkategorii: $items"

list-kept: Strony $page nie da się odczytać w całości, więc obowiązuje ostatnio odczytana lista. $cause
list-deleted: Została usunięta. Aby zmienić listę, utwórz ją ponownie, choćby pustą.
list-redirect: Przekierowuje do strony, która nie może być listą.
list-unclosed-comment: Jest na niej komentarz niezamknięty przez <code>--&gt;</code>.
list-too-long: Ma za dużo wierszy lub symboli wieloznacznych albo zbyt długi wiersz.
line-no-category: Nie ma kategorii o tej nazwie.
line-no-page: Nie ma takiej strony.
line-everything: To zablokowałoby wszystkie kategorie.
line-unclear: Znaczenie jest niejasne.
line-right-form: "Poprawna postać: $form"

help-summary: Objaśnienie stron sterujących botem
help-shutoff: Dowolny tekst na tej stronie zatrzymuje bota przed następną edycją, a $report o tym informuje. '''Aby wznowić pracę bota, wyczyść stronę.''' Uwaga w rodzaju „Naprawione” nadal go wstrzymuje, więc wpisz ją w opisie zmian.
help-blocklist: Kategorie wymienione na tej stronie nigdy nie są proponowane na stronie $report. Wpisuj po jednej w wierszu. Raport wskazuje każdy wiersz, którego bot nie umie odczytać.
help-rejected: "Każdy wiersz tej strony odrzuca propozycję ze strony $report: najpierw strona, potem kategorie. Aby wycofać odrzucenie, usuń jego wiersz w ciągu $days {{PLURAL:$days|dnia|dni|dni|dnia}}. Starsze wiersze można archiwizować; bot je pamięta."
help-stop: zatrzymuje bota i podaje jego operatorowi powód.
help-block-category: blokuje tę kategorię.
help-block-wildcard: blokuje każdą pasującą kategorię; druga gwiazdka oznacza dowolny tekst.
help-block-tree: blokuje kategorię i wszystkie jej podkategorie.
help-reject: odrzuca tę kategorię dla tej strony.
example-page: Strona
example-category: Nazwa
example-stop: Błędne propozycje dotyczące osób.

audit-intro: Strony, których kategorie mogą wymagać poprawy, znalezione przez program, który uczył się na tej wiki. '''Sprawdź każdą, zanim ją zmienisz.''' Najbardziej prawdopodobne są na początku. Wiersz znika po poprawieniu strony lub odrzuceniu propozycji.
audit-by-hand: Aby przyjąć propozycję, zmień stronę. Aby ją odrzucić, dopisz wiersz taki jak $example na stronie $rejected. Podaj kategorię do dodania, a jeśli takiej nie ma – do usunięcia.
audit-model: Model pochodzi z $date. Każdy wiersz porównano z bieżącą wersją strony.
audit-incomplete: Bot nie przejrzał jeszcze wszystkich stron.
audit-summary: "Aktualizacja przeglądu kategorii (strony: $count)"
audit-missing: Dodaj $add
audit-misfiled: Usuń $remove
audit-too-general: Zamień $remove na $add
audit-redundant: Usuń zbędną kategorię $remove
audit-last-category: Strona zostałaby bez kategorii.

talk-heading: Proponowane kategorie
talk-intro: "Program proponuje dla tej strony poniższe kategorie. Sprawdź każdą, zanim ją dodasz:"
talk-footer: Więcej propozycji i sposób ich odrzucania znajdziesz na stronie $report.
talk-summary: Propozycja kategorii
