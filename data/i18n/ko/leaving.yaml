menu: 기권 또는 자리 넘기기…
title: 게임에서 빠지기
who: 누가 빠지나요?
for_good: 둘 다 되돌릴 수 없습니다. 나중에 이어서 하려면 첫 화면으로 나가기만 하면 됩니다. 게임은 저장되어 있습니다.
resign:
  title: 기권
  verb: 기권하기
  ends: "게임이 지금 끝나고 {seat:player|이/가} 패배합니다. 남은 플레이어는 지금 점수로 순위를 정합니다."
  goes_on: "{seat:player|은/는} 점수와 상관없이 꼴찌가 됩니다. 나머지는 계속하고, 그 자리는 컴퓨터({level:people.level_name})가 대신 둡니다."
hand_over:
  title: 컴퓨터에게 자리 넘기기
  verb: 넘기기
  note: "컴퓨터가 {seat:player} 대신 끝까지 두며, 이길 수도 있습니다. 그 점수는 이 플레이어의 전적에 들어가지 않습니다."
