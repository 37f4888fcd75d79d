# Vietnamese. A syllable says little, so most entries are phrases.
sensitive:
  ethnicity: >-
    gốc, dân tộc, sắc tộc, da đen, bản địa, người hoa, người tày, người chăm, người mường, người nùng, người h mông,
    người khmer, người kurd, người di gan, nô lệ, tị nạn, hmông, h mông
  gender: nữ, nam giới, đàn ông, nam diễn viên, nam ca sĩ, cầu thủ bóng đá nam, chuyển giới, hoạn quan
  religion: tôn giáo, do thái, kitô, cơ đốc, công giáo, thiên chúa, tin lành, chính thống giáo, hồi giáo, phật giáo, phật tử, ấn độ giáo, cao đài, hòa hảo, tín đồ, tín hữu, linh mục, giám mục, giáo hoàng, hồng y, tu sĩ, thiền sư, vô thần, cải đạo
  sexuality: đồng tính, song tính, lưỡng tính, vô tính, mại dâm, khiêu dâm
  health: khuyết tật, khiếm thị, khiếm thính, người mù, người điếc, mắc bệnh, bệnh nhân, ung thư, rối loạn, tự kỷ, nghiện
  death: chết vì, chết do, mất vì, mất do, tử vong, tự sát, tự tử, tử hình, xử tử, hành quyết, bị giết, sát hại, ám sát, nạn nhân, tai nạn, chết đuối, liệt sĩ
  crime: tội phạm, phạm tội, kết án, kết tội, tù nhân, bị bắt, giết người, sát nhân, hiếp dâm, lừa đảo, tham nhũng, trộm, cướp, ma túy, xã hội đen, gián điệp
  extremism: khủng bố, cực đoan, cực hữu, quốc xã, phát xít
living: nhân vật còn sống, người còn sống
born: sinh ngày, sinh năm, ngày sinh, nơi sinh, sinh
died: mất, qua đời
persons: người, nhân vật
people: diễn viên, ca sĩ, nhà văn, nhà thơ, cầu thủ, chính khách, họa sĩ, nhạc sĩ, kỳ thủ, vận động viên
neutral: của, tại, ở, và, năm, thế kỷ
definition:
  is: là một
  noun: first
  things: xã, huyện, làng, thị trấn, thành phố, con sông, loài, bộ phim, album, bài hát, công ty
