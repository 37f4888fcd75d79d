# English. docs/rules.md explains the keys and the asterisks.
sensitive:
  ethnicity: >-
    descent, ancestry, diaspora*, ethnic*, indigenous, aborigin*, first nations, native american*, alaska native*,
    native hawaiian*, torres strait, tribe, tribes, tribal, caste, castes, clan, clans, minorities, minority, multiracial,
    biracial, mixed race, mestizo*, mulatto*, creole*, coloureds, people of color, people of colour, black, blacks,
    white american*, white south african*, white people, afro, afroam*, hispanic*, latino*, latina*, latinx, chican*,
    african american*, asian american*, british asian*, métis, metis, inuit*, māori, maori, romani, roma, romanichal, gypsy, gypsies,
    sinti, travellers, yenish, sámi, sami people, saami, dalit*, adivasi*, brahmin*, rajput*, kurd, kurds, kurdish, tamil, tamils,
    arab, arabs, bedouin*, berber*, amazigh, kabyle*, tuareg*, uyghur*, uighur*, tibetans, hmong, rohingya*, hazara*,
    baloch*, pashtun*, yazidi*, assyrians, circassian*, chechen*, tatar*, buryat*, chuvash*, yakut*, kalmyk*, rusyn*,
    sorbs, sorbian, kashubian*, aromanian*, gagauz*, basque, basques, ainu, ryukyuan*, burakumin, zainichi, manchu,
    manchus, hakka, yoruba, igbo, hausa, fula, fulani, akan, ashanti, wolof, zulu, xhosa, afrikaner*, hutu*, tutsi*,
    kikuyu, maasai, luo, oromo, amhara, shona, dinka, cherokee, navajo, sioux, lakota, apache, ojibwe, cree, mohawk,
    iroquois, choctaw, comanche, hopi, mapuche*, quechua*, aymara*, nahua*, zapotec*, noongar, wiradjuri, ngāti, ngāi,
    cajun*, slaves, enslaved, freedmen, refugees, undocumented,
    sami, kanak*, garifuna, maroons, moriori, khoisan, nenets, evenk*, udmurt*, ossetian*, talysh, lezgin*, zaza, zazas,
    tlingit, haida, inupia*, yupik, aleut, aleuts, wayuu
  gender: >-
    woman, women, man, men, *women, sportsmen, businessmen, male, males, female, females, actresses, girls, boys,
    transgender*, transsexual*, trans, non binary, nonbinary, genderqueer, genderfluid, gender identity, intersex*,
    eunuchs, castrati, two spirit, drag queens, drag kings, cross dress*
  religion: >-
    religion, religions, religious, jew, jews, jewish, judaism, rabbi, rabbis, ashkenaz*, sephard*, mizrahi, hasid*,
    haredi*, christian, christians, disciples of christ, christianity, catholic*, protestant*, orthodox*, anglican*, episcopal*, lutheran*,
    methodist*, baptist*, anabaptist*, presbyterian*, calvinist*, congregationalist*, evangelical*, evangelists,
    pentecostal*, quaker*, puritans, huguenot*, mennonit*, amish, unitarian*, mormon*, latter day saint*, jehovah*,
    adventist*, copts, coptic, maronit*, old believers, jesuit*, dominican order, franciscan*, benedictin*, cistercian*,
    carmelit*, opus dei, church members, members of the church, clergy*, priests, pastors, preachers, bishops,
    archbishops, popes, cardinals, abbots, monks, nuns, friars, missionaries, saints, martyrs, muslim*, islam*, sunni*,
    shia, shiite*, sufi, sufis, sufism, ismaili*, ahmadi*, alawit*, alevi*, salafi*, wahhabi*, imams, ayatollahs, hindu, hindus,
    hinduism, hare krishna*, buddhis*, lamas, sikh*, jain, jains, jainism, taoism, taoist*, daois*, shinto*, zoroastria*, parsi,
    parsis, bahá í*, bahai*, scientolog*, falun gong, rastafari*, pagan, pagans, paganism, neopagan*, wicca*, satanis*,
    occultists, theosophists, spiritualists, druze, atheis*, agnostic*, deist, deists, irreligi*, converts, apostates,
    heretics, excommunicated, cult, cults, sect, sects, freemason*, mandaean*, samaritans, moonies,
    davidians, christadelphian*, raëli*, freethinkers, secular humanis*
  sexuality: >-
    lgb*, glbt*, gay, gays, lesbian*, *sexual*, sexualit*, queer*, aromantic, same sex, polyamor*, bdsm, prostitut*,
    courtesans, escorts, sex, porn, porno*, mistresses, adulter*
  health: >-
    disab*, handicap*, blind, blindness, visually impaired, deaf*, mute, amputee*, parapleg*, tetrapleg*, quadripleg*,
    paralymp*, wheelchair, autis*, asperger*, dyslexi*, adhd, dwarfism, albinism, syndrome*, hiv, aids, cancer,
    leukemia, leukaemia, tuberculosis, leprosy, covid*, disease*, illness*, disorder*, dementia, alzheimer*, parkinson*,
    epilep*, diabet*, schizophreni*, bipolar, depression, anorexi*, mental health, mentally, psychiatric patients,
    patients, people with, survivors, transplant*, addict*, alcoholi*, drug users, drug related, alcohol related,
    lepers, stutter*, pregnan*
  death: >-
    deaths from, deaths on, struck by, deaths by, deaths due, deaths caused, death by, related deaths, accident*, incident deaths,
    disease deaths, cause of death, causes of death, deaths in childbirth, deaths in custody, deaths in police,
    died of, died from, died by, who died, suicid*, euthanasia, overdose*, drown*, poison*, killed, assassinated,
    lynch*, executed, execution*, beheaded, hanged, guillotined, burned at, starvation, victim*, casualties,
    shot dead, shot by, stabbed, stoned to, crucified, tortured to, lost at sea, missing person*
  crime: >-
    crime, crimes, criminal*, cybercrim*, convict*, prisoner*, imprison*, detainee*, inmate*, internees, incarcerat*,
    arrested, indicted, accused, suspect*, charged with, acquitted, sentenced, pardon*, impeached, disbarred, expelled,
    on death row, murder*, manslaughter, homicid*, killer*, assassins, rape, rapist*, paedophil*, pedophil*, molest*,
    abuse*, harass*, stalk*, offender*, offence*, offense*, felon*, fraud*, swindler*, con artists,
    confidence tricksters, impostors, embezzl*, forgers, counterfeit*, launder*, tax evad*, tax evasion, corrupt*,
    briber*, perjur*, plagiar*, scandal*, gang, gangs, gangster*, mobster*, mafia*, mafios*, camorr*, yakuza, cartel, cartels,
    crips, bloods, hells angels, thieves, robber*, burglar*, bandits, pirates, hijack*, traffick*, drug dealers,
    drug lords, smuggl*, bootleggers, perpetrator*, fugitive*, most wanted, kidnap*, arson*, outlaws, cannibal*,
    torture*, genocid*, slave owners, slave traders, traitors, treason*, spies, informants, sanction*, doping,
    match fixing, banned,
    match fixers, poachers, extortion*, blackmail*, racketeer*, defendants, prosecuted, deported, deserters, rioters,
    capitol attack
  extremism: >-
    terroris*, extremis*, nazi, nazis*, neonazi*, nsdap, ss, schutzstaffel, sturmabteilung, gestapo, hitler youth, stasi,
    fascis*, neofascis*, ustaše, iron guard, collaborators, far right, far left, alt right, supremac*,
    white nationalis*, segregationist*, racis*, antisemit*, anti semit*, holocaust, hate group*, klan, klansm*, kkk, aryan*,
    skinhead*, proud boys, oath keepers, atomwaffen, identitarian*, qanon, conspiracy theor*, deniers, jihad*,
    mujahid*, qaeda, qaida, isis, isil, daesh, taliban*, boko haram, shabaab, hamas, hezbollah, lashkar*,
    irish republican army, ira, ulster volunteer force, ulster defence association, eta, pkk, farc, red army faction,
    red brigades, shining path, khmer rouge, aum shinrikyo, wagner group, weather underground, paramilitar*, militants,
    insurgents, death squad*,
    incel, incels, anti vaccin*, action directe, tamil tigers, irgun, golden dawn, blood honour, combat 18,
    patriot front, militia members
harmless: >-
  isle of man, man booker, black metal, black sea, black forest, black sabbath, all blacks, united arab emirates,
  as roma, s roma, louis cardinals, arizona cardinals, louisville cardinals, orleans saints, pittsburgh pirates,
  diego padres, sex pistols, beach boys, young boys, crime fiction, crime writers, crime novelists, criminal justice,
  criminal law, criminal defense, deaths by year, deaths by decade, deaths by century, deaths by millennium,
  deaths by date, deaths by time, deaths by period, people with acquired, trans am, great depression
living: living people, living persons
born: born, birth, births, birthdate, birthplace, birthname, birthday, née
died: died, death, deaths, deathdate, deathplace, deceased, passed away, resting place, buried
templates: persondata, birth date*, birth year*, death date*, person, *biography, bio, blp*, officeholder, marriage
pronouns: he is, he was, he has, she is, she was, she has
persons: people, person, persons, personalities, individuals, figures, biographies, humans, natives
people: >-
  actor, actors, actress*, activist*, alumni, architect, architects,
  artist, artists, athlete*, author, authors, biologist*, bishop, boxer*, businessman, businesswoman, businesspeople,
  chemist, chemists, coach, coaches, comedian*, composer*, cricketer*, cyclist*, dancer*, designer*, diplomat, diplomats,
  director, directors, economist*, emperor, emperors, engineer, engineers, entrepreneur*, explorers, footballer*,
  guitarist*, historian*, inventor, inventors, journalist*, judge, judges, lawyer*, mathematician*, monarchs, musician*,
  novelist*, officer, officers, painter*, philosopher*, photographer*, physician*, physicist*, pianist*, players, poet,
  poets, politician*, priest, professor*, rapper*, scholar, scholars, scientist*, sculptor*, singer*, soldier*,
  songwriter*, sportspeople, swimmer*, teacher*, theologian*, wrestler*, writer*
neutral: >-
  a, an, the, of, in, from, for, at, on, by, to, with, and, or, who, st, nd, rd, th, s, century, bc, bce, ad, f, c, fc,
  afc, state, u
borne_out_by:
  american, americans, united states: american, united states, usa, u s
  british, united kingdom: british, united kingdom, britain, uk, english, england, scottish, scotland, welsh, wales
  english, england: english, england
  scottish, scotland: scottish, scotland, scots
  welsh, wales: welsh, wales
  french, france: french, france
  dutch, netherlands: dutch, netherlands
  spanish, spain: spanish, spain
  irish, ireland: irish, ireland
  polish, poland: polish, poland
  danish, denmark: danish, denmark
  finnish, finland: finnish, finland
  swedish, sweden: swedish, sweden
  swiss, switzerland: swiss, switzerland
  turkish, turkey: turkish, turkey
  greek, greece: greek, greece
  norwegian, norway: norwegian, norway
  portuguese, portugal: portuguese, portugal
  filipino, philippines: filipino, philippine*
  alumni, graduates: alumn*, graduat*, educated, education, studied, attended, degree, alma mater, phd, doctorate, student
  faculty, academics, academic staff: academic*, professor*, lecturer, taught, teaches, teaching, scholar
  writers: "*writer, author, wrote, writing*, novelist, poet, essayist, playwright, books"
  non fiction: nonfiction, essay*, philosopher, historian, journalist, biographer
  players: played, plays, playing, footballer, cricketer
  footballers: football, soccer
  politicians: elected, senator, minister, governor, mayor, congress*, parliament*
  musicians: singer, guitarist, pianist, drummer, composer, songwriter, rapper
  singers: vocalist, vocals, sang
  artists: painter, sculptor, singer, musician
  actors: actress
  sportspeople: athlete, player, footballer, cricketer
  businesspeople: businessman, businesswoman, entrepreneur, executive
  winners, recipients, laureates: won, awarded, received, winner, recipient, laureate
  members: elected, joined, served
  personnel, officers: officer, served, soldier
  medalists, medallists: medal, medals
  competitors: competed
nationalities: >-
  afghan, albanian, algerian, american, andorran, angolan, argentine, armenian, australian, austrian, azerbaijani,
  bangladeshi, belarusian, belgian, bolivian, bosnian, brazilian, british, bulgarian, burmese, cambodian, cameroonian,
  canadian, chilean, chinese, colombian, congolese, croatian, cuban, cypriot, czech, danish, dutch, ecuadorian, egyptian,
  english, estonian, ethiopian, filipino, finnish, french, georgian, german, ghanaian, greek, guatemalan, haitian,
  hungarian, icelandic, indian, indonesian, iranian, iraqi, irish, israeli, italian, jamaican, japanese, jordanian,
  kazakhstani, kenyan, korean, latvian, lebanese, libyan, lithuanian, luxembourgian, malaysian, maltese, mexican,
  moldovan, mongolian, moroccan, nepalese, nigerian, norwegian, pakistani, paraguayan, peruvian, polish, portuguese,
  romanian, russian, rwandan, scottish, senegalese, serbian, singaporean, slovak, slovenian, soviet, spanish, sudanese,
  swedish, swiss, syrian, taiwanese, tanzanian, thai, tunisian, turkish, ugandan, ukrainian, uruguayan, venezuelan,
  vietnamese, welsh, zambian, zimbabwean, living
definition:
  is: is, are
  was: was, were
  noun: last
  things: >-
    album, song, single, film, movie, documentary, series, sitcom, episode, novel, book, poem, play, opera, musical, game,
    magazine, newspaper, journal, website, software, program, tool, library, package, protocol, language, band, group,
    duo, company, corporation, organization, organisation, association, society, party, agency, club, team, league,
    tournament, championship, competition, season, event, festival, award, election, battle, war, treaty, law, act,
    school, college, university, museum, hospital, church, cathedral, mosque, synagogue, temple, monastery, castle,
    building, house, prison, stadium, bridge, station, airport, railway, line, road, highway, route, street, park, village,
    town, city, municipality, commune, community, settlement, suburb, neighborhood, township, parish, district, county,
    province, region, country, area, place, island, river, stream, lake, mountain, hill, volcano, species, genus, family,
    plant, tree, fish, bird, insect, moth, beetle, mammal, animal, protein, gene, compound, disease, drug, ship, vessel,
    submarine, destroyer, cruiser, battleship, aircraft, car, locomotive, storm, hurricane, cyclone, asteroid, galaxy,
    dish, list, term, concept, theory, method, process, system, device, type, form, genre, movement, religion, holiday
  ends: >-
    of, in, from, for, at, on, by, to, with, who, whom, whose, when, while, but,
    that, which, where, near, about, between, located, situated, based, directed, written, released, recorded, produced,
    published, developed, founded, built, designed, created, used, found, held, made, starring, serving, native, endemic
