# Ready-made classes for English-language wikis. Each phrase is a noun, in the singular, that ends the type of a
# category ("Welsh *painters*") or of a first sentence ("is a *railway station* in"). The longest phrase that fits wins.
# "phrase ..." starts a title or a category's name; "... phrase ..." stands anywhere in the first sentence.
# A class also takes the examples of the classes below it.
astronomical-object: nebula, star cluster, astronomical object, constellation, comet, quasar, pulsar
astronomical-object/asteroid: asteroid, minor planet, trans neptunian object
astronomical-object/galaxy: galaxy
astronomical-object/planet: planet, exoplanet, natural satellite
astronomical-object/star: binary star, variable star, dwarf star, giant star, sequence star, star system, bayer object
award: award, prize, military decoration, medal, trophy, order of chivalry
chemical: chemical compound, organic compound, inorganic compound, compound, chemical, acid, alkaloid, salt, amine, oxide
chemical/drug: drug, medication, antibiotic, inhibitor, agonist, analgesic
chemical/element: chemical element
chemical/mineral: mineral
chemical/protein: protein, enzyme, gene, receptor, hormone
disambiguation: ... may refer to ..., ... can refer to ..., ... may mean ..., ... may also refer to ..., disambiguation, disambiguation page
disease: disease, disorder, syndrome, infection, medical condition, cancer, deficiency, tumor, injury
event: event, incident, protest, riot, scandal, controversy, crisis, expedition, conference, ceremony, coup, strike, revolution
event/battle: battle, siege, war, conflict, military operation, military campaign, raid, offensive, invasion, rebellion, naval engagement, battle of ..., siege of ...
event/concert-tour: concert tour
event/court-case: court case, legal case, case, lawsuit, trial, case law, supreme court decision
event/crime: massacre, murder, bombing, terrorist attack, terrorist incident, shooting, assassination, kidnapping, robbery, hijacking, murder of ...
event/disaster: disaster, accident, explosion, fire, famine, maritime incident
event/disaster/air-crash: aviation accident, air crash, airliner accident
event/disaster/earthquake: earthquake, tsunami
event/disaster/flood: flood
event/disaster/storm: hurricane, tropical cyclone, cyclone, typhoon, tropical storm, storm, tornado, tornado outbreak, blizzard, hurricane season, typhoon season, cyclone season
event/election: election, referendum, by election, presidential primary
event/festival: festival, holiday, carnival, fair, observance, parade
event/pageant: beauty pageant, pageant
event/spaceflight: spaceflight, space mission, shuttle mission
event/sports-competition: championship, tournament, competition, cup, grand prix, race, olympic event, bowl game, cup final, football match, sport event, sporting event, football league, league season, wrestling event, pay per view event, football game
event/team-season: football season, team season, basketball season, baseball season, club season, hockey season, f c season, ... football team represented ..., ... basketball team represented ...
fictional-character: character, fictional character, superhero, supervillain, fictional ..., ... is a fictional character ...
language: language, dialect, creole
law: act, statute, law, legislation, treaty, constitutional amendment, bill, directive, council resolution, constitution
list: list of ..., lists of ..., list, discography, filmography, timeline of ...
location: place, cemetery, geographic region, historical region, archaeological site, historic district, square
location/administrative-area: district, county, province, region, prefecture, canton, oblast, department of france, administrative division, rural district, constituency, electoral district, gmina, raion, governorate, local government area
location/country: country, sovereign state, former country, kingdom, empire
location/landform: landform, valley, plateau, desert, peninsula, mountain pass, geologic formation, geological formation, geologic group, canyon, cape, headland, crater, forest, beach
location/landform/bay: bay, gulf, strait, fjord, inlet, sea
location/landform/cave: cave
location/landform/glacier: glacier
location/landform/island: island, islet, archipelago, atoll
location/landform/lake: lake, reservoir, loch, lagoon
location/landform/mountain: mountain, peak, summit, hill, mountain range, volcano, stratovolcano, ridge, thousander
location/landform/river: river, tributary, stream, creek
location/landform/waterfall: waterfall
location/park: park, national park, nature reserve, protected area, garden, wildlife refuge, wilderness area, zoo, wildlife sanctuary
location/settlement: populated place, settlement, municipality, commune, census designated place, township, civil parish, locality, community
location/settlement/neighbourhood: neighbourhood, neighborhood, suburb, housing estate, quarter, residential area
location/settlement/town-or-city: town, city, borough, county seat
location/settlement/village: village, hamlet, unincorporated community, ghost town
location/structure: structure, monument, memorial, mine, roller coaster, port, harbour
location/structure/airport: airport, airfield, air base, air force base, aerodrome, air force station
location/structure/bridge: bridge, viaduct
location/structure/building: building, tower, courthouse, town hall, prison, mill, windmill
location/structure/building/castle: castle, fort, fortress, fortification
location/structure/building/hospital: hospital
location/structure/building/hotel: hotel, casino, inn, pub
location/structure/building/house: house, mansion, historic home, villa, manor, residence, plantation
location/structure/building/library: public library, national library
location/structure/building/lighthouse: lighthouse
location/structure/building/museum: museum, art gallery
location/structure/building/palace: palace
location/structure/building/place-of-worship: church, temple, cathedral, mosque, synagogue, chapel, monastery, abbey, shrine, church building, religious building, basilica, priory
location/structure/building/shopping-centre: shopping mall, shopping centre, shopping center
location/structure/building/skyscraper: skyscraper, office building
location/structure/building/theatre: theatre, theater, cinema, opera house, concert hall
location/structure/canal: canal, aqueduct
location/structure/dam: dam
location/structure/power-station: power station, power plant, wind farm
location/structure/railway-line: railway line, rail line, railway, railroad, metro line, subway line, branch line, transit line, tramway, rapid transit system
location/structure/railway-station: railway station, train station, metro station, subway station, railroad station, rail station, underground station, transit station
location/structure/road: highway, road, street, motorway, freeway, expressway, state route, route, parkway, avenue
location/structure/stadium: stadium, arena, sport venue, venue, ballpark, cricket ground, football ground, racecourse, race track
location/structure/tunnel: tunnel
organization: organization, organisation, association, society, institute, think tank, fraternity
organization/band: band, musical group, music group, rock group, pop group, duo, trio, quartet, quintet, girl group, hip hop group, orchestra, choir, ensemble, vocal group
organization/broadcaster: radio station, television station, television channel, television network, radio network, tv channel, tv station, broadcasting company, network affiliate
organization/company: company, corporation, manufacturer, firm, retailer, business, chain, subsidiary, conglomerate, brewery, game developer
organization/company/airline: airline
organization/company/bank: bank
organization/company/record-label: record label
organization/education: educational institution
organization/education/school: school, high school, secondary school, academy, school district
organization/education/university: university, college, law school, business school, medical school, seminary
organization/government-body: government agency, agency, ministry, government department, legislature, parliament, court, commission, council, police department, committee
organization/military-unit: military unit, regiment, battalion, brigade, squadron, infantry division, army division, army corps, formation, air force unit
organization/nonprofit: non profit organization, nonprofit organization, non profit organisation, charity, foundation, non governmental organization, advocacy group, charitable organization
organization/political-party: political party, party
organization/religious-body: diocese, archdiocese, denomination, religious order
organization/sports-team: team, sport club, rugby club, rugby union club, cricket club, basketball club, hockey club, baseball team, basketball team, hockey team
organization/sports-team/football-club: football club, soccer club, soccer team, association football team
organization/trade-union: trade union, labor union
person: birth, death, living person, alumnus
person/activist: activist, feminist, abolitionist, suffragist, campaigner
person/actor: actor, actress
person/architect: architect
person/artist: artist, illustrator, printmaker, engraver
person/artist/cartoonist: cartoonist, comic artist, animator, manga artist
person/artist/designer: designer
person/artist/painter: painter
person/artist/photographer: photographer
person/artist/sculptor: sculptor
person/astronaut: astronaut, cosmonaut
person/athlete: sportsperson, sportsman, sportswoman, player, olympic medalist, competitor, fencer, canoer, canoeist, weightlifter, sport shooter, archer, jockey, bobsledder, luger, equestrian, hurler, gaelic footballer, rule footballer
person/athlete/american-football-player: american football player, quarterback, linebacker, running back, wide receiver, cornerback, tight end, defensive end, defensive back, tackle, offensive lineman, placekicker, canadian football player, players of american football ...
person/athlete/baseball-player: baseball player, pitcher, outfielder, infielder, catcher, baseman, shortstop
person/athlete/basketball-player: basketball player, point guard, shooting guard, power forward, small forward
person/athlete/chess-player: chess player, grandmaster
person/athlete/cricketer: cricketer
person/athlete/cyclist: cyclist, bicycle racer
person/athlete/fighter: boxer, wrestler, martial artist, judoka, kickboxer, karateka, taekwondo practitioner
person/athlete/footballer: footballer, soccer player, association football player, football midfielder, football defender, football forward, football goalkeeper
person/athlete/golfer: golfer
person/athlete/gymnast: gymnast
person/athlete/handball-player: handball player
person/athlete/ice-hockey-player: ice hockey player, goaltender, defenceman, ice hockey centre, ice hockey forward
person/athlete/racing-driver: racing driver, racecar driver, race car driver, formula one driver, nascar driver, rally driver, motorcycle racer
person/athlete/rower: rower
person/athlete/rugby-player: rugby player, rugby union player, rugby league player, rugby league footballer, rugby union footballer
person/athlete/skater: figure skater, speed skater, skater, ice dancer
person/athlete/skier: skier, ski jumper, biathlete, snowboarder
person/athlete/swimmer: swimmer, diver
person/athlete/tennis-player: tennis player
person/athlete/track-and-field: sprinter, runner, hurdler, high jumper, long jumper, triple jumper, thrower, shot putter, pole vaulter, field athlete, olympic athlete, racewalker, decathlete
person/athlete/volleyball-player: volleyball player
person/businessperson: businessperson, businessman, businesswoman, entrepreneur, chief executive, executive, industrialist, banker, merchant, investor, financier, company founder
person/chef: chef
person/cleric: bishop, archbishop, priest, cardinal, pope, rabbi, clergyman, clergy, pastor, missionary, monk, nun, prelate, abbot, imam, preacher, saint
person/coach: coach, football manager, baseball manager, head coach
person/comedian: comedian
person/criminal: criminal, murderer, serial killer, mobster, gangster, outlaw, pirate
person/dancer: dancer, choreographer, ballerina
person/diplomat: diplomat, ambassador
person/engineer: engineer, inventor
person/explorer: explorer, mountaineer
person/filmmaker: film director, filmmaker, film producer, cinematographer, television director, television producer, film editor, film maker
person/journalist: journalist, columnist, reporter, correspondent, news anchor, newspaper editor, television presenter, radio presenter, radio personality, sportscaster
person/lawyer: lawyer, judge, attorney, jurist, barrister, solicitor, chief justice, court justice, prosecutor
person/military: army officer, military officer, naval officer, navy officer, force officer, corps officer, soldier, general, admiral, flying ace, marshal, colonel, military commander, military leader, fighter pilot
person/model: fashion model, female model, male model, pageant winner
person/musician: musician, songwriter, record producer, rapper, dj, conductor, violinist, saxophonist, trumpeter, bassist, organist, cellist, recording artist, music artist, bandleader
person/musician/composer: composer
person/musician/drummer: drummer, percussionist
person/musician/guitarist: guitarist
person/musician/pianist: pianist, keyboardist
person/musician/singer: singer, singer songwriter, vocalist, soprano, tenor, baritone
person/physician: physician, surgeon, medical doctor, psychiatrist
person/politician: politician, statesman, senator, mayor, governor, prime minister, mp, legislator, congressman, councillor, government minister, representative, members of the united states house ..., members of parliament ..., members of the parliament ...
person/royal: monarch, king, queen, emperor, empress, prince, princess, duke, duchess, earl, count, countess, baron, nobleman, noblewoman, royal consort, queen consort, sultan, pharaoh, ruler, viscount, peer
person/scholar: scholar, academic, professor, linguist, theologian, sociologist, anthropologist, archaeologist, political scientist, philologist, theorist
person/scholar/economist: economist
person/scholar/historian: historian
person/scholar/philosopher: philosopher
person/scholar/scientist: scientist, geologist, psychologist, meteorologist, pathologist, naturalist
person/scholar/scientist/astronomer: astronomer, astrophysicist
person/scholar/scientist/biologist: biologist, botanist, zoologist, entomologist, geneticist, ornithologist, physiologist, paleontologist
person/scholar/scientist/chemist: chemist, biochemist
person/scholar/scientist/computer-scientist: computer scientist
person/scholar/scientist/mathematician: mathematician, statistician
person/scholar/scientist/physicist: physicist
person/writer: writer, author, essayist, translator, biographer
person/writer/novelist: novelist
person/writer/playwright: playwright, dramatist
person/writer/poet: poet
person/writer/screenwriter: screenwriter
product: product, brand, toy, camera
product/computer: computer, microprocessor, game console, smartphone, mobile phone
product/food: food, dish, dessert, cheese, bread, soup, cake, sauce, pastry, sausage, sandwich, confectionery, snack, salad, condiment
product/food/drink: drink, beverage, cocktail, beer, wine, liqueur
product/instrument: musical instrument, string instrument, percussion instrument, wind instrument
product/software: software, operating system, computer program, web browser, software application, text editor, software library, application framework
product/vehicle: vehicle, truck, bus, spacecraft, launch vehicle
product/vehicle/aircraft: aircraft, airliner, helicopter, biplane, monoplane, glider, bomber, airplane
product/vehicle/car: car, automobile, sedan, coupe, hatchback, sport utility vehicle
product/vehicle/locomotive: locomotive, multiple unit, rolling stock
product/vehicle/motorcycle: motorcycle
product/vehicle/ship: ship, destroyer, battleship, cruiser, frigate, submarine, aircraft carrier, ocean liner, steamship, schooner, corvette, minesweeper, boat, vessel, warship, battlecruiser, ironclad, sloop, gunboat, destroyer escort
product/weapon: weapon, rifle, pistol, gun, missile, firearm, cartridge, howitzer, tank, sword, bomb, torpedo
species: ... is a species of ..., ... is a genus of ..., ... is an extinct genus ..., genera
species/animal: animal, fauna, crustacean, crab, worm, coral
species/animal/amphibian: amphibian, frog, toad, salamander
species/animal/bird: bird, parrot, owl, passerine, seabird, warbler, duck
species/animal/dinosaur: dinosaur, pterosaur, theropod, sauropod
species/animal/fish: fish, shark, catfish, cichlid, eel
species/animal/insect: insect, beetle, moth, butterfly, fly, ant, wasp, bee, dragonfly
species/animal/mammal: mammal, rodent, bat, primate, marsupial, whale, monkey, shrew
species/animal/mollusc: mollusc, mollusk, snail, gastropod, bivalve, slug, cephalopod
species/animal/reptile: reptile, lizard, snake, turtle, gecko
species/animal/spider: spider, arachnid, scorpion
species/bacterium: bacterium, bacteria
species/fungus: fungus, mushroom, lichen
species/plant: plant, flora, tree, shrub, orchid, herb, grass, fern, palm, cactus
species/virus: virus, viruses
work: short story, poem, essay, radio program, radio programme, podcast
work/artwork: painting, sculpture, statue, artwork, fresco, portrait, mural, altarpiece
work/board-game: board game, card game, tabletop game
work/book: book, memoir, autobiography, anthology, story collection, poetry collection, encyclopedia, treatise
work/book/novel: novel, novella
work/comic: comic, comic strip, comic book, comic book series, manga series, manga, graphic novel, webcomic, comic title
work/film: film, movie, documentary
work/music: composition, symphony, concerto, sonata, cantata
work/music/album: album, ep, extended play, mixtape, soundtrack
work/music/song: song, single, ballad, anthem, hymn
work/periodical: magazine, newspaper, journal, periodical
work/stage: play, musical, opera, ballet, operetta
work/tv-episode: episode, series finale, season finale, season premiere
work/tv-series: television series, tv series, sitcom, television program, television programme, television show, soap opera, game show, miniseries, drama series, animated series, series debut, series ending, telenovela, talk show
work/video-game: video game, computer game, arcade game, window game, playstation game, platform game, first person shooter, xbox game, dos game
work/website: website, blog
