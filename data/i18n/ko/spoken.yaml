table: "{game:core.game} 테이블"
scorer: "{game:core.game} 점수 계산기"
keys: Tab 키는 쓸 수 있는 것으로, B 키는 다음 구역으로, N 키는 다음 항목으로, 화살표 키는 옆 칸으로 갑니다. Space 키로 집거나 놓습니다. P 키는 안내를 다시 읽습니다.
part:
  table: 테이블
  bar: 안내
  hand: 손패
  supply: 공급처
  bag: 주머니
  rival: "상대: {seat:player}"
  places: 놓을 수 있는 곳
  curtain: 가림막
  news: 알림
enter: "Enter 키: {button}"
available: 사용 가능
chosen: "{name}, 선택됨"
is_chosen: 선택됨
numbered: "{name} ({count}개 중 {number})"
face_down: 뒷면인 카드
look_at_cards: 내 카드 보기
holding: "{piece} 집음. 놓을 곳 {count}군데"
holding_turnable: "{piece} 집음. 이 방향으로 놓을 곳 {count}군데. R 키로 돌립니다"
put_back: 제자리에 놓기 (Esc)
points: "{sign}{n}점"
total: "합계 {n}"
rival_score: "{seat:player}, 점수 {n}"
seat: "{number}번 자리"
rules_text: 규칙 본문
plus: "{title} {n}: 올리기"
minus: "{title} {n}: 내리기"
put_away: 상자에 도로 넣기
page: {back: 이전 쪽, "on": 다음 쪽}
edge: 끝
undone: 되돌렸습니다
nothing_missed: 내 지난 차례 뒤로 아무도 두지 않았습니다.
review_turn: "{number:번째} 차례로 가기"
alhambra:
  side: {N: 북쪽, E: 동쪽, S: 남쪽, W: 서쪽}
  walls: "성벽: {sides:spoken.alhambra.side}"
  no_walls: 성벽 없음
  steps: "{side:spoken.alhambra.side} {n}칸"
  cell: "{steps}"
  free: "빈칸, {cell}"
  aside: 궁전 밖
  sum: "{name}, {column}: {n}"
harmonies:
  grouped: "{token:piece}, {number}번 묶음"
  along_with: "함께 가져올 토큰: {tokens:piece}"
  worth: "놓은 큐브 수에 따른 점수: {points}"
  placed: "큐브 {of}개 중 {n}개 놓음"
  shape:
    pair: "{home:harmonies.land}에 살며, 옆에 {land_1:harmonies.land}"
    line: "{home:harmonies.land}에 살며, 일직선으로 {land_1:harmonies.land}, 그다음에 {land_2:harmonies.land}"
    between: "{home:harmonies.land}에 살며, 일직선으로 양옆에 {land_1:harmonies.land|과/와} {land_2:harmonies.land}"
    triangle: "{home:harmonies.land}에 살며, 옆에 서로 맞닿은 {land_1:harmonies.land|과/와} {land_2:harmonies.land}"
    fork: "{home:harmonies.land}에 살며, 옆에 서로 한 칸 떨어진 {land_1:harmonies.land|과/와} {land_2:harmonies.land}"
    fan: "{home:harmonies.land}에 살며, 둘레에 잇달아 {land_1:harmonies.land}, {land_2:harmonies.land}, {land_3:harmonies.land}"
    diamond: "{home:harmonies.land}에 살며, 옆에 서로 맞닿은 {land_1:harmonies.land|과/와} {land_2:harmonies.land}, 그 둘 너머에 {land_3:harmonies.land}"
ark_nova:
  part:
    actions: "{seat:player}의 액션 카드"
    display: 공개 카드
    projects: 보전 프로젝트
    zoo: "{seat:player}의 동물원"
    icons: "{seat:player}의 아이콘"
    map: "{seat:player}의 지도"
    tokens: "{seat:player}의 프로젝트 토큰"
    staff: "{seat:player}의 타일과 일꾼"
    played: "{seat:player|이/가} 낸 카드"
    tracks: 트랙
    tabs: 탭
  action: "{action:ark_nova_cards.action}, {side:spoken.ark_nova.side}, 강도 {strength}"
  animal: "{name}, 비용 {n}"
  sponsor: "{name}, 등급 {n} 후원자"
  displayed: "{slot}번 칸"
  level: "{number}단계: {gains}"
  level_needing: "{number}단계, 조건 {need}: {gains}"
  taken: "이미 찬 단계: {levels}"
  try_building: "{card:piece}의 건물 놓아 보기"
  standing: "{building}, {place:piece}"
  donation: "기부, 비용 {n}"
  hand_place: "손패의 {number}번 자리로 옮기기"
  hand_home: 원래 자리
  side: {1: 1면, 2: 2면}
  occupied: "{kind:piece}, 동물 있음"
  token_in: "{card:piece}의 토큰, {kind:piece}"
  meadow: 빈칸
