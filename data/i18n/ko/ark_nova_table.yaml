tab:
  association: 협회
  buildings: 건물
  played: 낸 카드
  break: 휴식
  offer: 선택
  final: 점수
  browser: 카드 도감
prompt:
  action: 액션 카드를 고르거나, 건물·카드·일꾼을 바로 끌어다 놓으세요.
  action_or_boost: 액션 카드를 고르거나 구성물을 끌어다 놓으세요. 손패를 액션 카드 줄에 놓으면 강도가 오릅니다.
  waiving: "{card:piece}의 조건을 어떻게 무시할지 고르세요."
  picked: "{ask} ({most}장 중 {n}장 선택)"
  venom: "{ask} 독 때문에 돈 {n:을/를} 냅니다."
  new_project: 지도 왼쪽의 표시 토큰을 {card:piece}의 한 단계에 끌어다 놓으세요.
  release: 방사할 동물을 고르세요.
  marker: 표시 토큰을 쓸 후원자를 고르세요.
  donation: 돈 {n:을/를} 기부하고 보전 점수 1을 얻을 수 있습니다.
  caused: "{cause}: {ask}"
  caused_apart: "{cause} · {ask}"
  repeated_apart: "{cause}({number}/{times}) · {ask}"
  repeated: "{cause}({number}/{times}): {ask}"
  selling: 항구에서 돈 {n}에 팔 손패를 고르세요.
  sponsors_2: 등급 합계 {left} 이하로 후원자를 여러 장 내거나 돈 {money:을/를} 받으세요.
  passing: 쓰지 않고 1번 칸으로 옮길 카드를 고르세요. 액션 대신 X토큰을 받습니다.
  income: "휴식 수입: {ask}"
  income_from: "휴식 수입 · {ask}"
  how:
    mark: 누르거나 내 토큰을 끌어다 놓으세요.
    expedition: 누르거나 버린 카드 더미로 끌어다 놓으세요.
    shark_attack: 평판 범위 안에서 고릅니다.
    dig: 버린 카드 더미로 끌어다 놓으세요.
    move_in: 동물 카드를 그 위에 끌어다 놓으세요.
    association_action: 일꾼, 타일, 토큰을 끌어다 놓으세요.
button:
  cancel: 취소
  skip: 건너뛰기
  finish: 액션 마치기
  end_turn: 차례 마치기
  keep: "{n}장 갖기"
  discard: "{n}장 버리기"
  sell: "{n}장 팔기"
  tuck: "{n}장 넣기"
  store: "{n}장 보관하기"
  glide: "{n}장 버리기(보너스 {brings}개)"
  shark_attack: "{n}장 버리기(매력 +{brings})"
  no_digging: {card: "바로 {card:piece} 가져오기", deck: 바로 뽑기}
  next_game: "{n:번째} 게임으로"
  fundraise: 돈 {n} 받기
  fundraise_pushing: 돈 {n} 받기(휴식 +{steps})
  fundraise_calling: 돈 {n} 받고 휴식 시작
  pass: 액션 대신 X토큰…
  harbor: 항구에서 팔기(돈 {n})…
  refill: 공개 카드 채우기
  donate: 돈 {n} 기부
  hire: 일꾼 고용
  suggested: "추천: {piece:piece}"
  go_on: 계속
carry:
  uses: "{action:piece} 액션 사용"
  uses_with_x: "{action:piece} 액션과 X토큰 {n}개 사용"
  digs_first: "{uses}, 먼저 카드를 바꿀 수 있음"
  price: 비용 {n}
  flock: 초식동물과 함께 살기
  sponsor: 이 후원자 내기
  project: 이 프로젝트 내기
  tile: 내 동물원에 놓기
  draw: 뽑기
  take: 가져오기
  snap: 낚아채기
  dig: 바꾸기
  sell_for: 돈 {n}에 팔기
  keep: 갖기
  put_back: 도로 놓기
  expedition: 탐사 보내기
  boost: 버리고 강도 +{n}
  give_up: 이 카드 내놓기
  action: 이 액션 하기
  choose: 이 카드 고르기
  x_token: X토큰 받기
  releases: "{cards:piece} 방사"
  markers: "{cards:piece}의 표시 토큰 사용"
  click_to_pick: 고를 카드를 누른 뒤 위쪽 버튼으로 확정하세요.
  trying: 자리만 맞춰 보는 중
  only_tried: 자리는 맞지만 지금은 짓지 않습니다. {reason}
  comes_with: "{card:piece|을/를} 내면 놓습니다."
  try_unique: 이 모양을 지도로 끌어 자리를 맞춰 볼 수 있습니다.
facts:
  cost: 비용 {n}
  free: 무료
  bonus: "배치 보너스: {bonus}"
  touches: "{terrain:ark_nova_cards.terrain} {n}칸과 맞닿음"
  kiosk: 매점 수입 {n:signed}
  kiosk_later: 동물이 들어오면 매점 수입 {n:signed}
  animals: "입주 가능한 동물: {cards:piece}"
waiver:
  title: 조건이 모자랍니다
  reef: 산호초 효과 {n}개가 발동합니다
  alone: 이번 액션에는 이 동물만 낼 수 있습니다.
  camouflage: 위장을 씁니다.
  tile: "보관한 타일을 씁니다: {tile:piece}."
  either: 놓은 뒤에 조건을 무시할 방법을 고릅니다.
  x_tokens: X토큰 {n}개가 듭니다.
  choice: {alone: 이 동물만 내기, among_others: 액션 카드의 효과 없이 내기}
zoo:
  options: 내 동물원에서 할 수 있는 일
  no_map: 아직 지도를 고르지 않았습니다
  power:
    none: 특수 능력 없음
    tower: 전망대 옆 우리를 채우면 매력 +{n}
    gate: 출입문 옆 우리는 크기 +{n}
    harbor: 항구를 덮으면 차례마다 1장을 돈 {n}에 판매
    selling: 여기에 카드를 놓으면 돈 {n}에 팝니다
    restaurant: 식당 옆의 덮인 칸마다 수입 +{n}
    institute: 연구소를 덮으면 동물 조건 {n}개 무시
    parlors: 세 곳을 모두 덮으면 매점마다 수입 +{n}
    hills: H마다 후원자 1장, 모두 덮으면 등급 −{n}
  score: 점수 {total:total}
  score_tip: "매력 {appeal} − 기준값 {target}{total:offset} = {total:total}. 기준값은 보전 점수 {conservation}에서 나옵니다. 게임 종료 효과는 마지막에 더합니다."
  empty: 빈 우리. 크기 {size} 이하의 동물이 입주할 수 있습니다.
  occupied: 사용 중인 {size}칸 우리
  spaces: "{name}: 빈자리 {free}개"
  token_tip: 이 토큰을 프로젝트의 한 단계에 끌어다 놓으면 보너스가 열립니다.
  space: "채우면: {bonus}"
  worker_away: 이 일꾼은 휴식 때까지 협회에 있습니다.
  worker_waiting: 아직 고용하지 않은 일꾼입니다.
  icons: "{icon:ark_nova_cards.icon} 아이콘 {n}개"
row:
  add_x: X토큰을 얹어 강도를 1 올립니다.
  take_back_x: 이 X토큰을 도로 가져옵니다.
  raised: 지도의 능력으로 {slot}번 칸의 강도가 {n:이/가} 되었습니다.
  stronger: 강도 +1
  push:
    cards: 쓰면 휴식 마커가 {steps}칸 전진합니다.
    sponsors: 돈을 받으면 휴식 마커가 {steps}칸 전진합니다.
    calls_break: "{push} 그러면 이번 차례 뒤에 휴식이 시작되고 X토큰 1개를 받습니다."
  obstacle:
    x_tokens: X토큰 {n}개 필요
    no_worker: 남은 일꾼 없음
    strength: 강도 부족
    no_task: 가능한 업무 없음
    no_animal: 낼 동물 없음
    money: 돈 부족
    map_full: 지을 곳 없음
    constricted: 속박됨
    other: 지금은 못 씀
sides:
  animals:
    one: "손패의 동물을 냅니다. 강도 5면 2장입니다."
    two: "공개 카드에서도 냅니다. 강도 3부터 2장, 5면 평판 1도 얻습니다."
  build:
    one: "강도 이하 크기의 건물 1개를 칸당 돈 2에 짓습니다."
    two: "서로 다른 건물 여러 개를 짓습니다. 파충류관과 대형 조류관도 됩니다."
  cards:
    one: "휴식 마커를 2칸 옮긴 뒤 더미에서 뽑습니다. 강도 5면 낚아챌 수 있습니다."
    two: "더 많이, 공개 카드에서도 가져옵니다. 강도 3부터 낚아채고, 평판이 9를 넘을 수 있습니다."
  association:
    one: "업무 1개에 일꾼을 보냅니다."
    two: "여러 업무와 기부를 하고, 제휴 동물원을 4곳까지 둡니다."
  sponsors:
    one: "후원자를 내거나, 강도만큼 휴식 마커를 옮기고 돈을 받습니다."
    two: "후원자 여러 장을 공개 카드에서도 내거나, 돈을 두 배로 받습니다."
track:
  tip: 매력은 왼쪽에서, 보전 점수는 오른쪽에서 출발합니다. 보전 점수 칸의 바로 위가 그 점수 구역이고, 구역의 첫 칸이 기준값입니다.
  appeal: "{seat:player}: 매력 {n}, 수입 {income}"
  conservation: "{seat:player}: 보전 점수 {n}, 기준값 {target}"
  reputation: "{seat:player}: 평판 {n}, 공개 카드 {slot}번 자리까지"
  distance: "{seat:player}: 종료까지 {n}"
  short: "{seat:player}: 승리까지 {n}"
  met: "{seat:player}: 두 마커가 만남"
  ending:
    banner: "{seat:player}의 두 마커가 만났습니다. {countdown}."
    yours: 내 마지막 차례입니다
    turns: 종료까지 {n}차례 남았습니다
    none: 곧 최종 점수를 계산합니다
  milestone:
    upgrade: "보전 점수 {n}: 액션 카드를 업그레이드하거나 일꾼을 고용합니다."
    tile: "보전 점수 {n}: 여기 놓인 타일 1개나 돈 5를 받습니다."
    final: "보전 점수 {n}: 누군가 처음 도달하면 모두 최종 득점 카드 1장을 버립니다."
market:
  in_range: "{slot}번 자리는 평판 범위 안입니다. 여기서 바로 내면 돈이 {slot} 더 들고, 손으로 가져오는 것은 무료입니다."
  out_of_range: "{slot}번 자리는 평판 {reputation}부터 닿습니다. 낚아채기는 언제나 됩니다."
  reputation: 평판 {n}
  marked: "{seat:player}의 표시입니다. 누가 가져가거나 내면 돈 {n:을/를}, 버려지면 이 카드를 받습니다."
  loose_mark: 내 표시 토큰입니다. 공개된 동물에 끌어다 놓으세요.
  needs_cards_2: 카드 액션이 II면이어야 합니다.
  surcharge: 여기서 바로 내면 자리 비용 {n:을/를} 더해 모두 돈 {money:이/가} 듭니다.
  offer:
    take: 지금 무료로 손에 가져올 수 있습니다.
    snap: 지금 무료로 낚아챌 수 있습니다.
    discard: 지금 새 카드로 바꿀 수 있습니다.
    later: "나중에 내려면: {reasons}"
  deck: 더미
  discards: 버린 카드
  deck_tip: 더미 {n}장
  discards_tip: 버린 카드 {n}장
  seen: 누르면 내가 본 {n}장을 살펴봅니다.
  turning: 지도로 끌어다 놓으세요. 휠, 오른쪽 클릭, R 키로 돌립니다.
  short:
    enclosure_1: 1칸 우리
    enclosure_2: 2칸 우리
    enclosure_3: 3칸 우리
    enclosure_4: 4칸 우리
    enclosure_5: 5칸 우리
    kiosk: 매점
    pavilion: 파빌리온
    petting_zoo: 체험 동물원
    reptile_house: 파충류관
    large_bird_aviary: 대형 조류관
association:
  task_reputation: 평판
  task_partner_zoo: 제휴 동물원
  task_university: 대학
  task_project: 프로젝트
  donation: 기부
  about:
    task_reputation: 평판 {n:을/를} 얻습니다.
    task_partner_zoo: 제휴 동물원을 내 지도로 끌어오세요.
    task_university: 대학을 내 지도로 끌어오세요.
    task_project: 지도 왼쪽의 표시 토큰을 프로젝트의 한 단계에 끌어다 놓으세요.
  task_tip: 강도 {strength:과/와} 일꾼 {workers}명이 필요합니다.
  task_closed: 휴식 때까지 더 할 수 없습니다.
  donation_tip: II면에서 업무를 한 뒤, 액션마다 한 번, 가장 싼 빈칸에 합니다.
  empty_place: 손패의 프로젝트를 놓는 자리
  supported: "{seat:player|은/는} 이미 지원했습니다."
  ready: "{seat:player}: {n}개. 지원할 수 있는 단계가 있습니다."
  short: "{seat:player}: {n}개. 지원할 수 있는 단계가 없습니다."
hand:
  no_home: 내 동물원에 들어갈 우리가 없습니다.
  hidden: 손패를 가렸습니다.
  empty: 손패가 없습니다.
  projects: 기본 보전 프로젝트
  drafted: 가진 카드
  finals: 내 최종 득점 카드
  sort:
    none: 정렬
    kind: 종류순
    price: 비용순
    size: 크기순
    appeal: 매력순
    tip: 손패를 종류, 비용, 크기, 매력 순으로 정렬합니다. 카드를 끌어서 자리를 바꿀 수도 있습니다.
  above: 카드를 위에 펼쳐 놓았습니다.
  limit: 손패 {n}장. 휴식 때 {limit}장까지 남길 수 있습니다.
  final_tip: 나만 보는 최종 득점 카드입니다. 지금이라면 보전 점수 {n:을/를} 줍니다.
played:
  none: 낸 동물과 후원자가 여기에 놓입니다.
  tucked: 밑에 넣은 카드 {n}장
  at_the_end: "지금 끝난다면: {resource:ark_nova_cards.resource} {amount:signed}"
offer:
  cards_of: "{seat:player}의 액션 카드"
  give_money: 돈 {n} 주기
  give_hand: 무작위 카드 1장 주기
  rival: "돈 {money}, 손패 {cards}장. {row:piece}"
rival:
  unknown_card: 보지 못한 카드
  open: 누르면 이 동물원을 봅니다.
  icon: "{icon:ark_nova_cards.icon} {n}"
  card: 손패 {n}장
  worker: 쓸 수 있는 일꾼 {n}명
  action: "{action:piece}, 강도 {strength}: {text}"
  played: "{seat:player}의 동물과 후원자"
  known: "내가 아는 카드 {n}장"
  income: "다음 휴식의 수입:"
break:
  steps_left: "{n}칸 남음"
  due: 이번 차례 뒤
  now: 진행 중
  round: "{n}/{of} 라운드"
  turns_left: "{n}차례 남음"
  title: "{n:번째} 휴식"
  next: 다음 휴식
  next_income: "다음 휴식의 수입:"
  item: "{source:piece}: {what}"
  cut: "{n}장({seat:player})"
  total: 돈 {n:signed}
  from: {appeal: 매력, kiosk: 매점, map: 지도, cards: 후원자, other: 기타}
  step:
    hands: 모두 손패 제한까지 카드를 버립니다. 내 제한은 {limit}장입니다.
    hands_cut: "버린 카드: {counts}"
    tokens: 배수, 독, 속박 토큰을 치웁니다.
    workers: 일꾼이 돌아오고 협회판을 다시 채웁니다.
    display: 앞쪽 공개 카드 {n}장을 버립니다.
    income: "수입을 받습니다. 현재 기준:"
    washed: 파도가 {cards:piece|을/를} 쓸어 갔습니다.
    income_paid: "수입:"
final:
  title: 최종 점수
  before: 트랙 위치
  after: 종료 효과 반영
  target: 보전 점수 {conservation}의 기준값은 {target}입니다.
  winner: 승리
  sum: "{appeal} − {target}{total:offset} = {total:total}"
  note: 점수는 매력에서 기준값을 뺀 값이고, 보전 점수가 높을수록 기준값이 낮아집니다. 동점이면 프로젝트를 더 많이 지원한 쪽이 이깁니다.
challenge:
  game: "도전: {of}게임 중 {n:번째}"
  nth: "{n:번째} 게임"
  so_far: 지금까지 {sum}
  passed: 도전 성공, 합계 {sum}
  failed: 도전 실패, 합계 {sum}
  short: "{seat:player}: 도전 성공까지 {n}"
  enough: "{seat:player}: 도전 합계에 {n}점 여유"
  won: 도전 성공
  lost: 도전 실패
  rule: "{of}게임의 점수 합계가 {n} 이상이면 성공입니다."
projection:
  title: 지금 게임이 끝난다면
  figure: "지금 끝나면 {total:total}"
  tip: 내 최종 득점 카드와 종료 효과를 더한 점수입니다. 누르면 항목별로 봅니다.
  none: 아직 종료 효과가 없습니다.
  dropped: "{card:piece} (1장은 버려야 하므로 제외)"
  have: 현재 {n}
  rival: "{seat:player} ({total:total})"
  rivals: "상대의 비공개 최종 득점 카드는 빼고: {standings}"
browser:
  tip: 모든 카드 검색 (F)
  hint: 이름, 아이콘, 능력, 번호를 입력하세요
  clear: 검색어 지우기
  discards: 버린 카드 {of}장 중 내가 본 {n}장
  none: 맞는 카드가 없습니다.
  count: "{n}장 · {page}/{pages}쪽"
  kind: {all: 전체, animal: 동물, sponsor: 후원자, project: 프로젝트, final: 최종 득점, action: 액션 카드}
  person: 인물
