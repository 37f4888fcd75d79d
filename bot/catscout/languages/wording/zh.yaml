# A machine translation of en.yaml.

report-intro: 以下是为新页面建议的分类，由一个从本wiki学习的程序给出。'''添加前请逐一核对：'''错误的分类比没有分类更糟。页面会在此保留$days天，或直到其建议被添加或拒绝。
report-subject: 这些页面属于$category或其子分类，或被建议归入其中。
report-class: 这些新页面似乎属于“$name”一类。
report-part: 本页是$report的续页。
report-part-empty: 本页目前没有条目。请见$report。
report-parts: 更多条目：$parts
report-model: 模型训练于$date，目标是$precision的建议正确。
report-model-silent: 模型训练于$date。本wiki的数据不足以证明其$precision的建议正确，因此不提出建议。
report-model-unmeasured: 模型训练于$date。这种选取建议的方式尚未测量过准确率。
report-acceptance: 编者已接受$accepted项、拒绝$rejected项，接受率为$rate。另有$ignored项未经审核即已过期。
report-guesses-decided: 猜测中，编者已接受$accepted项、拒绝$rejected项。
report-held-back: 因屡被拒绝而暂停建议：$categories
report-malformed: $page中机器人未能完全理解的行数：$count
report-help: 如何启用一键按钮，以及在哪里写备注
report-by-hand: 要接受建议，请将分类加入页面。要拒绝建议，请在 $rejected 中添加形如 $example 的一行。
report-script: 要一键接受或拒绝，请将此行加入[[Special:MyPage/common.js|您的common.js]]：$line
report-controls: 列在 $blocklist 中的分类不会被建议。$shutoff 上有任何文字都会使机器人停止。
report-notes: 请写在最后一栏，或本报告的上方、下方；机器人会保留您写的内容。
report-empty: 没有待审核的内容。
report-nothing: 既无分类也无建议的页面：
report-summary: 更新分类建议（$count个页面）

outlook-uncategorised: 没有分类的新页面中，$reach会得到建议，其中$precision的建议随后被编者添加。
outlook-uncategorised-none: 没有分类的新页面几乎不会得到建议。
outlook-categorised: 已有分类的新页面中，$reach会得到建议，其中$precision的建议随后被编者添加。
outlook-categorised-none: 已有分类的新页面几乎不会得到建议。
outlook-measured: 以上数字根据本wiki的历史测得。
outlook-prior: 以上数字是根据其他wiki作出的估计，未在本wiki测量。
outlook-raised: 由于被拒绝的建议过多，机器人现已提高概率门槛。

status-updated: 最后更新：$time。
status-running: 机器人已启用。
status-stopped: 由于 $shutoff 上有文字，'''机器人已停止'''，本页不再更新。要重新启动，请清空该页面：留下任何留言都会使它保持停止。
status-perhaps-stopped: $shutoff 上有文字。除非那只是注释或 <code>run</code> 一词，否则'''机器人已停止'''。要重新启动，请清空该页面。

column-page: 页面
column-date: 日期
column-categories: 现有分类
column-suggestions: 建议
column-class: 匹配度
column-notes: 备注
no-categories: 无分类
more-categories: 另有$count个
guesses: 仅为猜测：
percent: $number%
comma: 、
semicolon: ；

reason-similar: 类似于$items
reason-linked: 链接到$items
reason-name: 相符的词：$items
reason-beside: 常与$items同时出现
reason-frequent: 有$items个页面
reason-class: 属于$items一类
reason-unlike: 相似页面不在其中：$items
reason-elsewhere: 相似页面属于$items
reason-apart: 其中没有别的页面属于$items
reason-below: 已在子分类中：$items

list-kept: 无法完整读取$page，因此上次读取的列表继续有效。$cause
list-deleted: 该页面已被删除。要更改列表，请重新创建，内容为空也可以。
list-redirect: 该页面重定向到了不能用作列表的页面。
list-unclosed-comment: 其中有注释未以 <code>--&gt;</code> 结束。
list-too-long: 其中的行或通配符过多，或有一行过长。
line-no-category: 没有这个名称的分类。
line-no-page: 没有这个页面。
line-everything: 这会屏蔽所有分类。
line-unclear: 含义不明确。
line-right-form: 正确的写法是：$form

help-summary: 说明控制机器人的页面
help-shutoff: 本页上有任何文字，机器人都会在下次编辑前停止，$report也会随之注明。'''要重新启动机器人，请清空本页。'''“已修复”之类的留言会使它保持停止，请写在编辑摘要里。
help-blocklist: 列在本页的分类不会在$report上被建议。每行写一个。机器人无法读取的行会在报告中列出。
help-rejected: 本页的每一行拒绝$report上的一项建议：先写页面，再写分类。要撤回拒绝，请在$days天内删去该行。更早的行可以存档，机器人会记住它们。
help-stop: 使机器人停止，并告知操作者原因。
help-block-category: 屏蔽此分类。
help-block-wildcard: 屏蔽所有匹配的分类；第二个星号代表任意文字。
help-block-tree: 屏蔽此分类及其所有子分类。
help-reject: 为此页面拒绝此分类。
example-page: 页面
example-category: 名称
example-stop: 关于人物的建议有误。

audit-intro: 以下页面的分类可能需要更正，由一个从本wiki学习的程序找出。'''修改前请逐一核对。'''可能性最高的排在最前。页面得到更正或建议被拒绝后，该行即会移除。
audit-by-hand: 要接受建议，请编辑页面。要拒绝建议，请在 $rejected 中添加形如 $example 的一行。请写要添加的分类；如果没有，则写要移除的分类。
audit-model: 模型训练于$date。每一行都已对照页面的当前版本核查。
audit-incomplete: 机器人尚未检查完所有页面。
audit-summary: 更新分类核查结果（$count个页面）
audit-missing: 添加$add
audit-misfiled: 移除$remove
audit-too-general: 将$remove替换为$add
audit-redundant: 移除多余的$remove
audit-last-category: 页面将不再有任何分类。

talk-heading: 建议的分类
talk-intro: 一个程序为本页面建议了以下分类。添加前请逐一核对：
talk-footer: 更多建议以及拒绝建议的方法见$report。
talk-summary: 建议分类
