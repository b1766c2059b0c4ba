part:
  appeal: 매력
  conservation: 보전 점수
  target: 기준값
  appeal_income: 매력 수입
  kiosk_income: 매점 수입
  game_1: 첫 번째 게임
  game_2: 두 번째 게임
  game_3: 세 번째 게임
university:
  hand_limit: 손패 제한 대학
  science_2: 연구 2 대학
  science_reputation: 연구·평판 대학
  animal_bird: 조류 대학
  animal_herbivore: 초식동물 대학
  animal_predator: 육식동물 대학
  animal_primate: 영장류 대학
  animal_reptile: 파충류 대학
  animal_sea_animal: 해양 동물 대학
piece:
  partner: "{continent:ark_nova_cards.icon} 제휴 동물원"
  university: "{name:ark_nova.university}"
  effect: "{name} ({source})"
  expedition_or_dive: 탐사 또는 스쿠버 다이빙
  level: "{card} {level}단계"
  seat: "{n:player}"
  slot: "{n}번 칸"
  token: 지도 보너스
  cells: "{cells}"
  deck: 더미
  worker: 협회 일꾼
  flock: 초식동물과 함께
  money: 돈
  hand: 무작위 카드
  hidden: 뒷면 카드
  hidden_final: 최종 득점 카드
  task_reputation: 평판 업무
  task_partner_zoo: 제휴 동물원 업무
  task_university: 대학 업무
  task_project: 프로젝트 지원 업무
  donation: 기부
  venom: 독
  full_map: 지도 완성
  appeal_track: 매력
  conservation_track: 보전 트랙
  reputation_track: 평판 트랙
  break_track: 휴식 트랙
  hidden_action: 뒷면의 액션 카드
  mark: 표시
  area: "{continent:ark_nova_cards.icon} 마커"
  tokens: "{building} {n}자리"
  both: "{one}, {other}"
  extra_hire: 일꾼 고용
  extra_other_action: 다른 액션 하기
cause:
  placement: "{cell} 칸의 배치 보너스"
  worker: 새 일꾼 보너스
  action: "{action:ark_nova_cards.action} 액션"
  animal_left: 동물이 우리를 떠남
  reached: 보전 점수 {n} 도달
  first_to_reach: 누군가 보전 점수 {n}에 도달
  final_scoring: 최종 득점 직전
verb:
  jump: 도약
  hire: 일꾼 고용
  upgrade: 업그레이드
  milestone: "{n}점 칸"
  markers: 표시 토큰
  partner_zoo: 제휴 동물원
  university: 대학
  draw: 카드 뽑기
  take_card: 카드 가져오기
  snap: 낚아채기
  hunt: 사냥꾼
  perceive: 통찰
  scavenge: 청소 동물
  search: 더미에서 찾기
  take_sponsors: 후원자 자석
  take_small: 소형 동물 가져오기
  take_project: 기본 프로젝트 가져오기
  draw_final: 저항력
  dig: 땅파기
  sell: 카드 팔기
  pouch: 주머니
  build: 건물 놓기
  move_in: 동물 옮기기
  extra_bonus: 추가 배치 보너스
  buy_sponsor: 돈으로 후원자 내기
  specialise: 크기 고르기
  move_action: 액션 카드 옮기기
  extra_action: 추가 액션
  borrow_action: 빌린 액션
  multiplier: 배수
  venom: 독
  constrict: 속박
  pilfer: 좀도둑질
  hypnotise: 최면
  flock: 군집 동물
  help: 도우미
  reef: 산호초 효과
  symbiosis: 공생
  camouflage: 위장
  mark: 표시
  shark_attack: 상어 공격
  wave: 파도
  attract: 자석
  take_sponsor: 후원자 가져오기
  seek: 탐색
  dive: 스쿠버 다이빙
  prowl: 사냥꾼
  recall: 버린 카드 찾기
  glide: 유영
  adapt: 적응
  store: 카드 보관
  rescue: 땅파기 또는 구조
  extra_shift: 추가 근무
  donate: 기부
  expedition: 탐사
  choose: 선택
  combine: 보너스 2개
  lower_level: 등급 낮추기
  keep_tile: 타일 보관
  cut_down: 철거
  grow: 우리 넓히기
  rebuild: 건물 옮기기
  claim_area: 대륙 마커
  conceal: 숫자 가리기
prompt:
  action: "{seat:player}: {ask}"
  build: "{seat:player}: {ask}"
  animals: "{seat:player}: {ask}"
  sponsors: "{seat:player}: {ask}"
  association: "{seat:player}: {ask}"
  cards: "{seat:player}: {ask}"
  pick: "{seat:player}: {ask}"
  action_card: "{seat:player}: {ask}"
  choose: "{seat:player}: {ask}"
  order: "{seat:player}: {ask}"
  end_turn: "{seat:player}: {ask}"
  draft: "{seat:player}: {ask}"
ask:
  map: 지도를 고르세요.
  opening_hand: 남길 카드 {left}장을 고르세요.
  action: 액션 카드를 고르세요.
  extra_action: 추가 액션을 할 수 있습니다({actions:piece}).
  borrow_action: "{owner:player}의 액션 카드 하나를 쓸 수 있습니다({actions:piece})."
  card_in_use: 배수 토큰으로 {actions:piece} 액션을 한 번 더 할 수 있습니다.
  end_turn: 차례를 마치세요.
  sell_for_venom: 차례를 마치기 전에 항구에서 카드 1장을 파세요.
  build_action: "{left}칸 이하의 건물을 지으세요."
  build_copy: 방금 지은 건물을 비용을 내고 하나 더 지을 수 있습니다.
  build: 무료로 지을 수 있습니다({kinds:piece}).
  build_unique: "{kinds:piece|을/를} 놓으세요."
  extra_bonus: 보너스를 추가로 받을 빈칸을 고르세요.
  move_in: 새 {source:piece|으로/로} 동물을 옮길 수 있습니다.
  vacate: 비울 우리를 고르세요.
  animals_action: 동물을 우리에 들이세요(최대 {left}장).
  extra_small_animal: 손패의 소형 동물을 1장 더 낼 수 있습니다.
  sponsors_action: 등급 {left} 이하의 후원자를 내거나 돈 {money:을/를} 받으세요.
  more_sponsors: 등급 {left} 이하의 후원자를 더 낼 수 있습니다.
  buy_sponsor: 등급만큼 돈을 내고 손패의 후원자를 낼 수 있습니다.
  specialise: 소형 동물과 대형 동물 중 전문 분야를 고르세요.
  association_action: 강도 {left} 이하의 협회 업무를 하세요.
  another_task: 강도 {left} 이하의 업무를 더 할 수 있습니다.
  donate: 돈 {donation:을/를} 기부하고 보전 점수 1을 얻을 수 있습니다.
  more_tasks: 돈 {donation:을/를} 기부하거나 강도 {left} 이하의 업무를 더 할 수 있습니다.
  partner_zoo: 제휴 동물원을 가져오세요.
  university: 대학을 가져오세요.
  draw: 더미에서 {left}장을 뽑으세요.
  draw_or_snap: 더미에서 {left}장을 뽑거나 공개 카드 1장을 낚아채세요.
  take: 더미나 평판 범위에서 {left}장을 가져오세요.
  take_or_snap: 더미나 평판 범위에서 {left}장을 가져오거나 공개 카드 1장을 낚아채세요.
  take_card: 더미나 평판 범위에서 {left}장을 가져오세요.
  snap: 원하는 공개 카드 {left}장을 낚아채세요.
  take_small: 공개된 소형 동물 1장을 가져올 수 있습니다.
  dig: 공개 카드나 손패 1장을 버리고 바꿀 수 있습니다.
  discard: 카드 {left}장을 버리세요.
  hand_limit: 휴식입니다. 손패 제한에 맞게 {left}장을 버리세요.
  sell: 최대 {left}장을 장당 돈 {each}에 팔 수 있습니다.
  pouch: 최대 {left}장을 주머니에 넣고 장당 매력 {each:을/를} 얻을 수 있습니다.
  keep: 가질 카드 {left}장을 고르세요.
  keep_animal: 가질 동물 1장을 고르세요.
  keep_final: 가질 최종 득점 카드 1장을 고르세요.
  discard_final: 최종 득점 카드 1장을 버리세요.
  take_project: 기본 보전 프로젝트 1장을 손에 넣을 수 있습니다.
  move_action: 액션 카드 1장을 1번 칸으로 옮길 수 있습니다.
  boost: "{action:piece} 액션 카드를 1번이나 5번 칸으로 옮길 수 있습니다."
  multiplier: 배수 토큰을 놓을 액션 카드를 고르세요.
  upgrade: 업그레이드할 액션 카드를 고르세요.
  upgrade_or_worker: 액션 카드를 업그레이드하거나 일꾼을 고용하세요.
  bonus_tile: 보전 점수 {space}의 보너스를 고르세요.
  effects: 먼저 처리할 효과를 고르세요.
  pilfer: 누구에게서 훔칠지 고르세요.
  hypnotise: 최면을 걸 상대를 고르세요.
  theft: "{thief:player|이/가} 훔쳐 갑니다. 돈 {money:이나/나} 무작위 카드 1장을 주세요."
  draft_pick: 액션 카드 1장을 갖고 나머지는 넘기세요.
  draft_keep: 액션이 서로 다른 카드 {left}장을 고르세요.
  next_game: 이번 게임의 점수를 계산했습니다. 도전의 {game:번째} 게임으로 넘어가세요.
  choose: 보너스를 고를 수 있습니다.
  claim_area: 치울 대륙 마커를 고르세요.
  area_reward: "{area:piece|을/를} 치우고 보상 하나를 얻을 수 있습니다."
  symbiosis: 쓸 능력을 고르세요.
  split: "{card:piece}의 토큰을 수족관에 나누어 놓으세요."
  unhouse: "{card:piece|이/가} 비울 자리를 고르세요."
  mark: 공개된 동물에 표시하세요.
  take_sponsor: 공개 카드에서 후원자 1장을 가져오세요.
  second_snap: 공개 카드를 1장 더 낚아채세요.
  rescue: 공개 카드나 손패 1장을 바꾸거나, 동물을 구조할 수 있습니다.
  shark_attack: 공개된 동물 {left}장을 버리고 매력의 절반을 얻으세요.
  keep_sponsor: 가질 후원자 1장을 고르세요.
  recall: 버린 카드에서 1장을 가져오세요.
  glide: 최대 {left}장을 버리세요. 해양 동물 아이콘마다 보너스를 얻습니다.
  adapt: 최종 득점 카드 {left}장을 버리세요.
  store: 카드 1장을 보관소에 넣을 수 있습니다.
  discard_sponsor: 후원자 1장을 버리세요.
  extra_shift: 업무에서 일꾼 1명을 데려올 수 있습니다.
  expedition: 탐사에 보낼 인물을 고르세요.
  cut_down: 빈 일반 우리를 없애고 건설비만큼 돈을 얻을 수 있습니다.
  grow: 일반 우리를 1칸 넓힐 수 있습니다.
  lift: 건물을 최대 {left}개 들어내 다시 놓을 수 있습니다.
  put_back: "{kinds:piece|을/를} 다시 놓으세요."
  build_extra: 돈 {price:을/를} 내고 {extra:piece|을/를} 하나 더 지을 수 있습니다.
  donate_or_card: 돈 {donation:을/를} 기부하거나 카드 1장을 가져올 수 있습니다.
  card_extra: 액션 카드의 추가 효과를 쓸 수 있습니다.
  free_person: 손패의 인물 후원자 1장을 무료로 낼 수 있습니다.
  reputation_tile: 평판이 {space:을/를} 넘었습니다. 매력 1이나 보너스 타일을 고르세요.
outlook:
  none: 강도가 부족합니다
  build: "{n}칸 이하 건물 1개"
  build_2: 서로 다른 건물, 합계 {n}칸
  animals: 동물 {n}장 내기
  animals_reputation: 평판 {reputation}, 동물 {n}장 내기
  draw: "{n}장 뽑기"
  draw_discard: "{n}장 뽑고 {discard}장 버리기"
  or_snap: "{text} 또는 낚아채기"
  association: 강도 {n} 이하 업무 1개
  association_2: 강도 합계 {n}의 업무와 기부
  sponsors: 등급 {n} 이하 후원자 또는 돈 {money}
  sponsors_2: 등급 합계 {n}의 후원자 또는 돈 {money}
event:
  starts: "{seat:player|이/가} 시작 플레이어입니다."
  turn: "{seat:player}의 {number:번째} 차례입니다."
  chose: "{seat:player}의 선택: {piece:piece}."
  action: "{seat:player|이/가} {action:piece} 액션({side})을 강도 {strength:으로/로} 사용했습니다."
  x_action: "{seat:player|이/가} {action:piece} 액션 대신 X토큰을 받았습니다."
  card_moved: "{seat:player}의 {action:piece} 액션 카드가 {slot}번 칸으로 갔습니다."
  upgraded: "{seat:player|이/가} {action:piece} 액션을 업그레이드했습니다."
  multiplier: "{seat:player|이/가} {action:piece} 액션에 배수 토큰을 놓았습니다."
  multiplier_used: "{seat:player|이/가} {action:piece} 액션의 배수 토큰을 썼습니다."
  gain: "{seat:player}: {resource:ark_nova_cards.resource} {amount:signed} ({source:piece})"
  x_tokens_lost: "{seat:player|이/가} X토큰 {n}개를 받지 못했습니다. 한도는 {most}개입니다."
  reputation_lost: "{seat:player|이/가} 평판 {n:을/를} 받지 못했습니다. 카드 액션이 I면이면 {most}에서 멈춥니다."
  hired: "{seat:player|이/가} 일꾼을 고용했습니다."
  built: "{seat:player|이/가} {kind:piece|을/를} 지었습니다."
  emptied: "{seat:player}의 {kind:piece|이/가} 비었습니다."
  spaces_freed: "{seat:player}의 {kind:piece}에 {n}자리가 비었습니다."
  moved_in: "{seat:player|이/가} {card:piece|을/를} {kind:piece|으로/로} 옮겼습니다."
  played: "{seat:player|이/가} {card:piece|을/를} 냈습니다."
  markers: "{seat:player|이/가} {card:piece}에 표시 토큰 {n}개를 놓았습니다."
  marker_spent: "{seat:player|이/가} {card:piece}의 표시 토큰을 썼습니다."
  task: "{seat:player|이/가} {task:piece}에 일꾼 {workers}명을 보냈습니다."
  took_tile: "{seat:player|이/가} {tile:piece|을/를} 가져왔습니다."
  supported: "{seat:player|이/가} {card:piece} {level}단계를 지원했습니다."
  released: "{seat:player|이/가} {card:piece|을/를} 방사했습니다."
  pushed_out: "{card:piece|이/가} 밀려났습니다."
  drew: "{seat:player|이/가} 카드 {count}장을 뽑았습니다."
  drew_secret: "{seat:player|이/가} {cards:piece|을/를} 뽑았습니다."
  discarded: "{seat:player|이/가} 카드 {count}장을 버렸습니다."
  discarded_secret: "{seat:player|이/가} {cards:piece|을/를} 버렸습니다."
  sold: "{seat:player|이/가} 카드 {count}장을 팔았습니다."
  sold_secret: "{seat:player|이/가} {cards:piece|을/를} 팔았습니다."
  tucked: "{seat:player|이/가} {host:piece} 아래에 카드 {count}장을 넣었습니다."
  tucked_secret: "{seat:player|이/가} {host:piece} 아래에 {cards:piece|을/를} 넣었습니다."
  looked: "{seat:player|이/가} 카드 {count}장을 보았습니다."
  looked_secret: "{seat:player|이/가} {cards:piece|을/를} 보았습니다."
  kept: "{seat:player|이/가} 카드 {count}장을 손에 넣었습니다."
  kept_secret: "{seat:player|이/가} {cards:piece|을/를} 손에 넣었습니다."
  kept_final: "{seat:player|이/가} 최종 득점 카드 {count}장을 받았습니다."
  kept_final_secret: "{seat:player|이/가} 최종 득점 카드 {cards:piece|을/를} 받았습니다."
  discarded_final: "{seat:player|이/가} 최종 득점 카드 1장을 버렸습니다."
  discarded_final_secret: "{seat:player|이/가} 최종 득점 카드 {cards:piece|을/를} 버렸습니다."
  showed: "{seat:player|이/가} {cards:piece|을/를} 공개했습니다."
  kept_openly: "{seat:player|이/가} {card:piece|을/를} 손에 넣었습니다."
  took: "{seat:player|이/가} 공개 카드 {slot}번 자리의 {card:piece|을/를} 가져왔습니다."
  display_discarded: 공개 카드에서 {cards:piece|을/를} 버렸습니다.
  refilled: "새 공개 카드: {cards:piece}."
  reshuffled: 버린 카드를 섞어 새 더미를 만들었습니다.
  venom: "{seat:player|이/가} {target:player}의 {actions:piece} 액션에 독을 놓았습니다."
  constricted: "{seat:player|이/가} {target:player}의 {actions:piece} 액션을 속박했습니다."
  hypnotised: "{seat:player|이/가} {target:player}에게 최면을 걸었습니다."
  stole_money: "{seat:player|이/가} {target:player}에게서 돈 {amount:을/를} 훔쳤습니다."
  stole_card: "{seat:player|이/가} {target:player}에게서 카드 1장을 훔쳤습니다."
  stole_card_secret: "{seat:player|이/가} {target:player}에게서 {cards:piece|을/를} 훔쳤습니다."
  break_token: "{seat:player|이/가} 휴식 마커를 {steps}칸 옮겼습니다. {left}칸 남았습니다."
  break: "{number:번째} 휴식이 시작됩니다."
  donation_blocked: 돈 {price}짜리 기부 칸이 막혔습니다.
  tokens_removed: 배수·독·속박 토큰을 제거합니다.
  workers_returned: 일꾼이 돌아오고 협회판을 보충합니다.
  income: "{seat:player|이/가} 수입을 받습니다."
  break_over: 휴식이 끝났습니다.
  end_triggered: "{seat:player}의 두 마커가 만났습니다. {turns}차례 뒤에 게임이 끝납니다."
  end_gain: "{seat:player}의 종료 효과: {resource:ark_nova_cards.resource} {amount:signed} ({source:piece})"
  final_score: "{seat:player}의 최종 승점은 {total:total}입니다(매력 {appeal} − 기준값 {target}{total:offset}). 기준값은 보전 점수 {conservation}에서 나옵니다."
  wave: 파도가 공개 카드 {count}장을 쓸어 갑니다.
  marked: "{seat:player|이/가} {card:piece}에 표시했습니다."
  mark_returned: "{seat:player|이/가} 표시해 둔 {card:piece|을/를} 얻었습니다."
  spaces_taken: "{seat:player|이/가} {kind:piece}의 {n}자리를 채웠습니다."
  reef: "{seat:player}의 산호초 효과가 발동합니다: {cards:piece}."
  camouflaged: "{seat:player|은/는} 이번 차례에 조건 1개를 무시할 수 있습니다."
  camouflage_used: "{seat:player|이/가} {card:piece}에 위장을 썼습니다."
  tile_kept: "{seat:player|이/가} 타일을 보관합니다: {piece:piece}."
  tile_spent: "{seat:player|이/가} 타일을 썼습니다: {piece:piece}."
  worker_returned: "{seat:player|이/가} {task:piece}에서 일꾼을 데려왔습니다."
  removed: "{seat:player|이/가} {kind:piece|을/를} 철거했습니다."
  lifted: "{seat:player|이/가} {kind:piece|을/를} 들어냈습니다."
  put_back: "{seat:player|이/가} {kind:piece|을/를} 다시 놓았습니다."
  grown: "{seat:player|이/가} 우리를 {kind:piece|으로/로} 넓혔습니다."
  sent_away: "{seat:player|이/가} {card:piece|을/를} 탐사에 보냈습니다."
  put_under: "{seat:player|이/가} 카드 {count}장을 더미 아래에 넣었습니다."
  found_nothing: "{seat:player|이/가} 더미를 찾아보았지만 맞는 카드가 없었습니다."
  showed_hand: "{seat:player|이/가} 손패를 공개했습니다: {cards:piece}."
  discarded_openly: "{seat:player|이/가} {cards:piece|을/를} 공개하고 버렸습니다."
  stored: "{seat:player|이/가} 카드 1장을 보관했습니다."
  stored_secret: "{seat:player|이/가} {cards:piece|을/를} 보관했습니다."
  retrieved: "{seat:player|이/가} 보관소에서 카드 1장을 꺼냈습니다."
  retrieved_secret: "{seat:player|이/가} 보관소에서 {cards:piece|을/를} 꺼냈습니다."
  rescued: "{seat:player|이/가} {card:piece|을/를} 구조했습니다."
  boosted: "{seat:player}의 다음 액션 강도가 {n} 오릅니다."
  concealed: "{seat:player|이/가} 강도 숫자를 가렸습니다."
  area_claimed: "{seat:player|이/가} {piece:piece|을/를} 치웠습니다."
  extra_used: "{seat:player|이/가} {piece:piece}의 추가 효과를 썼습니다."
  drafted: "{seat:player|이/가} 액션 카드 {count}장을 골랐습니다."
  drafted_secret: "{seat:player|이/가} 액션 카드를 골랐습니다: {action_cards:piece}."
  action_cards: "{seat:player}의 대체 액션 카드: {action_cards:piece}."
  dealt_openly: "{seat:player}의 시작 카드: {cards:piece}."
  game_begins: 도전의 {number:번째} 게임을 시작합니다.
  challenge_score: "지금까지의 도전 점수: {scores:total}."
refusal:
  must_act: 건너뛸 수 없습니다.
  choose_place: 놓을 수 있는 자리 중 하나에 놓으세요.
  there_already: 이미 그 칸에 있는 카드입니다.
  other_tile: 이 보너스로는 {tile:ark_nova.verb}만 가져옵니다.
  not_available: 쓸 수 있는 카드가 아닙니다.
  money: 돈이 {short} 모자랍니다.
  venom_due: 그러면 이번 차례 끝에 독 때문에 낼 돈 {money:이/가} 남지 않습니다.
  strength: 강도 {needed:이/가} 필요한데 {strength}뿐입니다.
  constricted: 속박된 카드라서 X토큰 {needed}개가 필요합니다.
  x_tokens: X토큰이 {have}개뿐입니다.
  x_tokens_full: 이미 X토큰이 {most}개 있습니다.
  other_action: "{actions:piece} 액션만 쓸 수 있습니다."
  real_action_only: X토큰을 받을 수는 없고 카드의 액션을 해야 합니다.
  x_token_only: X토큰을 받았다면 X토큰만 한 번 더 받을 수 있습니다.
  action_first: 먼저 {action:piece} 액션을 고르세요.
  upgraded_already: 이미 II면인 카드입니다.
  no_harbor: 항구 칸을 덮은 뒤 자기 차례에만 팔 수 있습니다.
  harbor_used: 이번 차례에는 이미 항구를 썼습니다.
  sale_strands_action: 그 카드를 팔면 이 액션으로 할 일이 없습니다.
  strands_action: 그러면 이미 시작한 액션으로 할 일이 없어집니다.
  off_map: 지도 밖입니다({cells}).
  overlap: "{cells}에 이미 건물이 있습니다."
  bad_shape: 고른 칸({cells})이 {kind:piece}의 모양과 다릅니다.
  on_terrain: "{terrain:ark_nova_cards.terrain} 위에는 지을 수 없습니다."
  needs_terrain: "{terrain:ark_nova_cards.terrain} {n}칸과 닿아야 합니다."
  needs_border: 가장자리 {n}칸을 덮어야 합니다.
  cell_needs_build_2: 건설 액션이 II면이어야 지을 수 있는 칸입니다.
  kind_needs_build_2: "{kind:piece|은/는} 건설 액션 II면으로만 짓습니다."
  not_on_border: 첫 건물은 가장자리 칸에 걸쳐야 합니다.
  not_adjacent: 내 건물과 맞닿아야 합니다.
  kiosk_too_close: 매점 사이에는 최소 두 칸이 있어야 합니다.
  one_per_zoo: "{kind:piece|은/는} 동물원에 하나만 지을 수 있습니다."
  blocks_unique: 그러면 {kind:piece|을/를} 놓을 자리가 없어집니다.
  no_place: "{kind:piece|을/를} 놓을 자리가 없습니다."
  map_full: 더 지을 칸이 없습니다.
  built_already: 이번 액션에서 이미 {kind:piece|을/를} 지었습니다.
  one_building: I면에서는 건물을 하나만 짓습니다.
  sponsors_only: 그 후원자를 내야 놓을 수 있는 건물입니다.
  other_building: "{kinds:piece}만 지을 수 있습니다."
  not_smallest: 사용 중인 우리 가운데 그 동물에 맞는 가장 작은 것을 고르세요.
  moved_already: 이미 옮긴 동물입니다.
  condition: "조건: {condition}."
  other_speciality: "{chosen:ark_nova_cards.class|을/를} 전문 분야로 골랐습니다."
  no_home: "들어갈 우리가 없습니다. 필요: {needs}."
  no_flock: 함께 살 수 있는 초식동물이 없습니다.
  no_enclosure_here: 그곳에는 우리가 없습니다.
  no_spaces: "{n}자리가 필요한데 {free}자리만 비어 있습니다."
  wrong_enclosure: "{card:piece|은/는} {kind:piece}에 살 수 없습니다."
  occupied: 이미 사용 중인 우리입니다.
  too_small: "{size}칸 이상의 우리가 필요합니다."
  no_animal: 낼 수 있는 동물이 없습니다.
  not_an_animal: 동물 카드가 아닙니다.
  small_from_hand: 추가로 내는 동물은 손패의 소형 동물이어야 합니다.
  not_a_sponsor: 후원자 카드가 아닙니다.
  level: 등급이 {level}인데 이 액션으로는 {left}까지만 됩니다.
  cards_or_money: 후원자를 냈다면 돈은 받을 수 없습니다.
  hand_only: 손패의 카드여야 합니다.
  display_needs_side_2: 공개 카드를 쓰려면 이 액션이 II면이어야 합니다.
  out_of_range: 공개 카드 {slot}번 자리에는 평판 {reputation:이/가} 필요합니다.
  display_only: 공개 카드에서 가져와야 합니다.
  deck_empty: 더미와 버린 카드가 모두 비었습니다.
  draw_or_snap: 카드를 가져왔다면 낚아챌 수 없습니다.
  snap_strength: 낚아채기에는 강도 {needed:이/가} 필요합니다.
  small_only: 소형 동물이어야 합니다.
  animals_only: 동물만 가질 수 있습니다.
  pick_exactly: 정확히 {n}장을 고르세요.
  pick_at_most: 최대 {n}장까지 고를 수 있습니다.
  no_worker: 휴식 전까지 쓸 수 있는 일꾼이 없습니다.
  no_task: 강도 {strength:으로/로} 할 수 있는 업무가 없습니다.
  workers: 일꾼 {needed}명이 필요한데 {free}명뿐입니다.
  task_done: 이번 액션에서 이미 한 업무입니다.
  task_closed: 휴식 전까지 다시 할 수 없는 업무입니다.
  pick_tile: 원하는 타일을 가져오세요.
  pick_project: 지도 왼쪽의 표시 토큰을 프로젝트 단계에 놓으세요.
  tile_owned: 이미 가진 타일입니다.
  tile_gone: 그 타일은 다음 휴식에 보충됩니다.
  partners_full: 제휴 동물원은 최대 {most}곳입니다.
  universities_full: 대학은 최대 {most}곳입니다.
  partner_needs_side_2: 제휴 동물원이 {most}곳을 넘으려면 협회 액션이 II면이어야 합니다.
  donation_needs_side_2: 기부는 협회 액션 II면에서만 합니다.
  donation_needs_task: 업무를 하나 한 뒤에 기부할 수 있습니다.
  donated_already: 기부는 액션마다 한 번입니다.
  token_gone: 이미 쓴 표시 토큰입니다.
  already_supported: 이미 지원한 프로젝트입니다.
  level_taken: 이미 다른 토큰이 놓인 단계입니다.
  level_blocked: "2인 게임에서는 막힌 단계입니다."
  project_count: "{things} {n:이/가} 필요한데 {have}뿐입니다."
  project_release: "{icon:ark_nova_cards.icon} 아이콘이 있는 크기 {sizes}의 동물이 필요합니다."
  project_breeding: "{icon:ark_nova_cards.icon} 아이콘이 있는 동물과, 그 동물과 같은 대륙의 제휴 동물원이 필요합니다."
  pick_animal: "방사할 동물을 고르세요: {cards:piece}."
  pick_markers: "이 단계에는 표시 토큰이 필요합니다: {cards:piece}."
  no_picks: 이 단계에는 표시 토큰이나 동물이 필요 없습니다.
  not_on_water: 모든 칸이 물 위에 있어야 합니다.
  one_terrain_cell: 바위나 물은 1칸만 덮을 수 있습니다.
  aquariums_full: "{n}자리가 필요한데 알맞은 수족관에 {free}자리만 비어 있습니다."
  not_in_supply: 공급처에 그 타일이 남아 있지 않습니다.
  animal_university_owned: 이미 동물 대학이 있습니다.
  no_extra: 지금 액션 카드로는 그렇게 할 수 없습니다.
  extra_used: 이번 액션의 추가 효과는 이미 썼습니다.
  cannot_pay: "{price:이/가} 필요합니다."
  no_use: 지금은 얻을 것이 없습니다.
  keep_a_sponsor: 후원자만 가질 수 있습니다.
  take_a_sponsor: 후원자여야 합니다.
  not_markable: 공개된 동물 중 표시가 없는 것에만 표시할 수 있습니다.
  not_empty: 빈 일반 우리여야 합니다.
  not_grown: 일반 우리 1개와 건설할 수 있는 칸 1개를 덮어야 합니다.
  no_way_back: 그러면 들어낸 건물을 모두 다시 놓을 수 없습니다.
  not_a_person: 인물 후원자여야 합니다.
  no_worker_there: 그 업무에는 내 일꾼이 없습니다.
  not_rescuable: 구조 센터는 체험 동물원 동물이 아닌 동물을 {most}마리까지 받습니다.
  no_boost: 토너먼트 지도에서 맨 위 토큰을 쓴 뒤에만, 차례마다 한 번 카드로 강도를 올릴 수 있습니다.
  not_stored: 보관소에 없는 카드입니다.
  cannot_spend: 보관한 타일은 자기 차례에, 다른 일을 처리하는 중이 아니고 효과가 있을 때만 씁니다.
  same_action: 두 장은 서로 다른 액션이어야 합니다.
doubt:
  special_twice: "{seat:player}: {piece:piece|은/는} 동물원마다 하나만 지을 수 있는데 둘 이상 있습니다."
error:
  no_such_cell: 지도에 “{word}” 칸이 없습니다.
  rock_and_water: “{word}” 칸이 바위와 물 양쪽에 적혀 있습니다.
  partners: 제휴 동물원은 최대 {most}곳입니다.
  no_rescue_station: 구조한 동물은 구조 센터 지도에만 있습니다.
