move:
  action: "{piece:piece} 액션 사용"
  action_with_x: X토큰 {n}개로 {piece:piece} 액션 사용
  x_token: "{piece:piece} 액션 대신 X토큰 받기"
  build: "{place:piece}에 {piece:piece} 짓기"
  play: "{piece:piece} 내기"
  flock: "{piece:piece|을/를} 초식동물과 함께 들이기"
  move_in: "{piece:piece} 옮기기"
  fundraise: 돈 받기
  task: 평판 얻기
  take: "{piece:piece} 가져오기"
  draw: 더미에서 뽑기
  snap: "{piece:piece} 낚아채기"
  refill: 공개 카드 채우기
  support: "{place:piece} 지원하고 보너스 ‘{bonus:piece}’ 받기"
  release: "{cards:piece} 방사로 {place:piece} 지원하고 보너스 ‘{bonus:piece}’ 받기"
  support_with_markers: "{cards:piece}의 표시 토큰으로 {place:piece} 지원하고 보너스 ‘{bonus:piece}’ 받기"
  donate: 돈 {price} 기부하기
  keep: "{cards:piece} 갖기"
  discard: "{cards:piece} 버리기"
  sell: "{cards:piece} 팔기"
  tuck: "{cards:piece} 주머니에 넣기"
  store: "{cards:piece} 보관"
  decline: 카드 고르지 않기
  choose: "{piece:piece} 선택"
  upgrade: "{piece:piece} 액션 업그레이드"
  hire: 일꾼 고용
  multiplier: "{piece:piece} 액션에 배수 토큰 놓기"
  move_action: "{piece:piece} 액션 카드를 {place:piece|으로/로} 옮기기"
  resolve: "{piece:piece} 처리"
  vacate: "{piece:piece}의 우리 비우기"
  extra_bonus: "{piece:piece}의 보너스 받기"
  give: "{piece:piece} 내주기"
  pilfer: "{piece:piece}에게서 훔치기"
  hypnotise: "{piece:piece}에게 최면 걸기"
  draft: "{piece:piece} 고르기"
  build_extra: "{place:piece}에 {piece:piece} 추가로 짓기"
  grow: "우리를 {place:piece}의 {piece:piece|으로/로} 넓히기"
  cut_down: "{piece:piece}의 우리 철거하기"
  lift: "{piece:piece}의 건물 들어내기"
  put_back: "{place:piece}에 {piece:piece} 다시 놓기"
  play_alone: "조건 하나를 무시하고 {piece:piece}만 내기"
  split: "{piece:piece} 채우기"
  unhouse: "{piece:piece} 비우기"
  mark: "{piece:piece}에 표시하기"
  symbiosis: "{piece:piece} 따라 쓰기"
  shark_attack: "상어 공격으로 {cards:piece} 버리기"
  recall: "버린 카드 더미에서 {cards:piece} 가져오기"
  rescue: "{piece:piece} 구조하기"
  retrieve: "보관한 {piece:piece} 꺼내기"
  boost: "{piece:piece|을/를} 버리고 강도 높이기"
  spend: "타일 ‘{piece:piece}’ 쓰기"
  extra: "카드의 추가 효과 ‘{piece:piece}’ 쓰기"
  other_action: 대신 다른 액션 하기
  with_workers: "일꾼 {n}명을 더 보내 {task}"
  extra_shift: "{piece:piece}에서 일꾼 데려오기"
  expedition: "{piece:piece|을/를} 탐사에 보내기"
  next_game: 다음 게임 시작하기
  done: 여기서 멈추기
  end_turn: 차례 마치기
reason:
  appeal: 매력 +{n}
  conservation: 보전 점수 +{n}
  reputation: 평판 +{n}
  money: 돈 +{n}
  x_tokens: X토큰 +{n}
  workers: 협회 일꾼 +{n}
  income: 휴식마다 수입 +{n}
  later_income: "{pieces:piece|이/가} 앞으로 휴식마다 수입을 줌"
  upgrades: "{pieces:piece} 액션이 업그레이드됨"
  playable: "{cards:piece|을/를} 낼 수 있게 됨"
  supportable: "{cards:piece}의 조건을 채움"
  projects: "{cards:piece}에 필요한 {need}개 중 {have}개를 갖춤"
  hand: "{pieces:piece|이/가} 손에 남음"
  hand_size: "손패가 {was}장이 아니라 {n}장이 됨"
  unconditional: "{cards:piece|은/는} 더 갖출 조건이 없음"
  new_cards: 새 카드가 들어옴
  enclosures: "비어 있는 {pieces:piece|이/가} 준비됨"
  sponsors: "{pieces:piece}의 지속 효과를 얻음"
  icons: "{things:이/가} {n}개가 됨"
  partners: "{pieces:piece|을/를} 얻음"
  map: "지도를 {n}칸 더 덮어 보너스에 가까워짐"
  final_scoring: "{cards:piece}의 최종 득점이 늘어남"
  action_row: "{action:piece} 액션 강도가 {was:이/가} 아니라 {n:이/가} 됨"
  attacks: "상대에게 독이나 속박 토큰을 {n}개 더 놓음"
  sheds_attacks: "내 독이나 속박 토큰이 {n}개 줄어듦"
  reef: "{pieces:piece}의 산호초 효과가 산호초 동물을 낼 때마다 다시 발동함"
  marks: "{pieces:piece|이/가} 손에 들어올 수 있음"
  kept_tiles: "타일 ‘{pieces:piece}’ 보관"
  map_power: "{map:piece}의 고유 능력을 더 살림"
  draft: 기본 카드보다 이득이 가장 클 것으로 보임
coach:
  keep_playable: 곧 낼 수 있는 동물 2~3장과 후원자 1~2장을 남기세요. 기본 보전 프로젝트의 아이콘이 있으면 더 좋습니다.
  card_needs: "{card:piece}에 더 필요한 것:\n{needs}"
  card_ready: "{card:piece|은/는} 더 필요한 것이 없습니다."
  need:
    strength: 후원자 액션 강도 {n}
    money: 돈 {n} 더
  price:
    action: "{action:piece} 액션"
    x_tokens: X토큰 {n}개
    workers: 일꾼 {n}명
    money: 돈 {n}
    release: "{card:piece} 방사(매력 {n:과/와} 그 아이콘을 잃음)"
    marker: "{card:piece}의 표시 토큰 1개"
    tile: 타일 ‘{card:piece}’
  idle_worker: 곧 휴식인데 쉬고 있는 일꾼이 있습니다. 일꾼은 휴식 때 모두 돌아오니 그 전에 업무를 맡기세요.
  too_many_cards: 곧 휴식입니다. 손패 제한이 {limit}장이라 {n}장을 버려야 합니다. 더 뽑기보다 카드를 내세요.
  project: "지금 {card:piece|을/를} 지원하면 보전 점수 {n:을/를} 얻습니다. 필요한 것: {price}"
  rival_near_end: "{seat:player|은/는} 매력 {n}만 더 얻으면 게임을 끝냅니다. 나중의 수입보다 당장의 점수를 챙기세요."
  rival_at_end: "{seat:player}의 두 마커가 만나 곧 게임이 끝납니다. 나중의 수입보다 당장의 점수를 챙기세요."
  draft: 액션이 서로 다른 카드 2장을 갖게 됩니다. II면은 그 액션을 업그레이드할 생각일 때만 따져 보세요.
  reef: "{card:piece|을/를} 내면 {cards:piece}의 산호초 효과도 다시 발동합니다. 필요한 것: {price}"
  unspent_tile: 타일 ‘{tile:piece}’의 효과는 남겨 두어도 점수가 되지 않습니다. 지금 쓸 수 있습니다.
  last_turn: 마지막 차례입니다. 이제 매력, 보전 점수, 최종 득점만 중요합니다. 남은 돈과 카드는 점수가 되지 않습니다.
