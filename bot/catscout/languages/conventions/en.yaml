templates:
  category_redirect: [Category redirect, Categoryredirect, Cat redirect, Catredirect, Cat redir, Catredir, Category
      redir, Categoryredir, See cat, Seecat]
  deletion: [Db, Db-*, Delete, Deletion, Deletion request, Speedy, Speedy delet*, Speedydelete, QD, Del, Afd, Afd1,
    Afdm, Article for deletion*, Prod, Prod blp*, Proposed deletion*, Mfd, Rfd, Copyvio*, Attack page]
  disambiguation: [Disambiguation, Disambig, Disamb, Dab, Disambiguation page, Disambiguation cleanup, Hndis, Human
      name disambiguation, Geodis, Place name disambiguation, Numberdis, Number disambiguation, Letter-number combination
      disambiguation, Airport disambiguation, Hospital disambiguation, School disambiguation, Schooldis, Road disambiguation,
    Roaddis, Mathematical disambiguation, Mathdab, Species Latin name disambiguation, Genus disambiguation, Call
      sign disambiguation, Military unit disambiguation, Chinese title disambiguation]
  soft_redirect: [Soft redirect, Softredirect, Soft redir, Interwiki redirect, Wiktionary redirect, Wi, Wikispecies
      redirect, Commons redirect, Wikisource redirect, Wikiquote redirect, Wikibooks redirect, Wikivoyage redirect]
  stub: [Stub, '*-stub']
  uncategorised: [Uncategorized, Uncategorised, Uncat, Nocat, Uncategorized stub]
categories:
  deletion: ['*for speedy deletion*', '*for deletion*', Proposed deletion*, '*deletion requests*', Attack pages*,
    '*tagged for copyright problems*', '*copyright violations*', '*redirects for discussion*']
  disambiguation: [Disambiguation, Disambiguations, Disambiguation pages, All disambiguation pages, All article
      disambiguation pages, Human name disambiguation pages, Place name disambiguation pages]
  soft_redirect: [Soft redirects, '* soft redirects', Redirects to Wiktionary]
titles:
  disambiguation: ['* (disambiguation)']
extension_words:
  disambiguation: [__DISAMBIG__]
  invoke: [invoke]
words:
  redirect: ['#REDIRECT']
  hiddencat: [__HIDDENCAT__]
  defaultsort: ['DEFAULTSORT:', 'DEFAULTSORTKEY:', 'DEFAULTCATEGORYSORT:']
  displaytitle: [DISPLAYTITLE]
  subst: ['SUBST:']
  safesubst: ['SAFESUBST:']
  '!': ['!']
  '=': ['=']
  if: [if]
  ifeq: [ifeq]
  iferror: [iferror]
  ifexist: [ifexist]
  ifexpr: [ifexpr]
  expr: [expr]
  switch: [switch]
  default: ['#default']
  tag: [tag]
  lc: ['LC:']
  uc: ['UC:']
  lcfirst: ['LCFIRST:']
  ucfirst: ['UCFIRST:']
  ns: ['NS:']
  namespace: [NAMESPACE]
  namespacenumber: [NAMESPACENUMBER]
  pagename: [PAGENAME]
  fullpagename: [FULLPAGENAME]
  basepagename: [BASEPAGENAME]
  rootpagename: [ROOTPAGENAME]
  subpagename: [SUBPAGENAME]
  anchorencode: [ANCHORENCODE]
  canonicalurl: ['CANONICALURL:']
  filepath: ['FILEPATH:']
  formatnum: [FORMATNUM]
  fullurl: ['FULLURL:']
  gender: ['GENDER:']
  grammar: ['GRAMMAR:']
  int: ['INT:']
  localurl: ['LOCALURL:']
  padleft: [PADLEFT]
  padright: [PADRIGHT]
  pagesincategory: [PAGESINCATEGORY, PAGESINCAT]
  plural: ['PLURAL:']
  urlencode: ['URLENCODE:']
