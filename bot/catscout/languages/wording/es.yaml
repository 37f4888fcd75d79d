# A machine translation of en.yaml.

report-intro: Categorías para páginas nuevas, sugeridas por un programa que ha aprendido de esta wiki. '''Comprueba cada una antes de añadirla:''' una categoría equivocada es peor que ninguna. Una página permanece aquí $days {{PLURAL:$days|día|días}}, o hasta que sus sugerencias se añadan o se rechacen.
report-subject: Estas páginas están en $category o en sus subcategorías, o se sugieren para ella.
report-class: Estas páginas nuevas parecen ser del tipo «$name».
report-part: Esta página es la continuación de $report.
report-part-empty: Esta página no tiene filas por ahora. Véase $report.
report-parts: "Más filas: $parts"
report-model: El modelo es del $date y aspira a acertar en el $precision de sus sugerencias.
report-model-silent: El modelo es del $date. Esta wiki no basta para demostrar que el $precision de sus sugerencias serían correctas, así que no hace ninguna.
report-model-unmeasured: El modelo es del $date. No se ha medido su precisión con esta forma de elegir las sugerencias.
report-acceptance: "Sugerencias aceptadas: $accepted; rechazadas: $rejected; tasa de aceptación: $rate. Caducadas sin revisar: $ignored."
report-guesses-decided: "Conjeturas aceptadas: $accepted; rechazadas: $rejected."
report-held-back: "Retenidas porque se rechazan una y otra vez: $categories"
report-malformed: "Líneas de $page que el bot no ha entendido del todo: $count"
report-help: Cómo obtener botones de un clic y dónde dejar notas
report-by-hand: Para aceptar una sugerencia, añade la categoría a la página. Para rechazarla, añade una línea como $example a $rejected.
report-script: "Para aceptar y rechazar con un clic, pon esta línea en [[Special:MyPage/common.js|tu common.js]]: $line"
report-controls: Las categorías que figuran en $blocklist no se sugieren nunca. Cualquier texto en $shutoff detiene el bot.
report-notes: Escribe en la última columna, o encima o debajo de este informe; el bot conserva lo que escribas.
report-empty: No hay nada pendiente de revisión.
report-nothing: "Sin categorías y sin sugerencias:"
report-summary: "Actualización de las sugerencias de categorías (páginas: $count)"

outlook-uncategorised: De las páginas nuevas sin categorías, el $reach recibe alguna sugerencia, y los editores acaban añadiendo el $precision de las sugerencias.
outlook-uncategorised-none: Casi ninguna página nueva sin categorías recibe sugerencias.
outlook-categorised: De las páginas nuevas con categorías, el $reach recibe alguna sugerencia, y los editores acaban añadiendo el $precision de las sugerencias.
outlook-categorised-none: Casi ninguna página nueva con categorías recibe sugerencias.
outlook-measured: Esto se midió con el historial de esta wiki.
outlook-prior: Son estimaciones basadas en otras wikis; no se han medido en esta.
outlook-raised: Se han rechazado demasiadas sugerencias, por lo que el bot exige ahora una probabilidad mayor.

status-updated: "Última actualización: $time."
status-running: El bot está activado.
status-stopped: "'''El bot está detenido''' y esta página no se actualiza, porque hay texto en $shutoff. Para reanudarlo, vacía esa página: cualquier comentario que quede allí lo mantiene detenido."
status-perhaps-stopped: Hay texto en $shutoff. Salvo que sea solo un comentario oculto o la palabra <code>run</code>, '''el bot está detenido'''. Para reanudarlo, vacía esa página.

column-page: Página
column-date: Fecha
column-categories: Ya&nbsp;está&nbsp;en
column-suggestions: Sugerencias
column-class: Coincidencia
column-notes: Notas
no-categories: sin&nbsp;categorías
more-categories: $count más
guesses: "Solo conjeturas:"
percent: $number&nbsp;%
comma: ", "
semicolon: "; "

reason-similar: se parece a $items
reason-linked: enlaza a $items
reason-name: "palabras coincidentes: $items"
reason-beside: suele ir con $items
reason-frequent: tiene $items {{PLURAL:$items|página|páginas}}
reason-class: del tipo $items
reason-unlike: "hay páginas parecidas que no están en ella: $items"
reason-elsewhere: las páginas parecidas están en $items
reason-apart: ninguna otra de sus páginas está en $items
reason-below: "ya está en una subcategoría: $items"

list-kept: $page no se puede leer entera, así que sigue vigente la última lista leída. $cause
list-deleted: Ha sido borrada. Vuelve a crearla, aunque sea vacía, para cambiar la lista.
list-redirect: Redirige a una página que no puede ser la lista.
list-unclosed-comment: Tiene un comentario que no se cierra con <code>--&gt;</code>.
list-too-long: Tiene demasiadas líneas o comodines, o una línea demasiado larga.
line-no-category: Ninguna categoría se llama así.
line-no-page: Esa página no existe.
line-everything: Bloquearía todas las categorías.
line-unclear: Su significado no está claro.
line-right-form: "La forma correcta es: $form"

help-summary: Explicación de las páginas que controlan el bot
help-shutoff: Cualquier texto en esta página detiene el bot antes de su próxima edición, y $report lo indica. '''Para reanudar el bot, vacía la página.''' Una nota como «Arreglado» lo mantiene detenido; ponla en el resumen de edición.
help-blocklist: Las categorías que figuran en esta página no se sugieren nunca en $report. Escribe una por línea. El informe señala las líneas que el bot no puede leer.
help-rejected: "Cada línea de esta página rechaza una sugerencia de $report: primero la página y después las categorías. Para retirar un rechazo, quita su línea en un plazo de $days {{PLURAL:$days|día|días}}. Las líneas más antiguas se pueden archivar; el bot las recuerda."
help-stop: detiene el bot y explica el motivo a su operador.
help-block-category: bloquea esta categoría.
help-block-wildcard: bloquea todas las categorías que coincidan; el segundo asterisco equivale a cualquier texto.
help-block-tree: bloquea la categoría y todas sus subcategorías.
help-reject: rechaza esta categoría para esta página.
example-page: Página
example-category: Nombre
example-stop: Sugerencias erróneas sobre personas.

audit-intro: Páginas cuyas categorías quizá deban corregirse, halladas por un programa que ha aprendido de esta wiki. '''Comprueba cada una antes de cambiarla.''' Las más probables van primero. Una fila desaparece cuando se corrige su página o se rechazan sus sugerencias.
audit-by-hand: Para aceptar una sugerencia, edita la página. Para rechazarla, añade una línea como $example a $rejected. Indica la categoría que se añadiría o, si no la hay, la que se quitaría.
audit-model: El modelo es del $date. Cada fila se ha cotejado con la versión actual de la página.
audit-incomplete: El bot aún no ha examinado todas las páginas.
audit-summary: "Actualización de la auditoría de categorías (páginas: $count)"
audit-missing: Añadir $add
audit-misfiled: Quitar $remove
audit-too-general: Sustituir $remove por $add
audit-redundant: Quitar $remove, por redundante
audit-last-category: La página se quedaría sin categorías.

talk-heading: Categorías sugeridas
talk-intro: "Un programa sugiere estas categorías para esta página. Comprueba cada una antes de añadirla:"
talk-footer: En $report hay más sugerencias y se explica cómo rechazar una.
talk-summary: Sugerencia de categorías
