# Turkish
sensitive:
  ethnicity: asıllı*, kökenli*, etnik*, azınlık*, kürt*, zazalar, çerkes*, romanlar, çingene*, araplar, ermeniler, lazlar, siyahi*, kızılderili*, köleler, mülteci*
  gender: kadın*, erkek*
  religion: dini, dinine, dinler*, din adam*, yahudi*, musevi*, haham*, hristiyan*, hıristiyan*, ortodoks*, protestan*, rahip*, piskopos*, papalar, azizler, müslüman*, şii, şiiler, şiilik, mutasavvıf*, tarikat*, hindular, dinsiz*
  sexuality: "*cinsel*, gey, geyler, lezbiyen*, *seksüel*, fahişe*, seks"
  health: engelli*, körler, sağır*, hastalı*, hastalar*, kanser*, bozukluğ*, otizm*, otistik*, bağımlı*
  death: nedeniyle ölenler*, sonucu ölenler*, ölüm neden*, kazasında, kazalarında, intihar*, idam*, öldürül*, suikast*, boğul*, kurban*, şehit*, kanserden
  crime: >-
    suçlu*, suç, suçlar*, suçundan, hüküm giy*, hükümlü*, mahkum*, tutuklu*, katil, katiller*, cinayet*, tecavüz*,
    dolandırıcı*, hırsız*, kaçakçı*, mafya*, yolsuzluk*, casus*, mahkûm*
  extremism: terör*, aşırı sağ*, aşırı sol*, ırkçı*, cihatçı*, işid, el kaide, fetö
living: yaşayan insanlar, yaşayan kişiler
born: doğum*, doğan*, doğdu, doğmuş*
died: ölüm*, ölenler*, öldü, ölmüş*, vefat
templates: kişi bilgi kutusu
persons: kişiler, insanlar, kişi
people: "*oyuncu*, yazar*, futbolcu*, şarkıcı*, siyasetçi*, şair*, ressam*, besteci*"
endings: {ları: "", leri: "", lar: "", ler: ""}
neutral: ve, ile, yılında, yüzyıl, da, te, ta
