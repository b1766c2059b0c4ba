colour: {gold: 금색, blue: 파란색, red: 빨간색, green: 초록색, purple: 보라색, white: 흰색, pink: 분홍색, teal: 청록색}
face: "{colour:people.colour} {animal:people.animal}"
level_name: {random: 아무렇게나, easy: 쉬움, normal: 보통, hard: 어려움, expert: 전문가}
level:
  random:
    character: 덜렁이 {animal:people.animal}
    strength: 아무 계획 없이, 둘 수 있는 수를 아무거나 둡니다.
  easy:
    character: 새내기 {animal:people.animal}
    strength: 무난하게 두지만 놓치는 것이 많습니다. 첫 게임 상대로 좋습니다.
  normal:
    character: 모범생 {animal:people.animal}
    strength: 2인 게임에서 ‘쉬움’에게 다섯 판 중 네 판 이상 이깁니다.
  hard:
    character: 꾀돌이 {animal:people.animal}
    strength: 더 오래 생각하며, 2인 게임에서 ‘보통’에게 세 판 중 두 판 이상 이깁니다.
  expert:
    character: 고수 {animal:people.animal}
    strength: 가장 오래 생각하며, 점수보다 승리를 노립니다.
error:
  no_name: 이름을 입력하세요.
  name_taken: 이름이 “{word}”인 사람이 이미 있습니다.
  former_name: "{word:은/는} {name}의 예전 이름이며, 지난 게임이 그 이름으로 저장되어 있습니다."
  gone: "{word:은/는} 이제 사람 목록에 없습니다."
  damaged: 사람 목록이 손상되었습니다({reason}). 파일은 그대로 두었으며, 고치거나 지우기 전에는 목록을 바꿀 수 없습니다.
  newer: 사람 목록이 더 최신 버전의 앱에서 저장되었습니다. 파일은 그대로 두었습니다.
animal:
  cat: 고양이
  dog: 강아지
  panda: 판다
  koala: 코알라
  tiger: 호랑이
  lion: 사자
  bear: 곰
  frog: 개구리
  monkey: 원숭이
  pig: 돼지
  cow: 소
  horse: 말
  hamster: 햄스터
  mouse: 생쥐
  penguin: 펭귄
  unicorn: 유니콘
  duck: 오리
  hen: 암탉
  parrot: 앵무새
  crab: 꽃게
  bee: 꿀벌
  fish: 물고기
  rabbit: 토끼
  chick: 병아리
  turtle: 거북이
  lamb: 양
  seal: 물범
  snail: 달팽이
  otter: 수달
  deer: 사슴
  beaver: 비버
  camel: 낙타
  badger: 오소리
  goat: 염소
  fox: 여우
  owl: 부엉이
  wolf: 늑대
  raccoon: 라쿤
  eagle: 독수리
  shark: 상어
  elephant: 코끼리
  gorilla: 고릴라
  rhino: 코뿔소
  leopard: 표범
  whale: 고래
  dragon: 용
  robot: 로봇
computer: "컴퓨터: {level:people.level_name}"
page:
  title: 사람 목록
  nobody: 아직 등록된 사람이 없습니다. 여기서 이름을 추가하거나 새 게임을 만들 때 입력하세요. 그러면 모든 게임에서 그 이름을 고를 수 있고, 결과도 한데 모입니다.
  name: 이름
  add: 추가
  unlisted: 지난 게임에 있는 이름 {count}개 추가
  rename: 이름 바꾸기
  rename_note: 예전 이름으로 한 게임도 계속 이 사람의 전적에 들어갑니다.
  remove: 지우기
  colour: 색
  animal: 동물
  same_as: 같은 사람
  choose: 사람 고르기…
  merge: 이 사람으로 합치기
  former_names: 예전 이름
  split: 다른 사람으로 나누기
  merged: 이제 {other}의 게임은 {name}의 전적에 들어갑니다.
  removed: "{name:을/를} 목록에서 지웠습니다. 지난 게임은 그대로 남습니다."
  undo: 되돌리기
