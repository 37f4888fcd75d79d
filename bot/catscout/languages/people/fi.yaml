# Finnish
sensitive:
  ethnicity: "*taustais*, *syntyiset, syntyperä*, etnis*, *vähemmistö*, alkuperäiskan*, saamelai*, romanit, kurdit, arabit, tataarit, intiaani*, orjat, pakolai*"
  gender: naiset, naisten*, naispuoli*, naisnäyttel*, naiskirjail*, naislaula*, miehet, mies, miesten, miespuoli*, miesnäyttel*, *sukupuoli*
  religion: uskon*, *juutalai*, rabbiini*, kristit*, kristill*, kristinus*, katoli*, luterilai*, helluntai*, lestadiolai*, jehovan, *papit, *piispa*, paavit, munkit, nunnat, pyhimy*, kääntyneet, vapaamuurar*
  sexuality: "*seksuaal*, hlbt*, homot, lesbot, prostituoi*"
  health: "*vammai*, sokeat, kuurot, *sairau*, *sairasta*, syöpä*, *häiriö*"
  death: kuolinsy*, *itsemurh*, teloitet*, *onnettomuu*, hukkun*, *uhrit, surmat*, kaatuneet, syöpään, tautiin
  crime: "*rikolli*, *rikoks*, rikos*, *tuomit*, *vangit, *murha*, raiska*, huijari*, varkaat, ryöstäj*, vakooj*"
  extremism: "*natsi*, fasist*, äärioikeisto*, äärivasemmisto*"
living: elävät henkilöt
born: syntyn*, syntyi, syntymä*
died: kuollut, kuolleet, kuoli, kuolin*
persons: henkilöt, ihmiset
people: "*näyttelij*, *kirjailij*, *pelaaj*, *laulaj*, *poliitik*, *palloilij*, *maalari*, *säveltäj*"
neutral: vuonna, ja, luvun, luvulla
endings: {laiset: lainen, läiset: läinen}
