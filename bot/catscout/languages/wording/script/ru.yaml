# A machine translation of en.yaml.
script-accept: Принять
script-reject: Отклонить
script-undo: Отменить
script-accept-label: Применить отмеченное к странице $page
script-reject-label: Отклонить отмеченные категории для страницы $page
script-replace: Заменить $remove на $add
script-remove: Убрать $remove
script-guesses: 'Только догадки:'
script-other: Другая категория…
script-other-placeholder: Название категории
script-loading: Загрузка…
script-accepted: Добавлена
script-accepted-draft: Добавлена как ссылка, так как это черновик
script-inserted: Вставлена в текст, но ещё не сохранена
script-replaced: Заменена
script-removed: Убрана
script-present: Уже есть
script-rejected: Отклонена
script-withdrawn: Больше не предлагается
script-undone: Отменено
script-diff: разн.
script-edited: 'Кто-то изменил эту строку:'
script-changed: Страница изменилась с тех пор, как бот её прочитал. Отметьте только то, что ещё подходит.
script-changes: Посмотреть изменения
script-last-category: Страница останется без категорий.
script-nothing-ticked: Ничего не отмечено.
script-nothing-to-undo: Отменять нечего.
script-busy: Эта страница ещё обрабатывается.
script-changed-now: Страница изменилась, поэтому ничего не сохранено.
script-gone: Страница удалена, стала перенаправлением или не является вики-текстом.
script-deletion: 'Страница изменилась: она выставлена на удаление.'
script-disambiguation: 'Страница изменилась: это страница значений.'
script-decided-meanwhile: Это только что отклонили или заблокировали. Ничего не сохранено.
script-category-changed: Категория $category переименована, удалена или скрыта. Ничего не сохранено.
script-from-template: Категория $category добавлена шаблоном, и здесь её убрать нельзя.
script-no-such-category: Категории $category не существует.
script-list-unusable: Ничего не сохранено, так как $page — перенаправление или не список.
script-conflict: Кто-то только что изменил страницу. Ничего не сохранено; попробуйте ещё раз.
script-undo-failed: Мешают более поздние правки. Отмените правку вручную, со страницы сравнения версий.
script-failed: 'Ничего не сохранено: $error'
script-not-saved: Соединение прервалось, ничего не сохранено. Попробуйте ещё раз.
script-unknown: Соединение прервалось, и неизвестно, сохранилась ли правка. Обновите страницу.
script-log-in: Войдите, чтобы проверять эти категории одним щелчком.
script-unverified: Здесь нет кнопок, так как нельзя подтвердить, что это написано с учётной записи бота.
script-outdated: Скрипт устарел. Попросите владельца бота обновить его.
script-load-failed: 'Не удалось загрузить: $error'
script-preview-label: Посмотреть категорию $category
script-pick-label: Отметить вместо неё категорию $category
script-parents: Родительские категории
script-subcategories: Подкатегории
script-members: Страницы
script-none: нет
script-more: и ещё $count
script-key-move: Перейти
script-key-tick: Отметить
script-key-preview: Посмотреть
script-key-other: Другая
script-key-select: Выбрать
script-select-label: Выбрать страницу $page, чтобы применить много строк сразу
script-select-all: Выбрать все
script-batch-apply: Применить $count {{PLURAL:$count|строку|строки|строк}}
script-batch-undo: Отменить $count {{PLURAL:$count|строку|строки|строк}}
script-batch-stop: Остановить
script-batch-applied: 'Применено: $count из $total.'
script-batch-undone: 'Отменено: $count из $total.'
script-batch-stopped: Остановлено.
script-batch-passed-over: '{{PLURAL:$count|Пропущена|Пропущены|Пропущено}} $count {{PLURAL:$count|страница|страницы|страниц}}:'
script-suggest: Предложить категории
script-service-intro: Эти категории предлагает программа. Проверьте каждую, прежде чем добавить.
script-service-nothing: Для этого текста предложений нет.
script-service-down: Служба предложений не отвечает. Попробуйте позже.
script-too-large: Эта страница слишком длинная для службы предложений.
script-unsuitable: Для перенаправлений, страниц значений и страниц, выставленных на удаление, предложений нет.
script-accept-summary: Добавление $categories по предложению на $report
script-add-summary: Добавление $categories
script-reject-summary: Отклонение $categories для $page
script-withdraw-summary: Отмена отклонения $categories для $page
