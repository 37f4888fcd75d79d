# The German sample wiki. Orvelien, and everything said about it here, is made up. en.yaml explains the notation.
namespaces: {10: Vorlage, 14: Kategorie}
made_up: Frei erfunden für das Beispielwiki von catscout.
stub: "{{Stub}}"
unsourced: Belege fehlen

tree:
  Orvelien: [Region in Orvelien, Ort, Geographie, Lebewesen, Schiff, Bauwerk, Kultur]
  Region in Orvelien: [$region]
  $region: [Ort in $region, Geographie ($region), Bauwerk in $region]
  Ort: [Ort in $region, Fischereihafen, Bergbauort, Marktort]
  Geographie: [Geographie ($region), Fluss, Berg, Insel]
  Berg: [Vulkan]
  Lebewesen: [Vogel, Fisch, Pflanze, Gefährdete Art]
  Vogel: [Seevogel, Singvogel]
  Fisch: [Süßwasserfisch, Meeresfisch]
  Pflanze: [Baum, Heilpflanze]
  Schiff: [Fähre, Segelschiff, Eisbrecher, Schiffswrack]
  Bauwerk: [Bauwerk in $region, Leuchtturm, Burg, Brücke]
  Kultur: [Fest, Roman, Oper, Film]
  Fest: [Musikfestival, Erntefest]
  Wartung: [Stubs, Belege fehlen]

category_texts:
  Orvelien: Orvelien ist frei erfunden, wie jede Seite dieses Beispielwikis.
  Region in Orvelien: "{{Containerkategorie}}"
  Belege fehlen: __HIDDENCAT__
  Stubs: "{{Stub category}}"
  Meeresvogel: "{{Kategorieweiterleitung|Seevogel}}"

templates:
  Stub: "''Dieser Artikel ist noch sehr kurz. Hilf mit, ihn auszubauen.''<includeonly>[[Kategorie:Stubs]]</includeonly>"
  Stub category: "''Eine Vorlage trägt Seiten in diese Kategorie ein.''"
  Containerkategorie: "''Diese Kategorie enthält nur Unterkategorien.''"
  Kategorieweiterleitung: "''Diese Kategorie heißt jetzt [[:Kategorie:{{{1|Orvelien}}}]].''"
  Uncategorized: "''Diese Seite hat noch keine Kategorien.''"

land:
  title: Orvelien
  text: "'''Orvelien''' ist ein erfundenes Land im Norden. Es entstand, wie jede Seite hier, als Beispielwiki für catscout."
  category: Orvelien
region:
  title: $region
  text: "'''$region''' ist eine der fünf Regionen von [[Orvelien]], mit eigenem Rat und eigener Mundart."
  category: $region

misfits:
  Rübenklöße: >-
    Zwei Rüben reiben, ausdrücken, Mehl, Butter sowie Kümmel unterkneten.
    Sanft köcheln lassen, danach heiß servieren.
  Knotentheorie: >-
    '''Knotentheorie''' untersucht geschlossene Kurven unter stetiger Verformung. Polynomiale Invarianten
    unterscheiden inäquivalente Einbettungen.

kinds:
  town:
    share: 5
    infobox: Infobox Ort
    fields: {Region: "[[$region]]", Einwohner: "${many}0", Gründung: $year}
    categories: [Ort in $region]
    lead: >-
      '''$name''' ist ein <kleiner/stiller/lebhafter/alter> $sort im <Norden/Süden/Osten/Westen> von [[$region]],
      <am Ufer/unweit/nahe der Mündung> der $river. $trait
    facets:
      - - {sort: <Fischerort/Hafenort/Küstenort>, category: Fischereihafen, trait: "<Die Flotte landet Hering und Krabben an/Die meisten Familien leben von den Kuttern>, und der Fang wird am Hafen <geräuchert/gesalzen/versteigert>."}
        - {sort: <Bergbauort/Ort/Grubenort>, category: Bergbauort, trait: "Seit $year wird hier <Kupfer/Schiefer/Zinn/Kohle> abgebaut; <zwei Schächte sind noch in Betrieb/die letzte Grube schloss $later>."}
        - {sort: <Marktort/Marktflecken/Ort>, category: Marktort, trait: "Seit dem Marktrecht von $year findet jeden <Montag/Donnerstag/Samstag> ein Markt für <Wolle/Vieh/Käse> statt."}
        - {sort: <Weiler/Ort>, trait: "Er hat <eine Schule und ein Gasthaus/einen Laden/eine Kapelle> und etwa $many Einwohner."}
    sections:
      Geschichte: "Die Siedlung wurde $year <erstmals erwähnt/an einer Furt angelegt>. <Ein Brand/Ein Hochwasser> <vertrieb $later viele Bewohner nach $town/zerstörte $later $few Straßen>."
      Verkehr: "<Eine Buslinie/Eine Nebenbahn/Eine schmale Straße> führt ins $few km entfernte $town."
      Bevölkerung: "Die Einwohnerzahl ist seit $later <gesunken/gestiegen/fast gleich geblieben>. <Viele pendeln nach $town./Die Älteren sprechen noch Mundart.>"
  river:
    share: 2
    title: $name (Fluss)
    infobox: Infobox Fluss
    fields: {Region: "[[$region]]", Länge: $many km, Zuflüsse: $few}
    categories: [Fluss, Geographie ($region)]
    lead: >-
      Die '''$name''' ist ein <träger/kurzer/gewundener/reißender> <Fluss/Bach/Nebenfluss> in [[$region]]. Sie entspringt
      <im Moor/unter einem Gletscher/einer Karstquelle> und fließt $many km nach <Norden/Süden/Osten/Westen>, an $town vorbei.
    sections:
      Verlauf: "Das obere Tal ist <steil und bewaldet/breit und sumpfig>. Flussabwärts <stürzt sie über $few Wasserfälle/bildet sie einen See> und mündet in die $river."
      Hochwasser: "Das Wasser <trat $year über die Ufer/riss $year zwei Wehre fort>; danach wurden <Deiche/Schleusen> gebaut."
  mountain:
    share: 2
    title: $name-Spitze
    infobox: Infobox Berg
    fields: {Region: "[[$region]]", Höhe: "${many}0 m", Erstbesteigung: $year}
    categories: [Geographie ($region)]
    lead: "Die '''$name-Spitze''' ist ein $sort in [[$region]], dessen Gipfel <steil/in Stufen/einsam> über $town aufragt. $trait"
    facets:
      - - {sort: <Berg/Granitberg/hoher Berg>, category: Berg, trait: "<In der Nordwand liegt das ganze Jahr Schnee/Ein langer Grat verbindet zwei Kuppen/Die Felsen ziehen Kletterer an>."}
        - {sort: <Vulkan/ruhender Vulkan/Vulkankegel>, category: Vulkan, trait: "Beim letzten Ausbruch $later <erreichte Lava das Tal/fiel $few Tage lang Asche/entstand ein neuer Krater>."}
    sections:
      Besteigung: "Die Erstbesteigung gelang $year. Der Normalweg <folgt dem Ostgrat/beginnt an einer Hütte> und dauert $few Stunden."
      Geologie: "Die Hänge bestehen aus <Basalt/Gneis/Geröll> und entwässern in die $river."
  island:
    share: 1
    title: $name-Insel
    infobox: Infobox Insel
    fields: {Region: "[[$region]]", Fläche: $many ha}
    categories: [Insel, Geographie ($region)]
    lead: >-
      Die '''$name-Insel''' ist eine <felsige/flache/baumlose> <Insel/Schäre> vor der Küste von [[$region]].
      <Seit $later ist sie unbewohnt/Sie dient als Schafweide/An ihren Stränden leben Robben>.
    sections:
      Zugang: "Boote aus $town können <nur bei Flut/bei ruhiger See/an einem Steg von $year> anlegen."
  bird:
    share: 2
    title: $name-$animal
    infobox: Taxobox
    fields: {Klasse: Aves, Erstbeschreibung: $year, Bestand: $status}
    lead: "Die '''$name-$animal''' ist ein <kleiner/schlanker/gedrungener/scheuer> $sort, der in [[Orvelien]] <brütet/heimisch ist>. $trait $threat"
    facets:
      - - {animal: <Seeschwalbe/Möwe/Lumme>, sort: <Seevogel/Vogel>, category: Seevogel, trait: "Sie nistet in Kolonien auf <Klippen/Felsinseln> und <taucht nach Sandaalen/überwintert auf hoher See>."}
        - {animal: <Ammer/Meise/Lerche/Drossel>, sort: <Singvogel/Sperlingsvogel>, category: Singvogel, trait: "Das Männchen singt im Frühling <in Hecken/auf Wipfeln/im Schilf>; die Nahrung besteht aus <Samen/Insekten/Beeren>."}
      - &threats
        - {status: gefährdet, category: Gefährdete Art, threat: "Die Art ist <stark gefährdet/vom Aussterben bedroht> und seit $later geschützt."}
        - {status: häufig, threat: "Um $town ist die Art <häufig/weit verbreitet>."}
        - {status: stabil, threat: ""}
    sections:
      Merkmale: "Altvögel haben <graues/braunes/schwarz-weißes> Gefieder, einen <roten/gelben> Schnabel und <lange/runde> Flügel."
      Brut: "Das Weibchen legt <zwei/drei/vier> <gefleckte/hellblaue> Eier; die Küken sind nach $few Wochen flügge."
  fish:
    share: 2
    title: $name-$animal
    infobox: Taxobox
    fields: {Klasse: Actinopterygii, Erstbeschreibung: $year, Bestand: $status}
    lead: "Die '''$name-$animal''' ist ein <kleiner/räuberischer/geselliger> $sort, der <nur/vor allem> in [[Orvelien]] vorkommt. $trait $threat"
    facets:
      - - {animal: <Forelle/Schmerle/Äsche>, sort: <Süßwasserfisch/Fisch>, category: Süßwasserfisch, trait: "Sie lebt in <kalten Seen/Kiesbächen> und laicht in der $river."}
        - {animal: <Scholle/Makrele/Sprotte>, sort: <Meeresfisch/Fisch>, category: Meeresfisch, trait: "Sie lebt <im Küstenmeer/am Meeresgrund/im Seetang>, bis in $many m Tiefe."}
      - *threats
    sections:
      Merkmale: "Sie wird ${few}0 cm lang und hat <silberne/olivgrüne/getupfte> Schuppen und <stachelige/lange> Flossen."
      Fang: "Sie wird mit <Netzen/Leinen/Reusen> gefangen und <geräuchert/getrocknet/in Suppen> gegessen."
  plant:
    share: 2
    title: $name-$plant
    infobox: Taxobox
    fields: {Klasse: Magnoliopsida, Erstbeschreibung: $year, Bestand: $status}
    lead: "Die '''$name-$plant''' ist $sort und wächst in [[Orvelien]] <an feuchten Hängen/auf kargem Boden/an der Küste>. $trait $threat"
    facets:
      - - {plant: <Birke/Eiche/Esche/Weide>, sort: <ein Laubbaum/ein langsam wachsender Baum>, category: Baum, trait: "Der Stamm wird $few m hoch; <das Holz dient dem Bootsbau/die Rinde dient zum Gerben>."}
        - {plant: <Minze/Kamille/Malve/Garbe>, sort: <eine Staude/eine krautige Pflanze>, category: Heilpflanze, trait: "<Tee/Salbe/Tinktur> aus der Wurzel ist ein altes Heilmittel gegen <Husten/Brandwunden/Fieber>."}
      - *threats
    sections:
      Beschreibung: "Die Blätter sind <gezähnt/schmal/behaart>, die <weißen/gelben/violetten> Blüten öffnen sich im <Mai/Juni/Juli>."
      Anbau: "In den Gärten um $town zieht man sie aus <Samen/Stecklingen>."
  ship:
    share: 3
    title: $name (Schiff)
    infobox: Infobox Schiff
    fields: {Stapellauf: $year, Tonnage: "${many}0", Heimathafen: $town}
    lead: "Die '''''$name''''' war $sort und lief $year in $town vom Stapel. $trait $fate"
    facets:
      - - {sort: <eine Fähre/eine Personenfähre/ein Raddampfer>, category: Fähre, trait: "Sie brachte täglich <$many Fahrgäste/Post und Fahrgäste> nach $town."}
        - {sort: <ein Schoner/eine Bark/ein Segelschiff>, category: Segelschiff, trait: "Sie fuhr <Holz/Salz/Getreide> unter Segeln und war für ihre <Schnelligkeit/hohen Masten> bekannt."}
        - {sort: <ein Eisbrecher/ein Dampfeisbrecher>, category: Eisbrecher, trait: "Ihr verstärkter Bug <hielt im Winter die Fahrrinne frei/brach meterdickes Eis>."}
      - - {category: Schiffswrack, fate: "Sie sank $later <im Sturm/an einem Riff/im Nebel>."}
        - {fate: "Sie wurde $later <abgewrackt/ins Ausland verkauft/aufgelegt>."}
        - {fate: ""}
    sections:
      Bau: "Der Rumpf bestand aus <Eiche/genietetem Eisen/Stahl>; die Werft brauchte $few Monate für die Ausrüstung."
      Einsatz: "Sie hatte $few Mann Besatzung und <wurde zweimal umgebaut/wechselte oft den Eigner>."
  building:
    share: 3
    title: $type $name
    infobox: Infobox Bauwerk
    fields: {Region: "[[$region]]", Baujahr: $year, Material: <Granit/Backstein/Sandstein>}
    categories: [Bauwerk in $region]
    lead: "'''$type $name''' ist $sort <bei/nördlich von/am Rand von> $town in [[$region]], <erbaut/vollendet> $year. $trait"
    facets:
      - - {type: <Leuchtturm/Leuchtfeuer>, sort: <ein Leuchtturm/ein Seezeichen>, category: Leuchtturm, trait: "Die Lampe <blinkt alle $few Sekunden/warnt vor dem Riff>; der letzte Wärter ging $later."}
        - {type: <Burg/Feste>, sort: <eine Burg/eine verfallene Festung>, category: Burg, trait: "<Graben und Torhaus/Mauern und Türme> hielten einer Belagerung $few Wochen stand."}
        - {type: <Brücke/Viadukt>, sort: <eine Straßenbrücke/eine Eisenbahnbrücke/eine Brücke>, category: Brücke, trait: "Sie überquert die $river auf $few <Bögen/Pfeilern>."}
    sections:
      Architektur: "Das Mauerwerk ist <schlicht/reich verziert>; die Steine stammen <aus der Nähe/aus $town>."
      Sanierung: "Der Bau wurde $later <saniert/unter Denkmalschutz gestellt> und <kann besichtigt werden/gehört der Region>."
  festival:
    share: 1
    title: $name-$type
    infobox: Infobox Fest
    fields: {Ort: $town, Erstmals: $year}
    lead: "Das '''$name-$type''' ist ein <jährliches/dreitägiges/beliebtes> $sort in $town. $trait"
    facets:
      - - {type: <Festival/Treffen>, sort: <Musikfestival/Folkfestival>, category: Musikfestival, trait: "<Chöre/Geiger/Blaskapellen> geben Konzerte auf $few Bühnen."}
        - {type: <Fest/Mahl>, sort: <Erntefest/Herbstfest>, category: Erntefest, trait: "Es beschließt die Ernte von <Äpfeln/Gerste/Hopfen> mit <einem Umzug/Feuern/einem Abendessen>."}
    sections:
      Bräuche: "Die Gäste tragen <Strohhüte/Bänder/Masken>; die Feier endet um Mitternacht mit <Tanz/Feuerwerk>."
  work:
    share: 3
    title: <Der Weg nach/Winter in/Die Glocken von/Briefe aus/Ein Sommer in> $name
    infobox: Infobox Werk
    fields: {Jahr: $year, Sprache: Orvelisch}
    lead: "'''''$title''''' ist $sort von $year und spielt in $town. $trait"
    facets:
      - - {sort: <ein Roman/ein Buch/ein historischer Roman>, category: Roman, trait: "Die $few Kapitel erschienen <anonym/in Fortsetzungen> und <werden bis heute gedruckt/sind Schullektüre>."}
        - {sort: <eine Oper/eine komische Oper>, category: Oper, trait: "Sie hat <zwei/drei> Akte; <die Sopranarie/die Ouvertüre/der Schlusschor> wird oft allein aufgeführt."}
        - {sort: <ein Film/ein Stummfilm>, category: Film, trait: "Er wurde <im Freien/mit Laien> gedreht und <füllte $few Wochen die Kinos/galt bis $later als verschollen>."}
    sections:
      Handlung: "<Eine Witwe/Ein junger Schreiber/Ein Schmuggler> <kehrt heim/erbt ein Gasthaus/verliert eine Wette> und <lüftet ein Geheimnis/verliebt sich>."
      Rezeption: "Die Kritik <lobte den Schluss/fand das Werk zu lang/war geteilt>; $later wurde es <wiederentdeckt/übersetzt>."
