# A machine translation of en.yaml.
script-accept: Accepter
script-reject: Rejeter
script-undo: Annuler
script-accept-label: Appliquer ce qui est coché à $page
script-reject-label: Rejeter les catégories cochées pour $page
script-replace: Remplacer $remove par $add
script-remove: Retirer $remove
script-guesses: 'Simples hypothèses :'
script-other: Autre catégorie…
script-other-placeholder: Nom d’une catégorie
script-loading: Chargement…
script-accepted: Ajoutée
script-accepted-draft: Ajoutée sous forme de lien, car il s’agit d’un brouillon
script-inserted: Insérée dans le texte, pas encore enregistrée
script-replaced: Remplacée
script-removed: Retirée
script-present: Déjà présente
script-rejected: Rejetée
script-withdrawn: N’est plus proposée
script-undone: Annulé
script-diff: diff
script-edited: 'Quelqu’un a modifié cette ligne :'
script-changed: La page a changé depuis que le robot l’a lue. Ne cochez que ce qui convient encore.
script-changes: Voir les modifications
script-last-category: La page n’aurait plus aucune catégorie.
script-nothing-ticked: Rien n’est coché.
script-nothing-to-undo: Il n’y a rien à annuler.
script-busy: Cette page est encore en cours de traitement.
script-changed-now: La page a changé ; rien n’a donc été enregistré.
script-gone: La page a été supprimée, est devenue une redirection ou n’est pas en wikicode.
script-deletion: 'La page a changé : elle est proposée à la suppression.'
script-disambiguation: 'La page a changé : c’est une page d’homonymie.'
script-decided-meanwhile: Cela vient d’être rejeté ou bloqué. Rien n’a été enregistré.
script-category-changed: $category a été renommée, supprimée ou cachée. Rien n’a été enregistré.
script-from-template: $category provient d’un modèle et ne peut pas être retirée ici.
script-no-such-category: La catégorie $category n’existe pas.
script-list-unusable: Rien n’a été enregistré, car $page est une redirection ou n’est pas une liste.
script-conflict: Quelqu’un vient de modifier la page. Rien n’a été enregistré ; veuillez réessayer.
script-undo-failed: Des modifications ultérieures l’empêchent. Veuillez annuler à la main, depuis le diff.
script-failed: 'Rien n’a été enregistré : $error'
script-not-saved: La connexion a échoué et rien n’a été enregistré. Veuillez réessayer.
script-unknown: La connexion a échoué ; on ne sait pas si la modification a été enregistrée. Veuillez recharger la page.
script-log-in: Connectez-vous pour vérifier ces catégories en un clic.
script-unverified: Il n’y a pas de boutons ici, car rien ne prouve que ceci provient du compte du robot.
script-outdated: Le script est obsolète. Veuillez demander au dresseur du robot de le renouveler.
script-load-failed: 'Chargement impossible : $error'
script-preview-label: Examiner $category
script-pick-label: Cocher plutôt $category
script-parents: Catégories parentes
script-subcategories: Sous-catégories
script-members: Pages
script-none: aucune
script-more: et $count {{PLURAL:$count|autre|autres}}
script-key-move: Naviguer
script-key-tick: Cocher
script-key-preview: Examiner
script-key-other: Autre
script-key-select: Sélectionner
script-select-label: Sélectionner $page, pour appliquer plusieurs lignes à la fois
script-select-all: Tout sélectionner
script-batch-apply: Appliquer $count {{PLURAL:$count|ligne|lignes}}
script-batch-undo: Annuler $count {{PLURAL:$count|ligne|lignes}}
script-batch-stop: Arrêter
script-batch-applied: 'Lignes appliquées : $count sur $total.'
script-batch-undone: 'Lignes annulées : $count sur $total.'
script-batch-stopped: Arrêté.
script-batch-passed-over: '$count {{PLURAL:$count|page a été ignorée|pages ont été ignorées}} :'
script-suggest: Proposer des catégories
script-service-intro: Ces propositions viennent d’un programme. Vérifiez chacune avant de l’ajouter.
script-service-nothing: Il n’y a aucune proposition pour ce texte.
script-service-down: Le service de propositions ne répond pas. Veuillez réessayer plus tard.
script-too-large: Cette page est trop longue pour le service de propositions.
script-unsuitable: Les redirections, les pages d’homonymie et les pages proposées à la suppression ne reçoivent pas de propositions.
script-accept-summary: Ajout de $categories, sur proposition de $report
script-add-summary: Ajout de $categories
script-reject-summary: Rejet de $categories pour $page
script-withdraw-summary: Annulation du rejet de $categories pour $page
