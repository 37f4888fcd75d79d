# French
sensitive:
  ethnicity: >-
    origine, ascendance, ethni*, autochtone*, indigène*, amérindien*, aborigène*, noir américain, noire, noirs,
    métisse*, rom, roms, tzigane*, tsigane*, gitan*, manouche*, kurde*, arabe, arabes, berbère*, touareg*, ouïghour*,
    peul, peule, peuls, tribu, tribus, esclave*, réfugié*, harki*
  gender: femme, femmes, féminin*, masculin*, homme, hommes, transgenre*, non binaire*, intersexe*, intersexué*, eunuque*, castrat*
  religion: >-
    religieu*, juif, juifs, juive*, judaïsme, rabbin*, chrétien*, christianisme, catholique*, luthérien*, évangélique*,
    témoin de jéhovah, témoins de jéhovah, prêtre*, pasteur, pasteurs, évêque*, archevêque*, pape, papes, cardinal,
    moine, moines du, moines de, abbé, abbés, missionnaire*, saint catholique, sainte catholique, martyr, martyre, musulman*, chiite*,
    soufi*, hindou*, bouddhis*, athée*, athéisme, agnostique*, converti, convertie, convertis, secte, sectes, franc maçon*
  sexuality: >-
    *sexuel*, gai, gais, lesbien*, courtisane*, maîtresse*, prostitué*
  health: >-
    aveugle*, malvoyant*, sourd*, amputé*, maladie*, malade*, atteint de, atteinte de, atteinte d, atteint d, trouble,
    troubles, sida, vih, séropositi*, toxicoman*, alcoolique*, alcoolisme, survivant*, handisport
  death: >-
    mort d, mort de, mort du, mort par, morte de, morts de, morts par, mort dans un, mort dans une, mort assassiné,
    mort en déportation, mort au combat, cause de décès, cause de la mort, décès par, décès dû, noyade, noyé*, surdose,
    exécuté*, fusillé*, guillotiné*, pendu, pendue, pendus, tué, tuée, tués, déporté au, déporté à, déporté de, déportation
  crime: >-
    criminel*, délinquan*, condamn*, prisonni*, détenu*, emprisonn*, inculpé*, accusé*, mise en examen, mis en examen,
    meurtr*, assassin*, tueur*, tueuse*, viol, viols, violeur*, agresseur*, pédocrim*, escro*, faussaire*, voleur*,
    voleuse*, braqueur*, cambrioleur*, trafiquant*, proxénète*, mafieux, banditisme, bandit, espion*, dopage, dopé*
  extremism: >-
    extrême droite, extrême gauche, collaborateur*, collaborationnis*, négationnis*, djihad*, suprémacis*, complotis*,
    milicien*, milice, oas, flnc, groupuscule*, ultradroite, ultragauche
harmless: homme politique, hommes politiques, homme d, hommes d, homme de lettres, droits de l homme, mer noire, émirats arabes
living: personne vivante, personnes vivantes, personnalité vivante
born: né le, né en, né à, né vers, né au, née le, née en, née à, naissance, naissances
died: mort le, mort en, mort à, mort vers, morte le, morte en, morte à, décès, décédé*
templates: biographie*, personnalité*, date de naissance, date de décès
persons: personnalité, personnalités, personne, personnes
people: >-
  homme politique, femme politique, acteur*, actrice*, écrivain*, joueur*, joueuse*, footballeu*, chanteu*, peintre*,
  compositeur*, musicien*, poète*, réalisateur*, réalisatrice*, avocat*, médecin, philosophe, philosophes, historien*, sculpteur*,
  coureur*, romancier*, romancière*, militaire, scientifique, député*
neutral: de, du, des, d, la, le, les, l, un, une, en, à, au, aux, et, par, pour, dans, sur, e, siècle, liée, lié
borne_out_by:
  états unis: américain*
  royaume uni: britannique*
  élève, étudiant: étudi*, diplômé*
definition:
  is: est un, est une, est le, est la, sont des
  was: était un, était une, fut un, fut une
  noun: first
  things: >-
    commune, ville, village, localité, municipalité, région, rivière, fleuve, lac, île, montagne, film, album, chanson,
    roman, livre, série, jeu, groupe, entreprise, société, association, parti, club, église, château, édifice, gare,
    musée, navire, espèce, genre, famille, revue, journal, logiciel
