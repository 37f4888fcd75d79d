# Languages without a list of sensitive words. These few words let the bot read their dates of life, and names such as
# "People from X": af, az, be, bg, bn, br, cy, eo, et, eu, fy, ga, gd, gl, hr, hy, is, ka, kk, la, lb, lt, lv, mk, nds,
# oc, pap, sl, sq, sr, sw, ta, tl, ur, uz.
living: >-
  lewende mense, pobl fyw, daoine beo, daoine beò, vivantaj homoj, elavad inimesed, živi ljudi, živeči ljudje,
  живи људи, живи хора, njerëz që jetojnë, watu walio hai, nabubuhay na mga tao, জীবিত ব্যক্তি, வாழும் நபர்கள், بقید حیات
born: >-
  gebore, geboortes, doğulanlar, нарадзіл*, нарадзіў*, роден*, জন্ম*, ganet, ganedigezh*, ganwyd, genedigaeth*,
  naskiĝ*, sündinud, jaiotak*, jaio, berne, rugadh, breitheanna, breithean, nados, rođen*, рођен*, ծնունդ*, ծնվել,
  fædd*, დაბადებულ*, туғандар, natus, gebuer, gimę, gimė, dzimuš*, dzimis, boren, naissença, rojen*, lindje, lindur,
  waliozaliwa, amezaliwa, பிறப்பு*, ipinanganak, پیدائش*, tavalludlar
died: >-
  sterftes, oorlede, памерл*, памёр, починал*, মৃত্যু*, marvioù, marwolaeth*, bu farw, mortintoj, mortis, surnud,
  heriotzak, hildakoak, stoarn, ferstoarn, básanna, bàsan, chaochail, finados, umrl*, умрл*, մահեր, մահացել, dáin*,
  látinn, látnir, გარდაცვლილ*, mortui, mortuus, gestuerwen, mirę, mirė, miruš*, miris, storven, decès, vdekje, vdiq,
  waliofariki, இறப்பு*, namatay, وفیات
persons: >-
  mense, şəxslər, асобы, хора, ব্যক্তি, tud, pobl, homoj, hende, inimesed, pertsonak, minsken, daoine, persoas, ljudi, људи,
  biografije, անձինք, ადამიანები, тұлғалар, homines, leit, žmonės, cilvēki, луѓе, personas, ljudje, njerëz, watu,
  நபர்கள், tao, شخصیات, shaxslar
