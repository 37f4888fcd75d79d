# A machine translation of en.yaml.

report-intro: Categorias para páginas novas, sugeridas por um programa que aprendeu com esta wiki. '''Verifique cada uma antes de a adicionar:''' uma categoria errada é pior do que nenhuma. Uma página fica aqui $days {{PLURAL:$days|dia|dias}}, ou até as suas sugestões serem adicionadas ou rejeitadas.
report-subject: Estas páginas estão em $category ou nas suas subcategorias, ou são sugeridas para ela.
report-class: Estas páginas novas parecem ser do tipo "$name".
report-part: Esta página é a continuação de $report.
report-part-empty: Esta página não tem linhas neste momento. Veja $report.
report-parts: "Mais linhas: $parts"
report-model: O modelo é de $date e procura acertar em $precision das suas sugestões.
report-model-silent: O modelo é de $date. Esta wiki não basta para mostrar que $precision das suas sugestões estariam certas, por isso não faz nenhuma.
report-model-unmeasured: O modelo é de $date. A sua precisão não foi medida para esta forma de escolher sugestões.
report-acceptance: "Sugestões aprovadas: $accepted; rejeitadas: $rejected; taxa de aprovação: $rate. Expiradas sem revisão: $ignored."
report-guesses-decided: "Palpites aprovados: $accepted; rejeitados: $rejected."
report-held-back: "Retidas por serem rejeitadas repetidamente: $categories"
report-malformed: "Linhas de $page que o robô não compreendeu por inteiro: $count"
report-help: Como obter botões de um clique e onde deixar notas
report-by-hand: Para aceitar uma sugestão, adicione a categoria à página. Para a rejeitar, adicione uma linha como $example a $rejected.
report-script: "Para aceitar e rejeitar com um clique, coloque esta linha no [[Special:MyPage/common.js|seu common.js]]: $line"
report-controls: As categorias listadas em $blocklist nunca são sugeridas. Qualquer texto em $shutoff faz parar o robô.
report-notes: Escreva na última coluna, ou acima ou abaixo deste relatório; o robô mantém o que escrever.
report-empty: Não há nada à espera de revisão.
report-nothing: "Sem categorias e sem sugestões:"
report-summary: "Atualização das sugestões de categorias (páginas: $count)"

outlook-uncategorised: Das páginas novas sem categorias, $reach recebem alguma sugestão, e os editores acabam por adicionar $precision das sugestões.
outlook-uncategorised-none: Quase nenhuma página nova sem categorias recebe sugestões.
outlook-categorised: Das páginas novas com categorias, $reach recebem alguma sugestão, e os editores acabam por adicionar $precision das sugestões.
outlook-categorised-none: Quase nenhuma página nova com categorias recebe sugestões.
outlook-measured: Isto foi medido no histórico desta wiki.
outlook-prior: São estimativas baseadas em outras wikis; não foram medidas nesta.
outlook-raised: Foram rejeitadas sugestões demais, por isso o robô exige agora uma probabilidade maior.

status-updated: "Última atualização: $time."
status-running: O robô está ligado.
status-stopped: "'''O robô está parado''' e esta página não é atualizada, porque há texto em $shutoff. Para o reiniciar, esvazie essa página: qualquer observação que lá fique o mantém parado."
status-perhaps-stopped: Há texto em $shutoff. A menos que seja apenas um comentário ou a palavra <code>run</code>, '''o robô está parado'''. Para o reiniciar, esvazie essa página.

column-page: Página
column-date: Data
column-categories: Já&nbsp;está&nbsp;em
column-suggestions: Sugestões
column-class: Correspondência
column-notes: Notas
no-categories: sem&nbsp;categorias
more-categories: mais $count
guesses: "Apenas palpites:"
percent: $number%
comma: ", "
semicolon: "; "

reason-similar: semelhante a $items
reason-linked: liga a $items
reason-name: "palavras em comum: $items"
reason-beside: costuma acompanhar $items
reason-frequent: tem $items {{PLURAL:$items|página|páginas}}
reason-class: do tipo $items
reason-unlike: "há páginas semelhantes que não estão nela: $items"
reason-elsewhere: as páginas semelhantes estão em $items
reason-apart: nenhuma outra das suas páginas está em $items
reason-below: "já está numa subcategoria: $items"

list-kept: $page não pode ser lida por inteiro, por isso continua em vigor a última lista lida. $cause
list-deleted: Foi eliminada. Crie-a de novo, mesmo vazia, para alterar a lista.
list-redirect: Redireciona para uma página que não pode ser a lista.
list-unclosed-comment: Tem um comentário que não foi fechado com <code>--&gt;</code>.
list-too-long: Tem linhas ou asteriscos demais, ou uma linha longa demais.
line-no-category: Nenhuma categoria tem este nome.
line-no-page: Essa página não existe.
line-everything: Bloquearia todas as categorias.
line-unclear: O significado não é claro.
line-right-form: "A forma correta é: $form"

help-summary: Explicação das páginas que controlam o robô
help-shutoff: Qualquer texto nesta página faz parar o robô antes da sua próxima edição, e $report passa a indicá-lo. '''Para reiniciar o robô, esvazie a página.''' Uma observação como "Corrigido" o mantém parado; escreva-a no resumo da edição.
help-blocklist: As categorias listadas nesta página nunca são sugeridas em $report. Escreva uma por linha. O relatório indica as linhas que o robô não consegue ler.
help-rejected: "Cada linha desta página rejeita uma sugestão de $report: primeiro a página, depois as categorias. Para retirar uma rejeição, remova a linha no prazo de $days {{PLURAL:$days|dia|dias}}. As linhas mais antigas podem ser arquivadas; o robô não as esquece."
help-stop: faz parar o robô e diz o motivo ao seu operador.
help-block-category: bloqueia esta categoria.
help-block-wildcard: bloqueia todas as categorias correspondentes; o segundo asterisco representa qualquer texto.
help-block-tree: bloqueia a categoria e todas as suas subcategorias.
help-reject: rejeita esta categoria para esta página.
example-page: Página
example-category: Nome
example-stop: Sugestões erradas sobre pessoas.

audit-intro: Páginas cujas categorias talvez precisem de correção, encontradas por um programa que aprendeu com esta wiki. '''Verifique cada uma antes de a alterar.''' As mais prováveis vêm primeiro. Uma linha desaparece quando a página é corrigida ou as sugestões são rejeitadas.
audit-by-hand: Para aceitar uma sugestão, edite a página. Para a rejeitar, adicione uma linha como $example a $rejected. Indique a categoria a adicionar ou, se não houver, a categoria a remover.
audit-model: O modelo é de $date. Cada linha foi conferida com a versão atual da página.
audit-incomplete: O robô ainda não examinou todas as páginas.
audit-summary: "Atualização da auditoria de categorias (páginas: $count)"
audit-missing: Adicionar $add
audit-misfiled: Remover $remove
audit-too-general: Substituir $remove por $add
audit-redundant: Remover $remove, por ser redundante
audit-last-category: A página ficaria sem categorias.

talk-heading: Categorias sugeridas
talk-intro: "Um programa sugere estas categorias para esta página. Verifique cada uma antes de a adicionar:"
talk-footer: Em $report há mais sugestões e a explicação de como rejeitar uma.
talk-summary: Sugestão de categorias
