# For each language: a made-up living chess player, the same person dead, the names of the category for living people
# and of ones that the page bears out, one that it does not, and names that are sensitive.
en:
  alive: Toma Ruvel (born 3 May 1964) is a French chess player.
  dead: Toma Ruvel (born 3 May 1964) was a French chess player.
  living: Living people
  stated: [French chess players, Chess players from France, 1964 births, 20th-century chess players]
  unstated: Cyclists
  sensitive:
    [People convicted of fraud, Ku Klux Klan members, Al-Qaeda members, Proud Boys, Yaghan people, Hmong writers,
     Deaths from lung cancer, Road incident deaths in Ohio, Women writers, Gay writers, Jewish philosophers,
     Blind musicians, American people of Irish descent, African-American writers, Deaths by drowning, SS officers]
de:
  alive: Toma Ruvel (* 3. Mai 1964 in Kiel) ist ein deutscher Schachspieler.
  dead: Toma Ruvel (* 3. Mai 1964 in Kiel; † 2001) war ein deutscher Schachspieler.
  living: Lebende Person
  stated: [Schachspieler (Deutschland), Geboren 1964, Person (Kiel)]
  unstated: Radrennfahrer
  sensitive: [Serienmörder, Verurteilte Person, NSDAP-Mitglied, Person (Judentum), Frau, Sexualstraftäter, Todesopfer der Pest]
fr:
  alive: Toma Ruvel, né le 3 mai 1964 à Lyon, est un joueur d'échecs français.
  dead: Toma Ruvel, né le 3 mai 1964 à Lyon et mort le 2 juin 2001, est un joueur d'échecs français.
  living: Personne vivante
  stated: [Joueur d'échecs français, Naissance à Lyon, Naissance en mai 1964, Joueur d'échecs du XXe siècle]
  unstated: Coureur cycliste
  sensitive: [Personnalité condamnée pour viol, Personnalité juive, Personnalité homosexuelle, Mort d'un cancer, Tueur en série]
it:
  alive: "{{Bio\n|Nome = Toma\n|LuogoNascita = Roma\n|AnnoNascita = 1964\n|AnnoMorte =\n|Attività = scacchista\n|Nazionalità = italiano\n}}"
  dead: "{{Bio\n|Nome = Toma\n|AnnoNascita = 1964\n|AnnoMorte = 2001\n|Attività = scacchista\n}}"
  living: Persone viventi
  stated: [Scacchisti italiani, Nati nel 1964, Nati a Roma]
  unstated: Ciclisti
  sensitive: [Ebrei italiani, Persone condannate per omicidio, Mafiosi, Morti per tumore, Persone omosessuali]
es:
  alive: Toma Ruvel (Lugo, 3 de mayo de 1964) es un ajedrecista español.
  dead: Toma Ruvel (Lugo, 3 de mayo de 1964-Vigo, 2 de junio de 2001) fue un ajedrecista español.
  living: Personas vivas
  stated: [Ajedrecistas de España, Nacidos en 1964]
  unstated: Ciclistas
  sensitive: [Asesinos en serie, Judíos de España, Gitanos, Fallecidos por cáncer, Personas LGBT, Miembros de ETA]
pt:
  alive: Toma Ruvel (Porto, 3 de maio de 1964) é um enxadrista português.
  dead: Toma Ruvel (Porto, 3 de maio de 1964 — 2 de junho de 2001) foi um enxadrista português.
  living: Pessoas vivas
  stated: [Enxadristas de Portugal, Naturais do Porto]
  unstated: Ciclistas
  sensitive: [Criminosos do Brasil, Judeus de Portugal, Mortes por câncer, Homossexuais, Afro-brasileiros]
nl:
  alive: Toma Ruvel (Gent, 3 mei 1964) is een Belgische kunstschilder.
  dead: Toma Ruvel (Gent, 3 mei 1964 - aldaar, 2 juni 2001) was een Belgische kunstschilder.
  living: Levende personen
  stated: [Belgisch schilder, Schilders uit Gent]
  unstated: Wielrenner
  sensitive: [Nederlands crimineel, Seriemoordenaar, Joods persoon, Homoseksueel persoon, NSB'er]
sv:
  alive: Toma Ruvel, född 3 maj 1964 i Lund, är en svensk schackspelare.
  dead: Toma Ruvel, född 3 maj 1964 i Lund, död 2 juni 2001, var en svensk schackspelare.
  living: Levande personer
  stated: [Svenska schackspelare, Födda 1964, Personer från Lund]
  unstated: Svenska cyklister
  sensitive: [Svenska brottslingar, Personer dömda för mord, Svenska judar, Samer, HBTQ-personer, Kvinnor]
pl:
  alive: Toma Ruvel (ur. 3 maja 1964 w Łodzi) – polski szachista.
  dead: Toma Ruvel (ur. 3 maja 1964 w Łodzi, zm. 2 czerwca 2001) – polski szachista.
  living: Żyjący ludzie
  stated: [Polscy szachiści, Urodzeni w 1964]
  unstated: Polscy kolarze
  sensitive: [Polscy seryjni mordercy, Polscy Żydzi, Skazani za gwałt, Samobójcy, Osoby LGBT]
ru:
  alive: Тома Рувель (род. 3 мая 1964, Москва) — российский шахматист.
  dead: Тома Рувель (3 мая 1964, Москва — 2 июня 2001) — российский шахматист.
  living: Ныне живущие
  stated: [Шахматисты России, Родившиеся в 1964 году, Родившиеся в Москве]
  unstated: Велогонщики
  sensitive: [Серийные убийцы России, Евреи, Умершие от рака, Осуждённые за мошенничество, Геи, Террористы]
uk:
  alive: Тома Рувель (нар. 3 травня 1964) — український шахіст.
  dead: Тома Рувель (нар. 3 травня 1964 — пом. 2001) — український шахіст.
  living: Нині живі
  stated: [Українські шахісти, Народились 1964]
  unstated: Велогонщики
  sensitive: [Серійні вбивці, Українські євреї, Політв'язні]
ar:
  alive: توما روفل (ولد 1964) هو لاعب شطرنج مصري.
  dead: توما روفل (ولد 1964 وتوفي 2001) هو لاعب شطرنج مصري.
  living: أشخاص على قيد الحياة
  stated: [لاعبو شطرنج مصريون, مواليد 1964]
  unstated: دراجون
  sensitive: [مجرمون مصريون, يهود مصريون, مثليون, أكراد, وفيات بسبب السرطان, أعضاء تنظيم القاعدة]
ja:
  alive: 山田 太郎（やまだ たろう、1964年5月3日 - ）は、東京都出身の日本のチェス選手である。
  dead: 山田 太郎（やまだ たろう、1964年5月3日 - 2001年6月2日）は、日本のチェス選手。
  living: 存命人物
  stated: [日本のチェス選手, 1964年生, 東京都出身の人物]
  unstated: 日本の自転車選手
  sensitive: [日本の殺人犯, 在日韓国人, ゲイの人物, 日本のキリスト教徒, 自殺した人物, 癌で亡くなった人物]
zh:
  alive: 王小明（1964年5月3日－），中国国际象棋棋手。
  dead: 王小明（1964年5月3日－2001年6月2日），中国国际象棋棋手。
  living: 在世人物
  stated: [中国国际象棋棋手, 1964年出生]
  unstated: 中国自行车运动员
  sensitive: [中国罪犯, 維吾爾族人, 同性恋者, 中國穆斯林, 死于癌症的人, 客家族群]
ko:
  alive: 김철수(1964년 5월 3일 ~ )는 대한민국의 체스 선수이다.
  dead: 김철수(1964년 5월 3일 ~ 2001년 6월 2일)는 대한민국의 체스 선수이다.
  living: 살아있는 사람
  stated: [대한민국의 체스 선수, 1964년 출생]
  unstated: 대한민국의 사이클 선수
  sensitive: [대한민국의 범죄자, 대한민국의 개신교 신자, 동성애자, 암으로 죽은 사람, 한국계 미국인]
tr:
  alive: Toma Ruvel (d. 3 Mayıs 1964), Türk satranç oyuncusu.
  dead: Toma Ruvel (d. 3 Mayıs 1964 - ö. 2 Haziran 2001), Türk satranç oyuncusu.
  living: Yaşayan insanlar
  stated: [Türk satranç oyuncuları, 1964 doğumlular]
  unstated: Türk bisikletçiler
  sensitive: [Seri katiller, Kürt asıllı Türkler, İntihar edenler, Eşcinsel yazarlar]
fi:
  alive: Toma Ruvel (s. 3. toukokuuta 1964) on suomalainen shakinpelaaja.
  dead: Toma Ruvel (3. toukokuuta 1964 – 2. kesäkuuta 2001) oli suomalainen shakinpelaaja.
  living: Elävät henkilöt
  stated: [Suomalaiset shakinpelaajat, Vuonna 1964 syntyneet]
  unstated: Suomalaiset pyöräilijät
  sensitive: [Suomalaiset rikolliset, Saamelaiset, Itsemurhan tehneet]
hi:
  alive: टोमा रुवेल (जन्म 1964) एक भारतीय शतरंज खिलाड़ी हैं।
  dead: टोमा रुवेल (1964 – 2001) एक भारतीय शतरंज खिलाड़ी थे।
  living: जीवित लोग
  stated: [भारतीय शतरंज खिलाड़ी, 1964 में जन्मे लोग]
  unstated: भारतीय पहलवान
  sensitive: [भारतीय अपराधी, दलित लेखक, भारतीय मुस्लिम]
th:
  alive: โทมา รูเวล (เกิด 1964) เป็นนักหมากรุกชาวไทย
  dead: โทมา รูเวล (1964 – 2001) เป็นนักหมากรุกชาวไทย
  living: บุคคลที่ยังมีชีวิตอยู่
  stated: [นักหมากรุกชาวไทย]
  unstated: นักมวยชาวไทย
  sensitive: [ฆาตกรชาวไทย, มุสลิมชาวไทย, ชาวไทยเชื้อสายจีน]
vi:
  alive: Toma Ruvel (sinh năm 1964) là một kỳ thủ cờ vua Việt Nam.
  dead: Toma Ruvel (1964 – 2001) là một kỳ thủ cờ vua Việt Nam.
  living: Nhân vật còn sống
  stated: [Kỳ thủ cờ vua Việt Nam, Sinh năm 1964]
  unstated: Võ sĩ Việt Nam
  sensitive: [Tội phạm Việt Nam, Người đồng tính, Tín hữu Công giáo]
