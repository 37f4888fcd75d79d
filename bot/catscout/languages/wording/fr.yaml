# A machine translation of en.yaml.

report-intro: Catégories pour les nouvelles pages, suggérées par un programme qui a appris de ce wiki. '''Vérifiez chacune avant de l’ajouter :''' une mauvaise catégorie est pire qu’aucune. Une page reste ici $days {{PLURAL:$days|jour|jours}}, ou jusqu’à ce que ses suggestions soient ajoutées ou rejetées.
report-subject: Ces pages sont dans $category ou ses sous-catégories, ou y sont suggérées.
report-class: Ces nouvelles pages semblent être du type « $name ».
report-part: Cette page est la suite de $report.
report-part-empty: Cette page n’a aucune ligne pour le moment. Voir $report.
report-parts: "Autres lignes : $parts"
report-model: Le modèle date du $date et vise $precision de suggestions justes.
report-model-silent: Le modèle date du $date. Ce wiki ne permet pas de montrer que $precision de ses suggestions seraient justes ; il n’en fait donc aucune.
report-model-unmeasured: Le modèle date du $date. Sa précision n’a pas été mesurée pour cette façon de choisir les suggestions.
report-acceptance: "Suggestions acceptées : $accepted ; rejetées : $rejected ; taux d’acceptation : $rate. Expirées sans examen : $ignored."
report-guesses-decided: "Hypothèses acceptées : $accepted ; rejetées : $rejected."
report-held-back: "Mises de côté, car souvent rejetées : $categories"
report-malformed: "Lignes de $page que le robot n’a pas entièrement comprises : $count"
report-help: Obtenir des boutons en un clic, et laisser des notes
report-by-hand: Pour accepter une suggestion, ajoutez la catégorie à la page. Pour la rejeter, ajoutez une ligne comme $example à $rejected.
report-script: "Pour accepter et rejeter en un clic, placez cette ligne dans [[Special:MyPage/common.js|votre common.js]] : $line"
report-controls: Les catégories inscrites sur $blocklist ne sont jamais suggérées. Tout texte sur $shutoff arrête le robot.
report-notes: Écrivez dans la dernière colonne, ou au-dessus ou au-dessous de ce rapport ; le robot conserve ce que vous écrivez.
report-empty: Rien n’attend d’être examiné.
report-nothing: "Sans catégorie et sans suggestion :"
report-summary: "Mise à jour des suggestions de catégories (pages : $count)"

outlook-uncategorised: Parmi les nouvelles pages sans catégorie, $reach reçoivent une suggestion, et $precision des suggestions sont ensuite ajoutées.
outlook-uncategorised-none: Presque aucune nouvelle page sans catégorie ne reçoit de suggestion.
outlook-categorised: Parmi les nouvelles pages déjà catégorisées, $reach reçoivent une suggestion, et $precision des suggestions sont ensuite ajoutées.
outlook-categorised-none: Presque aucune nouvelle page déjà catégorisée ne reçoit de suggestion.
outlook-measured: Cela a été mesuré sur l’historique de ce wiki.
outlook-prior: Ces estimations reposent sur d’autres wikis et n’ont pas été mesurées sur celui-ci.
outlook-raised: Trop de suggestions ayant été rejetées, le robot exige désormais une probabilité plus élevée.

status-updated: "Dernière mise à jour : $time."
status-running: Le robot est en marche.
status-stopped: "'''Le robot est arrêté''' et cette page n’est plus mise à jour, car il y a du texte sur $shutoff. Pour le relancer, videz cette page-là : toute remarque qui y reste le maintient à l’arrêt."
status-perhaps-stopped: Il y a du texte sur $shutoff. À moins que ce ne soit qu’un commentaire ou le mot <code>run</code>, '''le robot est arrêté'''. Pour le relancer, videz cette page-là.

column-page: Page
column-date: Date
column-categories: Déjà&nbsp;dans
column-suggestions: Suggestions
column-class: Correspondance
column-notes: Notes
no-categories: aucune&nbsp;catégorie
more-categories: $count {{PLURAL:$count|autre|autres}}
guesses: "Simples hypothèses :"
percent: $number&nbsp;%
comma: ", "
semicolon: " ; "

reason-similar: ressemble à $items
reason-linked: renvoie à $items
reason-name: "mots en commun : $items"
reason-beside: va souvent avec $items
reason-frequent: compte $items {{PLURAL:$items|page|pages}}
reason-class: du type $items
reason-unlike: "des pages semblables n’y sont pas : $items"
reason-elsewhere: des pages semblables sont dans $items
reason-apart: aucune autre de ses pages n’est dans $items
reason-below: "déjà dans une sous-catégorie : $items"

list-kept: $page ne peut pas être lue en entier ; la dernière liste lue reste donc en vigueur. $cause
list-deleted: Elle a été supprimée. Recréez-la, même vide, pour modifier la liste.
list-redirect: Elle redirige vers une page qui ne peut pas être la liste.
list-unclosed-comment: Un commentaire n’y est pas fermé par <code>--&gt;</code>.
list-too-long: Elle a trop de lignes ou de jokers, ou une ligne trop longue.
line-no-category: Aucune catégorie ne porte ce nom.
line-no-page: Cette page n’existe pas.
line-everything: Cela bloquerait toutes les catégories.
line-unclear: Le sens n’est pas clair.
line-right-form: "La forme correcte est : $form"

help-summary: Explication des pages qui contrôlent le robot
help-shutoff: "Tout texte sur cette page arrête le robot avant sa prochaine modification, et $report l’indique alors. '''Pour relancer le robot, videz la page.''' Une remarque comme « Corrigé » le maintient à l’arrêt : mettez-la dans le résumé de modification."
help-blocklist: Les catégories inscrites sur cette page ne sont jamais suggérées sur $report. Écrivez-en une par ligne. Le rapport signale toute ligne que le robot ne peut pas lire.
help-rejected: "Chaque ligne de cette page rejette une suggestion de $report : d’abord la page, puis les catégories. Pour annuler un rejet, retirez sa ligne sous $days {{PLURAL:$days|jour|jours}}. Les lignes plus anciennes peuvent être archivées ; le robot s’en souvient."
help-stop: arrête le robot et en donne la raison à son dresseur.
help-block-category: bloque cette catégorie.
help-block-wildcard: bloque toutes les catégories qui correspondent ; le second astérisque remplace n’importe quel texte.
help-block-tree: bloque la catégorie et toutes ses sous-catégories.
help-reject: rejette cette catégorie pour cette page.
example-page: Page
example-category: Nom
example-stop: Suggestions erronées sur des personnes.

audit-intro: Pages dont les catégories sont peut-être à corriger, trouvées par un programme qui a appris de ce wiki. '''Vérifiez chacune avant de la modifier.''' Les plus probables viennent en premier. Une ligne disparaît quand sa page est corrigée ou que ses suggestions sont rejetées.
audit-by-hand: Pour accepter une suggestion, modifiez la page. Pour la rejeter, ajoutez une ligne comme $example à $rejected. Indiquez la catégorie à ajouter ou, à défaut, celle à retirer.
audit-model: Le modèle date du $date. Chaque ligne a été vérifiée sur la version actuelle de la page.
audit-incomplete: Le robot n’a pas encore examiné toutes les pages.
audit-summary: "Mise à jour de l’audit des catégories (pages : $count)"
audit-missing: Ajouter $add
audit-misfiled: Retirer $remove
audit-too-general: Remplacer $remove par $add
audit-redundant: Retirer $remove, redondante
audit-last-category: La page resterait sans catégorie.

talk-heading: Catégories suggérées
talk-intro: "Un programme suggère ces catégories pour cette page. Merci de vérifier chacune avant de l’ajouter :"
talk-footer: D’autres suggestions, et la façon d’en rejeter une, se trouvent sur $report.
talk-summary: Suggestion de catégories
