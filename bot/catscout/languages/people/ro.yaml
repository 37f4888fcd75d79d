# Romanian
sensitive:
  ethnicity: etnie, etnii, minorit*, romi, romii, rromi, țigan*, kurzi, aromâni, sclavi, refugiați
  gender: femei*, bărbați, transgen*
  religion: evrei*, evreu, iudaism, creștin*, preoți, episcopi, mitropoliți, călugări, sfinți, budiști, francmason*
  sexuality: lesbiene, prostituate
  health: dizabilit*, nevăzători, orbi, surzi, boli, bolnav*, tulbur*, supraviețuitor*
  death: decese cauzate, decese din cauza, decese prin, decedați de, sinuci*, executați, uciși, înecați
  crime: infractor*, infracțiun*, condamnați, deținuți, ucigaș*, asasin*, hoți, corupți*, spioni
  extremism: teroriș*, naziști, fasciști, legionari, extremiști, extrema dreaptă, colaboratori ai securității
harmless: romani antici
living: persoane în viață, oameni în viață
born: născut*, nașter*
died: decedat*, decedați, deces, decese, murit
persons: persoane, oameni, personalități
people: actori, scriitor*, fotbaliș*, jucător*, cântăreț*, politicien*, pictor, pictori, poeți
neutral: din, în, și, al, ai, ale, cu, pe, secolul, secolului, lea
endings: {iști: ist}
