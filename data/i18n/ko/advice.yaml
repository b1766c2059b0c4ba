in_turn: "{first} / {rest}"
no_reason: 이어지는 차례에서 결과가 가장 좋음
hint:
  title: 힌트
  face_down: 힌트에 내 카드가 나올 수 있어, 카드를 보는 동안만 표시됩니다.
  thinking: 생각하는 중…
  now: "지금: {move}"
  then: "그다음: {moves}"
  why: "이유: {reasons}"
coach:
  title: 코치
  page: 코치 {number}/{count}
  "off": 코치 끄기
guide:
  title: 첫 게임 {number}/{count}단계
  next: 다음
  skip: 건너뛰기
  finish: 계속 두기
  leave: 끝내기
  skipping: 컴퓨터가 몇 차례를 대신 두고 있습니다…
  watch: 다른 플레이어가 두는 것을 지켜보세요.
review:
  title: 가장 아쉬운 차례
  position: "복기: {count}수 중 {move}수까지"
  play_on: 여기서 이어 하기
  same_deal: 같은 패로 다시
  sit_as: "{seat:player}의 자리에서 보기"
  turn: "{seat:player}, 차례 {turn}: 약 {loss}점"
  loss: "차례 {turn}: 약 {loss}점"
  finding: "둔 수: {played}\n더 나은 수: {better}\n이유: {why}"
  working: 컴퓨터가 차례를 하나씩 살펴보고 있습니다.
  stopped: 분석을 중단했습니다.
  standing: 이 수까지의 점수입니다. 정산이 있는 게임에서는 다음 정산에서 얻을 점수를 포함합니다.
  nothing: 가장 강한 컴퓨터도 더 나은 수를 찾지 못했습니다.
  secret: 손패가 드러나지 않도록, 차례 평가는 게임이 끝난 뒤에 합니다.
  stop: 중단
  resume: 계속
  cannot_replay: 이전 수를 다시 재생할 수 없어 이 게임은 복기할 수 없습니다.
