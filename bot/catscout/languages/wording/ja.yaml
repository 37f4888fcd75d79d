# A machine translation of en.yaml.

report-intro: このウィキから学習したプログラムが、新しいページにカテゴリを提案します。'''追加する前に一つずつ確認してください。'''誤ったカテゴリは、カテゴリがないことよりも有害です。ページは$days日間、または提案が追加か却下されるまでここに掲載されます。
report-subject: 以下は$categoryかその下位カテゴリに属するページ、またはそこへの追加が提案されたページです。
report-class: 以下の新しいページは「$name」に該当すると思われます。
report-part: このページは$reportの続きです。
report-part-empty: 現在、このページに項目はありません。$reportをご覧ください。
report-parts: 続き：$parts
report-model: モデルは$dateに作成され、提案の$precisionが正しいことを目標としています。
report-model-silent: モデルは$dateに作成されました。このウィキでは提案の$precisionが正しいと確認できないため、提案は行いません。
report-model-unmeasured: モデルは$dateに作成されました。この選び方での精度は測定されていません。
report-acceptance: 採用$accepted件、却下$rejected件で、採用率は$rateです。$ignored件は未確認のまま期限切れになりました。
report-guesses-decided: 推測のうち、採用は$accepted件、却下は$rejected件です。
report-held-back: 却下が続いているため保留中：$categories
report-malformed: $pageでボットが十分に解釈できなかった行の数：$count
report-help: ワンクリックボタンの導入とメモの書き方
report-by-hand: 提案を採用するには、ページにカテゴリを追加してください。却下するには、$example のような行を $rejected に追加してください。
report-script: ワンクリックで採用・却下するには、次の行を[[Special:MyPage/common.js|自分のcommon.js]]に追加してください：$line
report-controls: $blocklist に載っているカテゴリは提案されません。$shutoff に何か書くとボットは停止します。
report-notes: 最後の列か、この報告の上または下に書いてください。ボットは書かれた内容を残します。
report-empty: 確認待ちの項目はありません。
report-nothing: カテゴリも提案もないページ：
report-summary: カテゴリの提案を更新（$countページ）

outlook-uncategorised: カテゴリのない新しいページの$reachに提案が付き、提案の$precisionが後に編集者によって追加されます。
outlook-uncategorised-none: カテゴリのない新しいページには、提案はほとんど付きません。
outlook-categorised: カテゴリのある新しいページの$reachに提案が付き、提案の$precisionが後に編集者によって追加されます。
outlook-categorised-none: カテゴリのある新しいページには、提案はほとんど付きません。
outlook-measured: これはこのウィキの履歴で測定した値です。
outlook-prior: これは他のウィキに基づく推定値で、このウィキで測定したものではありません。
outlook-raised: 却下された提案が多すぎるため、ボットは現在、より高い確率を条件としています。

status-updated: 最終更新：$time。
status-running: ボットは有効です。
status-stopped: $shutoff に記述があるため、'''ボットは停止中'''で、このページは更新されていません。再開するには、そのページを白紙にしてください。何か書き残すと停止したままになります。
status-perhaps-stopped: $shutoff に記述があります。それがコメントか <code>run</code> という語だけでなければ、'''ボットは停止中です'''。再開するには、そのページを白紙にしてください。

column-page: ページ
column-date: 日付
column-categories: 現在のカテゴリ
column-suggestions: 提案
column-class: 一致度
column-notes: メモ
no-categories: カテゴリなし
more-categories: 他$count件
guesses: 推測のみ：
percent: $number%
comma: 、
semicolon: ／

reason-similar: $itemsに類似
reason-linked: $itemsへのリンクあり
reason-name: 一致する語：$items
reason-beside: $itemsと併用されることが多い
reason-frequent: $itemsページを含む
reason-class: 種類：$items
reason-unlike: 類似ページは含まれていない：$items
reason-elsewhere: 類似ページは$itemsに属する
reason-apart: $itemsに属するページは他にない
reason-below: 既に下位カテゴリに所属：$items

list-kept: $pageの全体を読み取れないため、最後に読み取った一覧を引き続き使用します。$cause
list-deleted: ページが削除されています。一覧を変更するには、空でもよいので作成し直してください。
list-redirect: 一覧として使えないページへ転送されています。
list-unclosed-comment: <code>--&gt;</code> で閉じられていないコメントがあります。
list-too-long: 行かワイルドカードが多すぎるか、長すぎる行があります。
line-no-category: この名前のカテゴリはありません。
line-no-page: そのページは存在しません。
line-everything: すべてのカテゴリが除外されてしまいます。
line-unclear: 意味がはっきりしません。
line-right-form: 正しい書式：$form

help-summary: ボットを制御するページの説明
help-shutoff: このページに何か書くと、ボットは次の編集の前に停止し、$reportにその旨が表示されます。'''再開するには、ページを白紙にしてください。'''「修正済み」などと書き残しても停止したままになるので、それは編集の要約に書いてください。
help-blocklist: このページに載っているカテゴリは、$reportで提案されません。1行に一つずつ書いてください。ボットが読み取れない行は報告に表示されます。
help-rejected: このページの各行は、$reportの提案を却下します。ページ、カテゴリの順に書いてください。却下を取り消すには、$days日以内にその行を除去してください。それより古い行は過去ログ化してもボットが記憶しています。
help-stop: ボットを停止し、運用者に理由を伝えます。
help-block-category: このカテゴリを除外します。
help-block-wildcard: 一致するすべてのカテゴリを除外します。二つ目のアスタリスクは任意の文字列を表します。
help-block-tree: このカテゴリとすべての下位カテゴリを除外します。
help-reject: このページについて、このカテゴリを却下します。
example-page: ページ名
example-category: カテゴリ名
example-stop: 人物についての提案が誤っています。

audit-intro: このウィキから学習したプログラムが見つけた、カテゴリの修正が必要かもしれないページです。'''変更する前に一つずつ確認してください。'''確率の高い順に並んでいます。ページが修正されるか提案が却下されると、その行は消えます。
audit-by-hand: 提案を採用するには、ページを編集してください。却下するには、$example のような行を $rejected に追加してください。追加するカテゴリを、それがなければ除去するカテゴリを書きます。
audit-model: モデルは$dateに作成されました。各行はページの現在の版と照合済みです。
audit-incomplete: ボットはまだすべてのページを調べ終えていません。
audit-summary: カテゴリの点検結果を更新（$countページ）
audit-missing: $addを追加
audit-misfiled: $removeを除去
audit-too-general: $removeを$addに置換
audit-redundant: 重複する$removeを除去
audit-last-category: ページのカテゴリがなくなります。

talk-heading: カテゴリの提案
talk-intro: プログラムがこのページに次のカテゴリを提案しています。追加する前に一つずつ確認してください。
talk-footer: 他の提案と却下の方法は$reportにあります。
talk-summary: カテゴリを提案
