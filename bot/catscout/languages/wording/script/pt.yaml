# A machine translation of en.yaml.
script-accept: Aceitar
script-reject: Rejeitar
script-undo: Desfazer
script-accept-label: Aplicar a $page o que está marcado
script-reject-label: Rejeitar as categorias marcadas para $page
script-replace: Substituir $remove por $add
script-remove: Remover $remove
script-guesses: 'Apenas palpites:'
script-other: Outra categoria…
script-other-placeholder: Nome de uma categoria
script-loading: Aguarde…
script-accepted: Adicionada
script-accepted-draft: Adicionada como ligação, por ser um rascunho
script-inserted: Inserida no texto, ainda não gravada
script-replaced: Substituída
script-removed: Removida
script-present: Já presente
script-rejected: Rejeitada
script-withdrawn: Já não é sugerida
script-undone: Desfeito
script-diff: dif
script-edited: 'Alguém alterou esta linha:'
script-changed: A página mudou desde que o robô a leu. Marque só o que ainda se aplica.
script-changes: Ver as alterações
script-last-category: A página ficaria sem categorias.
script-nothing-ticked: Nada está marcado.
script-nothing-to-undo: Não há nada para desfazer.
script-busy: Esta página ainda está em processamento.
script-changed-now: A página mudou, por isso nada foi gravado.
script-gone: A página foi eliminada, tornou-se um redirecionamento ou não é wikitexto.
script-deletion: 'A página mudou: está marcada para eliminação.'
script-disambiguation: 'A página mudou: é uma página de desambiguação.'
script-decided-meanwhile: Isto acaba de ser rejeitado ou bloqueado. Nada foi gravado.
script-category-changed: $category foi renomeada, eliminada ou ocultada. Nada foi gravado.
script-from-template: $category vem de uma predefinição e não pode ser removida aqui.
script-no-such-category: A categoria $category não existe.
script-list-unusable: Nada foi gravado, porque $page é um redirecionamento ou não é uma lista.
script-conflict: Alguém acabou de editar a página. Nada foi gravado; tente novamente.
script-undo-failed: Há edições posteriores que o impedem. Desfaça manualmente, a partir das diferenças.
script-failed: 'Nada foi gravado: $error'
script-not-saved: A conexão falhou e nada foi gravado. Tente novamente.
script-unknown: A conexão falhou e não se sabe se a edição foi gravada. Recarregue a página.
script-log-in: Inicie sessão para rever estas categorias com um clique.
script-unverified: Não há botões aqui, porque não se pode confirmar que isto veio da conta do robô.
script-outdated: O script está desatualizado. Peça a quem opera o robô que o renove.
script-load-failed: 'Não foi possível carregar: $error'
script-preview-label: Examinar $category
script-pick-label: Marcar antes $category
script-parents: Categorias superiores
script-subcategories: Subcategorias
script-members: Páginas
script-none: nenhuma
script-more: e mais $count
script-key-move: Navegar
script-key-tick: Marcar
script-key-preview: Examinar
script-key-other: Outra
script-key-select: Selecionar
script-select-label: Selecionar $page, para aplicar várias linhas de uma vez
script-select-all: Selecionar tudo
script-batch-apply: Aplicar $count {{PLURAL:$count|linha|linhas}}
script-batch-undo: Desfazer $count {{PLURAL:$count|linha|linhas}}
script-batch-stop: Parar
script-batch-applied: 'Linhas aplicadas: $count de $total.'
script-batch-undone: 'Linhas desfeitas: $count de $total.'
script-batch-stopped: Parado.
script-batch-passed-over: '$count {{PLURAL:$count|página foi ignorada|páginas foram ignoradas}}:'
script-suggest: Sugerir categorias
script-service-intro: Estas sugestões vêm de um programa. Verifique cada uma antes de a adicionar.
script-service-nothing: Não há sugestões para este texto.
script-service-down: O serviço de sugestões não responde. Tente mais tarde.
script-too-large: Esta página é longa demais para o serviço de sugestões.
script-unsuitable: Redirecionamentos, desambiguações e páginas marcadas para eliminação não recebem sugestões.
script-accept-summary: Adicionar $categories, conforme sugerido em $report
script-add-summary: Adicionar $categories
script-reject-summary: Rejeitar $categories para $page
script-withdraw-summary: Desfazer a rejeição de $categories para $page
