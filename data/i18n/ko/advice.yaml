in_turn: "{first} / {rest}"
step: "{number}. {move}"
worth_about: "{reason}(약 {points}점 가치)"
better_than: "‘{other}’에 비해 {reasons}"
no_worse_than: ‘{other}’ 못지않은 수로 평가됨
only_move: 달리 둘 수가 없음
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
  position: "복기: {seat:player}의 {turn:번째} 차례 (전체 {count}차례)"
  last_position: "복기: 마지막 수를 둔 뒤"
  play_on: 여기서 이어 하기
  same_deal: 같은 판 다시 하기
  sit_as: "{seat:player}의 자리에서 보기"
  scores: 점수
  projection: 지금 정산한다고 가정한 점수
  turn: "{seat:player} · {turn:번째} 차례 · 약 {loss}점 손해"
  loss: "{turn:번째} 차례 · 약 {loss}점 손해"
  played: 실제로 둔 수
  better: 더 나은 수
  why: "이유: {why}"
  evidence: 아직 보지 못한 구성물을 {deals}가지로 섞어 양쪽 수를 같은 조건에서 이어 두었습니다. 더 나은 수가 최종 점수 차에서 평균 {loss}점 유리했습니다.
  see_table: 테이블 보기
  compare: 나란히 보기
  working: 컴퓨터가 의심스러운 차례부터 이어 두어 보고 있습니다.
  stopped: 분석을 중단했습니다.
  nothing: 컴퓨터의 수보다 확실히 나빴던 차례는 없습니다.
  not_yet: 아직 평가 전입니다.
  secret: 손패가 드러나지 않도록, 차례 평가는 게임이 끝난 뒤에 합니다.
  stop: 중단
  resume: 계속
  cannot_replay: 이전 수를 재생할 수 없어 이 게임은 복기할 수 없습니다.
verdict:
  title: 총평
  to_come: 차례 평가가 끝나면 나옵니다.
  won: "{seat:player|이/가} {n}점 차로 이겼습니다."
  won_narrowly: "{seat:player|이/가} 점수로 앞서지는 못했지만 이겼습니다."
  shared: "{seat:player|이/가} 공동 승리했습니다."
  lost: "{seat:player|이/가} {n}점 차로 졌습니다."
  lost_the_tie: "{seat:player|이/가} 동점 판정에서 졌습니다."
  alone: "{seat:player}의 점수는 {total:total}점입니다."
  resigned: "{seat:player|이/가} {turn:번째} 차례에 기권했습니다."
  handed_over: "{seat:player|이/가} {turn:번째} 차례에 자리를 컴퓨터에게 넘겼습니다. 그 뒤의 차례는 평가하지 않습니다."
  cut_short: 기권으로 게임이 끝나 {seat:player|은/는} 끝까지 두지 못했습니다.
  still_on: 게임이 아직 진행 중입니다.
  sound: 뚜렷한 실수는 보이지 않습니다.
  one_turn: "{turn:번째} 차례에 약 {n}점을 손해 봤습니다."
  turns: "{count}차례에 걸쳐 약 {n}점을 손해 봤고, {turn:번째} 차례의 손해가 가장 컸습니다."
  within_reach: 점수 차보다 크므로 충분히 이길 수 있었던 게임입니다.
  out_of_reach: 이것만으로는 뒤집기 어렵습니다. 나머지는 작은 손해와 운에서 갈렸습니다.
