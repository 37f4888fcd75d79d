# A machine translation of en.yaml.

report-intro: تصنيفات للصفحات الجديدة، اقترحها برنامج تعلّم من هذه الويكي. '''تحقق من كل تصنيف قبل إضافته:''' فالتصنيف الخاطئ أسوأ من عدمه. تبقى الصفحة هنا {{PLURAL:$days|$days يوم|يومًا واحدًا|يومين|$days أيام|$days يومًا|$days يوم}}، أو إلى أن تُضاف اقتراحاتها أو تُرفض.
report-subject: هذه الصفحات في $category أو في تصنيفاته الفرعية، أو مقترحة له.
report-class: يبدو أن هذه الصفحات الجديدة من النوع «$name».
report-part: هذه الصفحة تتمة لصفحة $report.
report-part-empty: لا صفوف في هذه الصفحة حاليًا. انظر $report.
report-parts: "صفوف أخرى: $parts"
report-model: يعود النموذج إلى $date، ويهدف إلى أن يصيب في $precision من اقتراحاته.
report-model-silent: يعود النموذج إلى $date. لا تكفي هذه الويكي لإثبات أن $precision من اقتراحاته ستكون صحيحة، لذا لا يقترح شيئًا.
report-model-unmeasured: يعود النموذج إلى $date. لم تُقَس دقته بهذه الطريقة في اختيار الاقتراحات.
report-acceptance: "المقبولة: $accepted، والمرفوضة: $rejected، ونسبة القبول: $rate. المنتهية دون مراجعة: $ignored."
report-guesses-decided: "التخمينات المقبولة: $accepted، والمرفوضة: $rejected."
report-held-back: "محجوبة لتكرار رفضها: $categories"
report-malformed: "عدد الأسطر في $page التي لم يفهمها البوت فهمًا تامًا: $count"
report-help: كيف تحصل على أزرار النقرة الواحدة، وأين تكتب الملاحظات
report-by-hand: لقبول اقتراح، أضف التصنيف إلى الصفحة. ولرفضه، أضف سطرًا مثل $example إلى $rejected.
report-script: "للقبول والرفض بنقرة واحدة، ضع هذا السطر في [[Special:MyPage/common.js|صفحة common.js الخاصة بك]]: $line"
report-controls: التصنيفات المدرجة في $blocklist لا تُقترح أبدًا. وأي نص في $shutoff يوقف البوت.
report-notes: اكتب في العمود الأخير، أو فوق هذا التقرير أو تحته؛ فالبوت يحفظ ما تكتبه.
report-empty: لا شيء ينتظر المراجعة.
report-nothing: "بلا تصنيفات وبلا اقتراح:"
report-summary: "تحديث اقتراحات التصنيفات (الصفحات: $count)"

outlook-uncategorised: من الصفحات الجديدة غير المصنفة، يحصل $reach على اقتراح، ويضيف المحررون لاحقًا $precision من الاقتراحات.
outlook-uncategorised-none: نادرًا ما تحصل صفحة جديدة غير مصنفة على اقتراح.
outlook-categorised: من الصفحات الجديدة المصنفة، يحصل $reach على اقتراح، ويضيف المحررون لاحقًا $precision من الاقتراحات.
outlook-categorised-none: نادرًا ما تحصل صفحة جديدة مصنفة على اقتراح.
outlook-measured: قيس ذلك على تاريخ هذه الويكي.
outlook-prior: هذه تقديرات مبنية على ويكيات أخرى، ولم تُقَس على هذه الويكي.
outlook-raised: رفض المحررون اقتراحات كثيرة، لذا صار البوت يشترط احتمالًا أعلى.

status-updated: "آخر تحديث: $time."
status-running: البوت مفعّل.
status-stopped: "'''البوت متوقف''' ولا تُحدَّث هذه الصفحة، لوجود نص في $shutoff. لإعادة تشغيله، أفرغ تلك الصفحة: فأي ملاحظة تبقى فيها تُبقيه متوقفًا."
status-perhaps-stopped: يوجد نص في $shutoff. ما لم يكن تعليقًا مخفيًا أو الكلمة <code>run</code> فقط، '''فالبوت متوقف'''. لإعادة تشغيله، أفرغ تلك الصفحة.

column-page: الصفحة
column-date: التاريخ
column-categories: التصنيفات&nbsp;الحالية
column-suggestions: المقترح
column-class: التطابق
column-notes: ملاحظات
no-categories: بلا&nbsp;تصنيفات
more-categories: "{{PLURAL:$count|$count تصنيف آخر|تصنيف آخر|تصنيفان آخران|$count تصنيفات أخرى|$count تصنيفًا آخر|$count تصنيف آخر}}"
guesses: "مجرد تخمينات:"
percent: $number%
comma: "، "
semicolon: "؛ "

reason-similar: تشبه $items
reason-linked: تصل إلى $items
reason-name: "كلمات مطابقة: $items"
reason-beside: كثيرًا ما يرافق $items
reason-frequent: فيه {{PLURAL:$items|$items صفحة|صفحة واحدة|صفحتان|$items صفحات|$items صفحة}}
reason-class: من النوع $items
reason-unlike: "صفحات مشابهة ليست فيه: $items"
reason-elsewhere: الصفحات المشابهة في $items
reason-apart: لا صفحة أخرى منه في $items
reason-below: "موجودة في تصنيف فرعي: $items"

list-kept: تتعذر قراءة $page كاملة، لذا تبقى آخر قائمة مقروءة سارية. $cause
list-deleted: حُذفت الصفحة. أنشئها من جديد، ولو فارغة، لتغيير القائمة.
list-redirect: تحوّل إلى صفحة لا يمكن أن تكون القائمة.
list-unclosed-comment: فيها تعليق لم يُغلق بالعلامة <code dir="ltr">--&gt;</code>.
list-too-long: فيها أسطر أو أحرف بدل أكثر من اللازم، أو سطر مفرط الطول.
line-no-category: لا تصنيف بهذا الاسم.
line-no-page: لا توجد صفحة كهذه.
line-everything: سيحظر هذا كل التصنيفات.
line-unclear: المعنى غير واضح.
line-right-form: "الصيغة الصحيحة: $form"

help-summary: شرح الصفحات التي تتحكم في البوت
help-shutoff: أي نص في هذه الصفحة يوقف البوت قبل تعديله التالي، ويظهر ذلك في $report. '''لإعادة تشغيل البوت، أفرغ الصفحة.''' ملاحظة مثل «أُصلح» تُبقيه متوقفًا، فاكتبها في ملخص التعديل.
help-blocklist: التصنيفات المدرجة في هذه الصفحة لا تُقترح أبدًا في $report. اكتب تصنيفًا واحدًا في كل سطر. يذكر التقرير كل سطر لا يستطيع البوت قراءته.
help-rejected: "كل سطر في هذه الصفحة يرفض اقتراحًا من $report: الصفحة أولًا ثم التصنيفات. لسحب الرفض، احذف سطره خلال {{PLURAL:$days|$days يوم|يوم واحد|يومين|$days أيام|$days يومًا|$days يوم}}. يمكن أرشفة الأسطر الأقدم، فالبوت يتذكرها."
help-stop: يوقف البوت ويخبر مشغّله بالسبب.
help-block-category: يحظر هذا التصنيف.
help-block-wildcard: يحظر كل تصنيف مطابق؛ والنجمة الثانية تعني أي نص.
help-block-tree: يحظر التصنيف وكل ما تحته.
help-reject: يرفض هذا التصنيف لهذه الصفحة.
example-page: الصفحة
example-category: الاسم
example-stop: اقتراحات خاطئة عن أشخاص.

audit-intro: صفحات قد تحتاج تصنيفاتها إلى تصحيح، وجدها برنامج تعلّم من هذه الويكي. '''تحقق من كل صفحة قبل تعديلها.''' الأرجح يأتي أولًا. يُزال الصف عند تصحيح صفحته أو رفض اقتراحاته.
audit-by-hand: لقبول اقتراح، عدّل الصفحة. ولرفضه، أضف سطرًا مثل $example إلى $rejected. اذكر التصنيف المراد إضافته، فإن لم يوجد فالمراد إزالته.
audit-model: يعود النموذج إلى $date. قورن كل صف بالنسخة الحالية من الصفحة.
audit-incomplete: لم يفحص البوت كل الصفحات بعد.
audit-summary: "تحديث تدقيق التصنيفات (الصفحات: $count)"
audit-missing: أضف $add
audit-misfiled: أزل $remove
audit-too-general: ضع $add مكان $remove
audit-redundant: أزل التصنيف الزائد $remove
audit-last-category: ستبقى الصفحة بلا تصنيفات.

talk-heading: تصنيفات مقترحة
talk-intro: "يقترح برنامج هذه التصنيفات لهذه الصفحة. يُرجى التحقق من كل تصنيف قبل إضافته:"
talk-footer: تجد مزيدًا من الاقتراحات، وطريقة رفضها، في $report.
talk-summary: اقتراح تصنيفات
