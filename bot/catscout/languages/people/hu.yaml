# Hungarian
sensitive:
  ethnicity: származás*, etnik*, nemzetiség*, kisebbség*, cigány*, romák, kurdok, arabok, indiánok, rabszolg*, menekült*
  gender: nők, női, férfi*, transznem*
  religion: vallás*, zsidó*, rabbik, keresztény*, keresztyén*, református*, evangélikus*, papok, lelkész*, *püspök*, pápák, szerzetes*, szentek, muzulmán*, iszlám*, szabadkőműves*
  sexuality: lmbt*, meleg, melegek, leszbikus*, *szexuál*, prostituált*
  health: fogyaték*, vakok, siket*, *beteg*, rákban
  death: öngyilkos*, kivégz*, *áldozat*, *baleset*, halálok, következtében elhunyt*
  crime: "*bűnöz*, *bűnös*, bűncselek*, elítélt*, *foglyok, *gyilkos*, meggyilkol*, csalók, tolvaj*, rablók, kémek"
  extremism: nácik, náci, fasiszt*, nyilas*, szélsőjobb*, szélsőbal*, szélsőség*
living: élő személyek
born: szület*
died: elhunyt*, meghalt, halál*
persons: személyek, emberek
people: "*színész*, írók, író, *labdarúgó*, énekes*, politikus*, költő*, festő*, *zeneszerző*"
neutral: ben, ban, az, és, századi
