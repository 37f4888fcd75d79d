# A machine translation of en.yaml.
script-accept: قبول
script-reject: رفض
script-undo: تراجع
script-accept-label: تطبيق ما أُشِّر عليه على $page
script-reject-label: رفض التصنيفات المؤشَّر عليها لصفحة $page
script-replace: وضع $add مكان $remove
script-remove: إزالة $remove
script-guesses: 'مجرد تخمينات:'
script-other: تصنيف آخر…
script-other-placeholder: اسم تصنيف
script-loading: جارٍ التحميل…
script-accepted: أُضيف
script-accepted-draft: أُضيف وصلةً لأن الصفحة مسودة
script-inserted: أُدرج في النص ولم يُحفظ بعد
script-replaced: استُبدل
script-removed: أُزيل
script-present: موجود بالفعل
script-rejected: رُفض
script-withdrawn: لم يعد مقترحًا
script-undone: تم التراجع
script-diff: فرق
script-edited: 'غيّر أحدهم هذا الصف:'
script-changed: تغيّرت الصفحة منذ أن قرأها البوت. أشِّر فقط على ما لا يزال مناسبًا.
script-changes: عرض التغييرات
script-last-category: ستبقى الصفحة بلا تصنيفات.
script-nothing-ticked: لم يؤشَّر على شيء.
script-nothing-to-undo: لا يوجد ما يمكن التراجع عنه.
script-busy: لا يزال العمل جاريًا على هذه الصفحة.
script-changed-now: تغيّرت الصفحة، فلم يُحفظ شيء.
script-gone: حُذفت الصفحة، أو صارت تحويلة، أو ليست نص ويكي.
script-deletion: 'تغيّرت الصفحة: إنها مرشحة للحذف.'
script-disambiguation: 'تغيّرت الصفحة: إنها صفحة توضيح.'
script-decided-meanwhile: رُفض هذا أو مُنع للتو. لم يُحفظ شيء.
script-category-changed: أُعيدت تسمية التصنيف $category أو حُذف أو أُخفي. لم يُحفظ شيء.
script-from-template: التصنيف $category مصدره قالب، ولا يمكن إزالته هنا.
script-no-such-category: لا يوجد تصنيف باسم $category.
script-list-unusable: لم يُحفظ شيء، لأن $page تحويلة أو ليست قائمة.
script-conflict: عدّل أحدهم الصفحة للتو. لم يُحفظ شيء؛ يرجى المحاولة مجددًا.
script-undo-failed: تحول تعديلات لاحقة دون ذلك. يرجى التراجع يدويًا من صفحة الفرق.
script-failed: 'لم يُحفظ شيء: $error'
script-not-saved: فشل الاتصال ولم يُحفظ شيء. يرجى المحاولة مجددًا.
script-unknown: فشل الاتصال، ولا يُعرف هل حُفظ التعديل. يرجى إعادة تحميل الصفحة.
script-log-in: سجّل الدخول لمراجعة هذه التصنيفات بنقرة واحدة.
script-unverified: لا توجد أزرار هنا، إذ لا يمكن التحقق من أن هذا صادر عن حساب البوت.
script-outdated: السكربت قديم. يرجى أن تطلب من مشغّل البوت تحديثه.
script-load-failed: 'تعذّر التحميل: $error'
script-preview-label: معاينة $category
script-pick-label: التأشير على $category بدلًا منه
script-parents: التصنيفات الأم
script-subcategories: التصنيفات الفرعية
script-members: الصفحات
script-none: لا يوجد
script-more: وغيرها ($count)
script-key-move: تنقّل
script-key-tick: تأشير
script-key-preview: معاينة
script-key-other: آخر
script-key-select: تحديد
script-select-label: تحديد $page لتطبيق عدة صفوف دفعة واحدة
script-select-all: تحديد الكل
script-batch-apply: تطبيق {{PLURAL:$count|$count صف|صف واحد|صفين|$count صفوف|$count صفًا|$count صف}}
script-batch-undo: التراجع عن {{PLURAL:$count|$count صف|صف واحد|صفين|$count صفوف|$count صفًا|$count صف}}
script-batch-stop: إيقاف
script-batch-applied: 'طُبِّق: $count من $total.'
script-batch-undone: 'تم التراجع عن: $count من $total.'
script-batch-stopped: توقّف.
script-batch-passed-over: 'تم تخطي {{PLURAL:$count|$count صفحة|صفحة واحدة|صفحتين|$count صفحات|$count صفحة|$count صفحة}}:'
script-suggest: اقتراح تصنيفات
script-service-intro: هذه اقتراحات برنامج. يرجى التحقق من كل منها قبل إضافته.
script-service-nothing: لا توجد اقتراحات لهذا النص.
script-service-down: خدمة الاقتراحات لا تستجيب. يرجى المحاولة لاحقًا.
script-too-large: هذه الصفحة أطول مما تقبله خدمة الاقتراحات.
script-unsuitable: لا تُقدَّم اقتراحات للتحويلات وصفحات التوضيح والصفحات المرشحة للحذف.
script-accept-summary: إضافة $categories بناءً على اقتراح في $report
script-add-summary: إضافة $categories
script-reject-summary: رفض $categories لصفحة $page
script-withdraw-summary: التراجع عن رفض $categories لصفحة $page
