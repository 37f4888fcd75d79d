# Indonesian and Malay
sensitive:
  ethnicity: keturunan, berdarah, suku, etnis, etnik, marga, tionghoa, tokoh jawa, tokoh sunda, tokoh batak, tokoh minangkabau, tokoh bugis, dayak, orang asli, budak, pengungsi
  gender: wanita, perempuan, pria, lelaki, laki laki, waria
  religion: agama, beragama, yahudi, kristen, kristian, pendeta, uskup, ulama, kiai, syiah, buddha, biksu, konghucu, ateis, mualaf, murtad
  sexuality: pelacur
  health: disabilitas, difabel, cacat, tunanetra, tunarungu, penyandang, penderita, pengidap, penyakit, kanker, gangguan
  death: kematian akibat, kematian karena, meninggal karena, meninggal akibat, bunuh diri, dieksekusi, dihukum, dibunuh, korban, kecelakaan, tewas
  crime: penjahat, kejahatan, kriminal, jenayah, penjenayah, *pidana, tahanan, tersangka, pembunuh*, pemerkosa*, perogol, penipu*, pencuri, perampok, korup*, narkoba
  extremism: teroris*, pengganas, ekstremis*, fasis, jemaah islamiyah
living: orang hidup, orang yang masih hidup
born: lahir, kelahiran, dilahirkan
died: meninggal, wafat, kematian
persons: tokoh, orang
people: pemain, pemeran, penulis, penyanyi, politikus, pelukis, seorang
neutral: dari, dan, yang, ke, abad, tahun
definition:
  is: adalah sebuah, merupakan sebuah, adalah salah satu, ialah sebuah
  noun: first
  things: desa, kelurahan, kecamatan, kabupaten, kota, kampung, sungai, pulau, gunung, film, filem, album, lagu, novel, perusahaan, sekolah, spesies
