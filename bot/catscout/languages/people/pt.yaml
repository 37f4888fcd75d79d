# Portuguese
sensitive:
  ethnicity: ascendência, origem, descendentes, cigano*, cigana*, curdo*, pardos, quilombola*, índios, escravo*, escrava*
  gender: mulher, mulheres, homem, homens, feminin*, transgênero*, travesti*, não binári*
  religion: >-
    religião, religiões, judeu*, judia*, judaic*, cristão*, cristã, cristãs, testemunhas de jeová, padres, bispo*, arcebispo*,
    cardeais, monges, freiras, missionário*, santos do, santos da, muçulman*, islã, islão, xiita*, sunita*, espírita*,
    umband*, candombl*, ateu, ateus, ateia*, convertid*, seita*, maçons
  sexuality: "*sexuais, lésbica*"
  health: deficiên*, deficiente*, cego, cegos, cegas, surdo*, surda*, doença*, doente*, pessoas com, transtorno*, câncer, cancro, alcoólatra*, sobrevivente*
  death: mortes por, mortos por, mortos em acidente*, causa de morte, acidente*, executad*, enforcad*, afogad*, vítima*
  crime: >-
    criminos*, prisioneir*, presidiário*, detido*, assassin*, estupr*, ladrão, ladrões, estelionat*, sequestrador*,
    corrupção, cangaceir*, espiões, dopagem,
    comando da capital, comando vermelho, facção, facções, milician*
  extremism: extrema direita, extrema esquerda, integralis*, guerrilheir*
harmless: em roma, da roma
living: pessoas vivas, pessoa viva
born: nascido*, nascida*, nasceu, nascimento*
died: falecido*, falecida*, faleceu, falecimento, morreu, morte, mortes, mortos
templates: biografia, info biografia, dni, nascimento
persons: pessoa, pessoas, naturais
people: ator, atores, atriz*, futebolista*, jogador*, cantor*, jornalista*, advogad*, enxadrista*
neutral: do, da, dos, das, o, os, as, um, uma, em, no, na, nos, nas, com, século
borne_out_by:
  estados unidos: norte american*, estadunidense*
definition:
  is: é um, é uma
  was: foi um, foi uma
  noun: first
  things: >-
    município, cidade, freguesia, vila, comuna, rio, ilha, filme, álbum, canção, livro, série, jogo, banda, empresa,
    clube, partido, igreja, estação, espécie, gênero, género
