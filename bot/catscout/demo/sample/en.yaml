# The English sample wiki. Orvelia, and everything said about it here, is made up.
# <a/b> is a choice. $name, $region, $year, $later, $few and $many are drawn for each article,
# $town and $river link to earlier articles, and the other words come from the article's facets.
namespaces: {10: Template, 14: Category}
made_up: Made up for the catscout sample wiki.
stub: "{{Stub}}"
unsourced: Articles lacking sources

tree:
  Orvelia: [Regions of Orvelia, Settlements, Geography, Wildlife, Ships, Buildings, Culture]
  Regions of Orvelia: [$region]
  $region: [Settlements in $region, Geography of $region, Buildings in $region]
  Settlements: [Settlements in $region, Fishing ports, Mining towns, Market towns]
  Geography: [Geography of $region, Rivers, Mountains, Islands]
  Mountains: [Volcanoes]
  Wildlife: [Birds, Fish, Plants, Endangered species]
  Birds: [Seabirds, Songbirds]
  Fish: [Freshwater fish, Marine fish]
  Plants: [Trees, Medicinal plants]
  Ships: [Ferries, Sailing ships, Icebreakers, Shipwrecks]
  Buildings: [Buildings in $region, Lighthouses, Castles, Bridges]
  Culture: [Festivals, Novels, Operas, Films]
  Festivals: [Music festivals, Harvest festivals]
  Maintenance: [Stubs, Articles lacking sources]

category_texts:
  Orvelia: Orvelia is made up. So is every page of this sample wiki.
  Regions of Orvelia: "{{Container category}}"
  Articles lacking sources: __HIDDENCAT__
  Stubs: "{{Stub category}}"
  Sea birds: "{{Category redirect|Seabirds}}"

templates:
  Stub: "''This article is a stub. You can help by expanding it.''<includeonly>[[Category:Stubs]]</includeonly>"
  Stub category: "''A template adds pages to this category.''"
  Container category: "''This category holds only subcategories.''"
  Category redirect: "''This category has moved to [[:Category:{{{1|Orvelia}}}]].''"
  Uncategorized: "''This page has no categories yet.''"

land:
  title: Orvelia
  text: "'''Orvelia''' is a made-up northern land. It was invented, like every page here, as a sample wiki for catscout."
  category: Orvelia
region:
  title: $region
  text: "'''$region''' is one of the five regions of [[Orvelia]], with a council and a dialect of its own."
  category: $region

misfits:
  Turnip dumplings: >-
    Grate two turnips, squeeze them dry and knead with flour, butter and caraway.
    Simmer gently until they float, then serve hot.
  Knot theory: >-
    '''Knot theory''' studies closed loops up to continuous deformation. Polynomial invariants
    tell inequivalent embeddings apart.

kinds:
  town:
    share: 5
    infobox: Infobox settlement
    fields: {region: "[[$region]]", population: "${many}0", founded: $year}
    categories: [Settlements in $region]
    lead: >-
      '''$name''' is a <small/quiet/busy/scattered/walled> $sort in <northern/southern/central/western> [[$region]],
      <on the banks of/a short walk from/near the mouth of> the $river. $trait
    facets:
      - - {sort: <fishing port/harbour town/coastal village>, category: Fishing ports, trait: "<Its fleet lands herring and crab/Most families live from the boats/Trawlers crowd the quay in winter>, and the catch is <smoked/salted/auctioned> by the harbour."}
        - {sort: <mining town/town/pit village>, category: Mining towns, trait: "<Copper/Slate/Tin/Coal> has been mined here since $year, and <two shafts are still worked/miners' terraces line the valley/the last pit closed in $later>."}
        - {sort: <market town/town>, category: Market towns, trait: "A <wool/cattle/cheese> market has been held in the square every <Monday/Thursday/Saturday> since the charter of $year."}
        - {sort: <village/hamlet>, trait: "It has <a school and an inn/one shop/a chapel and a mill>, and about $many inhabitants."}
    sections:
      History: "The settlement <is first named in a tax roll of/was laid out in/grew around a ford after> $year. <A fire/A flood/A hard winter> in $later <drove many residents to $town/destroyed $few streets>."
      Transport: "<Buses run twice a day/A branch line leads/A narrow road climbs> to $town, $few km away."
      People: "The population <has fallen/has doubled/has barely changed> since the census of $later. <Many residents commute to $town./Older residents still speak the local dialect.>"
  river:
    share: 2
    title: River $name
    infobox: Infobox river
    fields: {region: "[[$region]]", length: $many km, tributaries: $few}
    categories: [Rivers, Geography of $region]
    lead: >-
      The '''River $name''' is a <slow/short/winding/fast-flowing> <river/stream/tributary> in [[$region]]. It rises
      <in peat moor/below a glacier/from a chalk spring> and flows $many km <north/south/east/west>, past $town.
    sections:
      Course: "The upper valley is <steep and wooded/broad and marshy>. Downstream it <drops over $few waterfalls/widens into a lake> and joins the $river."
      Floods: "The water <burst its banks/swept away two weirs> in $year, after which <dykes were raised/the channel was dredged>."
  mountain:
    share: 2
    title: Mount $name
    infobox: Infobox mountain
    fields: {region: "[[$region]]", elevation: "${many}0 m", first ascent: $year}
    categories: [Geography of $region]
    lead: "'''Mount $name''' is a $sort in [[$region]], whose summit rises <steeply/in terraces/alone> above $town. $trait"
    facets:
      - - {sort: <mountain/peak/granite mountain>, category: Mountains, trait: "<Snow lies on its north face all year/A long ridge joins its two tops/Its cliffs draw climbers from abroad>."}
        - {sort: <volcano/dormant volcano/volcanic cone>, category: Volcanoes, trait: "It last erupted in $later, when <lava reached the valley/ash fell for $few days/a new crater opened>."}
    sections:
      Climbing: "The first recorded ascent was in $year. The usual route <follows the east ridge/starts at a stone hut> and takes $few hours."
      Geology: "The slopes are of <basalt/gneiss/loose scree>, and drain into the $river."
  island:
    share: 1
    title: $name Island
    infobox: Infobox island
    fields: {region: "[[$region]]", area: $many ha}
    categories: [Islands, Geography of $region]
    lead: >-
      '''$name Island''' is a <rocky/low, sandy/treeless/tidal> <island/islet> off the coast of [[$region]].
      <Nobody has lived there since $later/It is grazed by sheep/Seals breed on its shores>.
    sections:
      Access: "Boats from $town can land <only at high tide/in calm weather/at a jetty built in $year>."
  bird:
    share: 2
    title: $name $animal
    infobox: Taxobox
    fields: {class: Aves, described: $year, status: $status}
    lead: "The '''$name $animal''' is a <small/slender/stocky/shy> $sort <native to/that breeds in> [[Orvelia]]. $trait $threat"
    facets:
      - - {animal: <tern/petrel/gull/auk>, sort: <seabird/bird>, category: Seabirds, trait: "It nests in colonies on <sea cliffs/offshore stacks> and <dives for sand eels/winters on the open ocean>."}
        - {animal: <finch/warbler/lark/wren>, sort: <songbird/passerine bird>, category: Songbirds, trait: "The male sings from <hedges/treetops/reed beds> in spring, and the diet is <seeds/insects/berries>."}
      - &threats
        - {status: endangered, category: Endangered species, threat: "<It is endangered/It is close to extinction>, and has been protected by law since $later."}
        - {status: common, threat: "It is <common/widespread/often seen> around $town."}
        - {status: stable, threat: ""}
    sections:
      Description: "Adults have <grey/brown/black and white> plumage, a <red/yellow/hooked> bill and <long/rounded> wings."
      Breeding: "The female lays <two/three/four> <speckled/pale blue> eggs, and the chicks fledge after $few weeks."
  fish:
    share: 2
    title: $name $animal
    infobox: Taxobox
    fields: {class: Actinopterygii, described: $year, status: $status}
    lead: "The '''$name $animal''' is a <species of/small/predatory> $sort found <only/mainly> in [[Orvelia]]. $trait $threat"
    facets:
      - - {animal: <trout/perch/loach/char>, sort: <freshwater fish/fish>, category: Freshwater fish, trait: "It lives in <cold lakes/gravel streams> and spawns in the $river."}
        - {animal: <cod/herring/sole/wrasse>, sort: <marine fish/fish>, category: Marine fish, trait: "It <shoals in coastal waters/keeps to the sea bed/hunts among kelp>, down to $many m."}
      - *threats
    sections:
      Description: "It grows to ${few}0 cm, with <silver/olive/spotted> scales and a <spiny/long/forked> fin."
      Fishing: "It is caught with <nets/lines/traps> and eaten <smoked/dried/in soup>."
  plant:
    share: 2
    title: $name $plant
    infobox: Taxobox
    fields: {class: Magnoliopsida, described: $year, status: $status}
    lead: "The '''$name $plant''' is a $sort that grows <on damp slopes/in poor soil/along the coast> in [[Orvelia]]. $trait $threat"
    facets:
      - - {plant: <birch/oak/rowan/willow>, sort: <deciduous tree/slow-growing tree/tree>, category: Trees, trait: "Its trunk reaches $few m, and the <timber is used for boats/bark is used in tanning>."}
        - {plant: <sage/thyme/gentian/yarrow>, sort: <perennial herb/flowering plant>, category: Medicinal plants, trait: "A <tea/salve/tincture> of its roots is an old remedy for <coughs/burns/fever>."}
      - *threats
    sections:
      Description: "The leaves are <toothed/narrow/downy>, and the <white/yellow/purple> flowers open in <May/June/July>."
      Cultivation: "It is raised from <seed/cuttings> in gardens around $town."
  ship:
    share: 3
    title: $name (ship)
    infobox: Infobox ship
    fields: {launched: $year, tonnage: "${many}0", home port: $town}
    lead: "'''''$name''''' was <a/a small/a privately owned> $sort launched at $town in $year. $trait $fate"
    facets:
      - - {sort: <ferry/passenger ferry/paddle steamer>, category: Ferries, trait: "She carried <$many passengers/mail, carts and passengers> on the daily crossing to $town."}
        - {sort: <schooner/barque/three-masted sailing ship>, category: Sailing ships, trait: "She carried <timber/salt/grain> under sail, and was known for her <speed/tall rigging>."}
        - {sort: <steam icebreaker/harbour icebreaker>, category: Icebreakers, trait: "Her strengthened bow <kept the winter channels open/could break a metre of ice>."}
      - - {category: Shipwrecks, fate: "She <sank in a storm/struck a reef and sank/was wrecked in fog> in $later."}
        - {fate: "She was <scrapped/sold abroad/laid up> in $later."}
        - {fate: ""}
    sections:
      Construction: "The hull was of <oak/riveted iron/steel>, and the shipyard took $few months to fit her out."
      Service: "She had a crew of $few and <was refitted twice/changed owners often/once towed a whaler to $town>."
  building:
    share: 3
    title: $name $type
    infobox: Infobox building
    fields: {region: "[[$region]]", completed: $year, material: <granite/brick/sandstone>}
    categories: [Buildings in $region]
    lead: "'''$name $type''' is a $sort <near/just outside/north of> $town in [[$region]], <built/completed> in $year. $trait"
    facets:
      - - {type: <Lighthouse/Light>, sort: <lighthouse/stone beacon>, category: Lighthouses, trait: "Its lamp <flashes every $few seconds/warns ships off the reef>, and the last keeper left in $later."}
        - {type: <Castle/Keep>, sort: <castle/ruined fortress>, category: Castles, trait: "Its <moat and gatehouse/walls and towers> withstood a siege of $few weeks."}
        - {type: <Bridge/Viaduct>, sort: <road bridge/railway bridge/toll bridge>, category: Bridges, trait: "It crosses the $river on $few <arches/spans>."}
    sections:
      Architecture: "The <masonry/ironwork> is <plain/richly decorated>, and the stone was <quarried on the spot/brought from $town>."
      Restoration: "It was <restored/listed as a monument> in $later and <is open to visitors/belongs to the regional council>."
  festival:
    share: 1
    title: $name $type
    infobox: Infobox festival
    fields: {place: $town, first held: $year}
    lead: "The '''$name $type''' is <an annual/a three-day/a yearly> $sort held in $town. $trait"
    facets:
      - - {type: <Festival/Music Days>, sort: <music festival/folk festival>, category: Music festivals, trait: "<Choirs/Fiddlers/Brass bands> give concerts on $few stages."}
        - {type: <Fair/Feast>, sort: <harvest festival/village celebration>, category: Harvest festivals, trait: "It marks the end of the <apple/barley/hop> harvest with <a procession/bonfires/a shared supper>."}
    sections:
      Customs: "Visitors wear <straw hats/ribbons/masks>, and the celebration ends with <a dance/fireworks> at midnight."
  work:
    share: 3
    title: <The Road to/Winter in/The Bells of/Letters from/Last Summer in> $name
    infobox: Infobox work
    fields: {year: $year, language: Orvelian}
    lead: "'''''$title''''' is a <comic/tragic/historical/much-loved> $sort of $year, set in $town. $trait"
    facets:
      - - {sort: <novel/book>, category: Novels, trait: "It was published <anonymously/as a serial>, in $few chapters, and <has never been out of print/is read in schools>."}
        - {sort: <opera/chamber opera>, category: Operas, trait: "It has <two/three> acts, and its <soprano aria/overture/final chorus> is often performed alone."}
        - {sort: <film/silent film>, category: Films, trait: "It was shot <on location/with an amateur cast> and <filled cinemas for $few weeks/was thought lost until $later>."}
    sections:
      Plot: "A <widow/young clerk/smuggler> <returns home/inherits an inn/loses a wager> and <uncovers a family secret/falls in love with a rival>."
      Reception: "Critics <praised its ending/found it too long/were divided>, and it was <revived/translated> in $later."
