# A machine translation of en.yaml.
script-accept: Aceptar
script-reject: Rechazar
script-undo: Deshacer
script-accept-label: Aplicar lo marcado a $page
script-reject-label: Rechazar las categorías marcadas para $page
script-replace: Sustituir $remove por $add
script-remove: Quitar $remove
script-guesses: 'Solo conjeturas:'
script-other: Otra categoría…
script-other-placeholder: Nombre de una categoría
script-loading: Cargando…
script-accepted: Añadida
script-accepted-draft: Añadida como enlace, por ser un borrador
script-inserted: Insertada en el texto, aún sin guardar
script-replaced: Sustituida
script-removed: Quitada
script-present: Ya estaba
script-rejected: Rechazada
script-withdrawn: Ya no se sugiere
script-undone: Deshecho
script-diff: dif.
script-edited: 'Alguien ha cambiado esta fila:'
script-changed: La página ha cambiado desde que el bot la leyó. Marca solo lo que siga siendo adecuado.
script-changes: Ver los cambios
script-last-category: La página se quedaría sin categorías.
script-nothing-ticked: No hay nada marcado.
script-nothing-to-undo: No hay nada que deshacer.
script-busy: Aún se está trabajando en esta página.
script-changed-now: La página ha cambiado, así que no se ha guardado nada.
script-gone: La página se ha borrado, es ahora una redirección o no es wikitexto.
script-deletion: 'La página ha cambiado: está marcada para su borrado.'
script-disambiguation: 'La página ha cambiado: es una página de desambiguación.'
script-decided-meanwhile: Esto se acaba de rechazar o bloquear. No se ha guardado nada.
script-category-changed: $category se ha renombrado, borrado u ocultado. No se ha guardado nada.
script-from-template: $category procede de una plantilla y no se puede quitar aquí.
script-no-such-category: La categoría $category no existe.
script-list-unusable: No se ha guardado nada, porque $page es una redirección o no es una lista.
script-conflict: Alguien acaba de editar la página. No se ha guardado nada; inténtalo de nuevo.
script-undo-failed: Hay ediciones posteriores que lo impiden. Deshazlo a mano, desde las diferencias.
script-failed: 'No se ha guardado nada: $error'
script-not-saved: La conexión ha fallado y no se ha guardado nada. Inténtalo de nuevo.
script-unknown: La conexión ha fallado y no se sabe si la edición se ha guardado. Recarga la página.
script-log-in: Inicia sesión para revisar estas categorías con un clic.
script-unverified: Aquí no hay botones, porque no consta que esto proceda de la cuenta del bot.
script-outdated: El script está desactualizado. Pide a quien opera el bot que lo renueve.
script-load-failed: 'No se ha podido cargar: $error'
script-preview-label: Examinar $category
script-pick-label: Marcar $category en su lugar
script-parents: Categorías superiores
script-subcategories: Subcategorías
script-members: Páginas
script-none: ninguna
script-more: y $count más
script-key-move: Moverse
script-key-tick: Marcar
script-key-preview: Examinar
script-key-other: Otra
script-key-select: Seleccionar
script-select-label: Seleccionar $page, para aplicar muchas filas a la vez
script-select-all: Seleccionar todo
script-batch-apply: Aplicar $count {{PLURAL:$count|fila|filas}}
script-batch-undo: Deshacer $count {{PLURAL:$count|fila|filas}}
script-batch-stop: Detener
script-batch-applied: 'Filas aplicadas: $count de $total.'
script-batch-undone: 'Filas deshechas: $count de $total.'
script-batch-stopped: Detenido.
script-batch-passed-over: '{{PLURAL:$count|Se ha omitido|Se han omitido}} $count {{PLURAL:$count|página|páginas}}:'
script-suggest: Sugerir categorías
script-service-intro: Estas sugerencias son de un programa. Comprueba cada una antes de añadirla.
script-service-nothing: No hay sugerencias para este texto.
script-service-down: El servicio de sugerencias no responde. Inténtalo más tarde.
script-too-large: Esta página es demasiado larga para el servicio de sugerencias.
script-unsuitable: Las redirecciones, las desambiguaciones y las páginas marcadas para su borrado no reciben sugerencias.
script-accept-summary: Añadir $categories, según lo sugerido en $report
script-add-summary: Añadir $categories
script-reject-summary: Rechazar $categories para $page
script-withdraw-summary: Deshacer el rechazo de $categories para $page
