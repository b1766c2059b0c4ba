priced: "{price:을/를} 내고 {text}"
reef_dweller: 산호초 동물
free_person: 손패의 인물 후원자 1장을 무료로 낼 수 있습니다.
move_into_aquarium: 첫 수족관으로 동물을 옮길 수 있습니다.
either: "{one} 또는 {other}"
sparing: "{text} 매력 {n} 미만인 상대는 제외합니다."
solo_limit: 솔로 게임의 매력 상한은 {n}에 시작 매력을 더한 값입니다.
afterwards: 액션을 마친 뒤 {text}
priced_in_cards: "{price:을/를} 버리고 {text}"
listed: "{one}, {other}"
alternatives: "{one} / {other}"
type:
  animal: 동물
  sponsor: 후원자
  project: 보전 프로젝트
  base_project: 기본 보전 프로젝트
  final: 최종 득점 카드
timing:
  immediate: 즉시
  after: 액션 후
  lasting: 지속
  income: 휴식 수입
  end: 게임 종료
  reef: 산호초 동물을 낼 때마다
icon:
  bird: 조류
  herbivore: 초식동물
  predator: 육식동물
  primate: 영장류
  reptile: 파충류
  bear: 곰
  petting_zoo: 체험 동물원
  africa: 아프리카
  americas: 아메리카
  asia: 아시아
  australia: 오스트레일리아
  europe: 유럽
  science: 연구
  rock: 바위
  water: 물
  sea_animal: 해양 동물
terrain:
  rock: 바위
  water: 물
action:
  animals: 동물
  build: 건설
  cards: 카드
  association: 협회
  sponsors: 후원자
building:
  enclosure_1: "1칸 우리"
  enclosure_2: "2칸 우리"
  enclosure_3: "3칸 우리"
  enclosure_4: "4칸 우리"
  enclosure_5: "5칸 우리"
  kiosk: 매점
  pavilion: 파빌리온
  petting_zoo: 체험 동물원
  reptile_house: 파충류관
  large_bird_aviary: 대형 조류관
  small_aquarium: 소형 수족관
  large_aquarium: 대형 수족관
class:
  small: 소형 동물
  large: 대형 동물
  sponsor: 후원자
  person: 인물 후원자
  animal: 동물
  icon: "{icon:ark_nova_cards.icon} 아이콘이 있는 카드"
resource:
  money: 돈
  appeal: 매력
  conservation: 보전 점수
  reputation: 평판
  x_token: X토큰
amount:
  money: 돈 {n}
  appeal: 매력 {n}
  conservation: 보전 점수 {n}
  reputation: 평판 {n}
  x_token: X토큰 {n}개
bonus:
  card_1: 카드 1장
  card_3: 카드 3장
  snap: 낚아채기
  worker: 일꾼 고용
  upgrade: 액션 업그레이드
  enclosure_2: 무료 2칸 우리
  enclosure_3: 무료 3칸 우리
  kiosk: 무료 매점
  special_enclosure: 무료 특수 우리
  partner_zoo: 제휴 동물원
  university: 대학
  sponsor_for_money: 돈으로 후원자 내기
  clever_1: 액션 카드를 1번 칸으로
  clever_2: 액션 카드 2장을 1번 칸으로
  multiplier: 배수 토큰
  extra_action: 추가 액션
  pouch_2: 주머니 2
  kiosk_or_pavilion: 무료 매점 또는 파빌리온
  special_enclosure_or_aquarium: 무료 특수 우리
  continent_marker: 대륙 마커 1개
  rescue_dig: 땅파기 또는 구조
  store: 카드 보관
  extra_shift: 추가 근무
  conceal: 숫자 가리기
  mark: 표시
  adapt_1: 적응 1
  adapt_3: 적응 3
  animal_magnet: 동물 자석
  cut_down: 철거
  hunter_4: 사냥꾼 4
  scavenging_3: 청소 동물 3
  shark_attack_1: 상어 공격 1
  wave: 파도
  find_person: 인물 찾기
  free_person: 무료 인물
  person_and_conservation: 인물 찾기와 보전 점수 1
  posturing_3: 무료 매점·파빌리온 3개
  snap_and_hand_limit: 낚아채기와 손패 제한 +1
  kept_hand_limit: 손패 제한 +1
  kept_sponsor_for_money: 나중에 돈으로 후원자 내기
  kept_ignore_conditions: 나중에 조건 3개 무시
  kept_extra_shift: 나중에 추가 근무
  kept_icon: 나중에 아이콘 1개 추가
  money_for_x_token: X토큰 1개로 돈 5
  x_token_for_money: 돈 5로 X토큰 1개
  reputation_for_x_token: X토큰 1개로 평판 1
  reputation_for_money: 돈 5로 평판 1
  appeal_for_money: 돈 2로 매력 1
  clever_for_money: 돈 2로 영리함
  money_for_sponsor: 후원자 카드 1장으로 돈 4
  money_for_card: 카드 1장으로 돈 4
  levels_for_card: 카드 1장으로 등급 2 낮추기
  sponsor_swap: 후원자를 공개 카드와 맞바꾸기
  sponsor_for_card: 카드 1장을 버리고 돈으로 후원자 내기
  prowl_4: 손패를 공개하고 사냥꾼 4
  prowl_6: 손패를 공개하고 사냥꾼 6
  expedition: 인물을 탐사에 보내고 보전 점수 1
  scuba_dive_3: 스쿠버 다이빙 3
  seek_bird: 조류 탐색
  seek_herbivore: 초식동물 탐색
  seek_predator: 육식동물 탐색
  seek_primate: 영장류 탐색
  seek_reptile: 파충류 탐색
  seek_sea_animal: 해양 동물 탐색
ability:
  pack: 무리 사냥
  iconic: 상징 동물
  petting_zoo_animal: 체험 동물원 동물
  inventive: 창의력
  inventive_bear: "창의력: 곰"
  inventive_primate: "창의력: 영장류"
  full_throated: 우렁찬 울음
  jumping: 도약
  sprint: 질주
  hunter: 사냥꾼
  perception: 통찰
  scavenging: 청소 동물
  snapping: 낚아채기
  sponsor_magnet: 후원자 자석
  digging: 땅파기
  sunbathing: 일광욕
  pouch: 주머니
  resistance: 저항력
  assertion: 주장
  dominance: 지배
  posturing: 과시
  peacocking: 깃털 뽐내기
  clever: 영리함
  boost: 부스트
  action: 추가 액션
  determination: 결단력
  multiplier: 배수
  venom: 독
  constriction: 속박
  pilfering: 좀도둑질
  hypnosis: 최면
  flock: 군집 동물
  sea_animal_magnet: 해양 동물 자석
  symbiosis: 공생
  glide: 유영
  cut_down: 철거
  shark_attack: 상어 공격
  camouflage: 위장
  scuba_dive: 스쿠버 다이빙
  marketing: 마케팅
  adapt: 적응
  monkey_gang: 원숭이 무리
  mark: 표시
  trade: 교환
  helpful: 도우미
  extra_shift: 추가 근무
  take_card: 카드
  appeal: 매력
  money: 돈
  x_token: X토큰
  reputation: 평판
  conservation: 보전 점수
title:
  number: "{name} {n}"
  named: "{name}: {what}"
count:
  icons: "{icon:ark_nova_cards.icon} 아이콘"
  kinds: 서로 다른 동물 분류와 대륙
  category_kinds: 서로 다른 동물 분류
  continent_kinds: 서로 다른 대륙
  small_animals: 소형 동물
  large_animals: 대형 동물
  sponsors: 후원자
  universities: 대학
  supports: 프로젝트 지원 횟수
  reputation: 평판
  kiosks: 매점
  occupied_size_1: 사용 중인 1칸 우리
  isolated_water: 건물과 닿지 않은 물 칸
  isolated_rock: 건물과 닿지 않은 바위 칸
  isolated_bonuses: 건물과 닿지 않은 빈 보너스 칸
  empty_cells: 빈 건설 칸
  kiosks_and_pavilions: 매점과 파빌리온
  kiosk_pavilion_pairs: 매점·파빌리온 짝
  donations: 기부 횟수
  tunnel_neighbours: 맞닿은 수족관
  building_shapes: 서로 다른 건물 모양
  conditions: 내 동물과 후원자의 조건 아이콘
  best_free_continent: 기본 프로젝트를 지원하지 않은 한 대륙의 아이콘
  best_free_category: 기본 프로젝트를 지원하지 않은 한 분류의 아이콘
unit:
  icon: "{icon:ark_nova_cards.icon} 아이콘"
  kinds: 서로 다른 동물 분류와 대륙
  category_leads: 바로 앞 차례 플레이어보다 아이콘이 많은 동물 분류
  water_and_rock: 물·바위 아이콘
  water_rock_pairs: 물·바위 아이콘 한 쌍
  small_animals: 소형 동물
  large_animals: 대형 동물
  supports: 지원한 프로젝트
  x_tokens: 남은 X토큰
  connected_water: 건물과 닿은 물 칸
  connected_rock: 건물과 닿은 바위 칸
  connected_border: 건물과 닿은 가장자리의 빈 건설 칸
  connected_bonuses: 건물과 닿은 빈 보너스 칸
  empty_sixes: 한 구역으로 이어진 빈 건설 칸 6개
  entrance_neighbours: 맞닿은 건물(빈 일반 우리 제외)
  kiosk_income: 매점과 맞닿은 건물
  restaurant_cells: 식당 옆의 덮인 칸
  parlor_kiosks: 아이스크림 가게를 모두 덮은 뒤의 매점
  pavilions: 파빌리온
  open_kiosks: 빈 건설 칸 3개 이상과 맞닿은 매점
  rival_kiosks: 상대 동물원의 매점
  tucked_cards: 아래에 넣어 둔 카드
  stored_cards: 보관한 카드
  divers: 해양 동물·파충류 아이콘
  continent_leads: 바로 앞 차례 플레이어보다 아이콘이 많은 대륙(내 제휴 동물원은 2개로 셈)
  rivals_ahead: 다른 종료 효과를 모두 마친 뒤 매력이 더 높은 상대
fact:
  map_full: 지도를 모두 채웠다면
  border_covered: 가장자리를 모두 채웠다면
  no_isolated_water: 모든 물 칸이 건물과 닿았다면
  no_isolated_rock: 모든 바위 칸이 건물과 닿았다면
  bonuses_covered: 배치 보너스 칸을 모두 덮었다면
gain:
  fixed: "{amount:을/를} 얻습니다."
  fact: "{fact:ark_nova_cards.fact} {amount:을/를} 얻습니다."
  steps: "{things:이/가} {steps} 이상이면 {amount:을/를} 얻습니다."
  every: "{things} {every}개마다 {amount:을/를} 얻습니다."
  per: "{unit}마다 {amount:을/를} 얻습니다."
  all_zoos: 모든 동물원의 {unit}마다 {amount:을/를} 얻습니다.
  capped: "{text} 최대 {most}."
  rivals: "{text} 1점마다 상대는 모두 돈 {n:을/를} 받습니다."
  appeal_income: 매력에 따른 수입을 받습니다.
  map_goals: "다음 조건 하나당 {amount:을/를} 얻습니다: 모든 물 칸이 건물과 닿음, 모든 바위 칸이 건물과 닿음, 가장자리를 채움, 지도를 채움."
unique:
  place: "{size}칸 고유 건물을 무료로 놓습니다."
  rock: "{text} 바위 {n}칸과 닿아야 합니다."
  water: "{text} 물 {n}칸과 닿아야 합니다."
  border: "{text} 가장자리 {n}칸을 덮어야 합니다."
  detached: "{text} 다른 건물과 떨어져도 됩니다."
  on_water: "{text} 물 위에 놓습니다."
  capacity: "{text} {n}자리 수족관입니다."
  bonuses_twice: "{text} 덮은 보너스는 두 번 얻습니다."
effect:
  build: "{building:을/를} 무료로 지을 수 있습니다."
  build_many: 최대 {n}번, {building:을/를} 무료로 짓습니다.
  jump: 휴식 마커를 {n}칸 옮기고 돈 {n:을/를} 얻습니다.
  hire: 협회 일꾼 1명을 고용합니다.
  upgrade: 액션 카드 1장을 업그레이드합니다.
  milestone: 보전 점수 {n} 칸의 효과를 처리합니다.
  markers: 이 카드에 표시 토큰 {n}개를 놓습니다.
  partner_zoo: 협회판에서 제휴 동물원 하나를 가져옵니다.
  university: 협회판에서 대학 하나를 가져옵니다.
  draw: 더미에서 카드 {n}장을 뽑습니다.
  take_card: 더미나 평판 범위에서 카드 1장을 가져옵니다.
  take_card_optional: 더미나 평판 범위에서 카드 1장을 가져올 수 있습니다.
  take_card_many: 더미나 평판 범위에서 카드 {n}장을 가져옵니다.
  snap: 원하는 공개 카드 1장을 가져옵니다.
  snap_many: 원하는 공개 카드 {n}장을 가져옵니다. 중간에 보충해도 됩니다.
  hunt: 더미에서 {n}장을 공개해 동물 1장을 갖고 나머지는 버립니다.
  hunt_per: 내 {unit} 수만큼 더미에서 공개해 그중 동물 1장을 갖고 나머지는 버립니다.
  perceive: 더미에서 {n}장을 보고 {half}장을 갖고 나머지는 버립니다.
  scavenge: 버린 카드 중 무작위 {n}장을 보고 1장을 갖습니다.
  search: "{what:ark_nova_cards.class|이/가} 나올 때까지 더미를 공개해 그 카드를 갖습니다."
  take_sponsors: 공개된 후원자를 모두 가져옵니다.
  take_small: 공개 카드에서 소형 동물 1장을 가져올 수 있습니다.
  take_project: 쓰지 않는 기본 보전 프로젝트 1장을 손에 넣을 수 있습니다.
  take_project_named: "{what:ark_nova_cards.icon} 기본 보전 프로젝트가 남아 있다면 손에 넣을 수 있습니다."
  draw_final: 최종 득점 카드 {n}장을 보고 1장을 갖습니다.
  dig: 공개 카드나 손패 1장을 버리고 새 카드로 바꿀 수 있습니다.
  dig_many: 최대 {n}번, 공개 카드나 손패 1장을 버리고 새 카드로 바꿉니다.
  sell: 손패를 최대 {n}장 팔아 장당 돈 {money:을/를} 얻습니다.
  pouch: 손패를 최대 {n}장 이 아래에 넣고 장당 매력 {appeal:을/를} 얻습니다.
  move_in: 새 {what:ark_nova_cards.building|으로/로} 동물을 옮길 수 있습니다.
  extra_bonus: 덮이지 않은 칸 하나의 배치 보너스도 얻습니다.
  buy_sponsor: 등급만큼 돈을 내고 손패의 후원자 1장을 낼 수 있습니다.
  buy_sponsor_named: 표시 토큰 1개를 쓰고 등급만큼 돈을 내어 손패의 후원자 1장을 낼 수 있습니다.
  specialise: 소형과 대형 중 하나를 골라 더미에서 처음 나오는 그 동물을 갖습니다. 다른 쪽은 더 이상 낼 수 없습니다.
  move_action: 액션 카드 1장을 1번 칸으로 옮길 수 있습니다.
  move_action_many: 최대 {n}번, 액션 카드 1장을 1번 칸으로 옮깁니다.
  move_action_named: "{what:ark_nova_cards.action} 액션 카드를 1번이나 5번 칸으로 옮길 수 있습니다."
  extra_action: 액션을 한 번 더 할 수 있습니다.
  extra_action_named: "{what:ark_nova_cards.action} 액션을 할 수 있습니다."
  borrow_action: 대상의 1~{n}번 칸 액션 카드 1장을 쓸 수 있습니다.
  multiplier: 원하는 액션 카드에 배수 토큰을 놓습니다.
  multiplier_named: "{what:ark_nova_cards.action} 액션 카드에 배수 토큰을 놓습니다. 그 액션을 연달아 두 번 할 수 있습니다."
  venom: 매력이 더 높은 상대의 1번 칸에 독을 놓습니다. 그 상대는 독을 없애지 않은 차례마다 돈 {money:을/를} 냅니다.
  venom_many: 매력이 더 높은 상대의 1~{n}번 칸에 독을 놓습니다. 그 상대는 독을 없애지 않은 차례마다 돈 {money:을/를} 냅니다.
  constrict: 매력이나 보전 점수가 앞선 상대는 5번 칸, 둘 다 앞서면 4번 칸도 강도가 {weaker} 줄어듭니다.
  pilfer: 매력 선두에게서 돈 {money:이나/나} 무작위 카드 1장을 받습니다.
  pilfer_many: 매력 선두와 보전 점수 선두에게서 각각 돈 {money:이나/나} 무작위 카드 1장을 받습니다.
  hypnotise: 액션을 마친 뒤 매력 선두의 1~{n}번 칸 액션 카드 1장을 쓸 수 있습니다.
  flock: 크기 {n} 이상인 초식동물이 있으면 우리가 필요 없습니다.
  help: 자체 효과는 없습니다.
  choose: "하나를 고를 수 있습니다: {options}."
  choose_many: "최대 {n}번 고릅니다: {options}."
  combine: "{one} {other}"
  reef: 내 산호초 동물이 모두 산호초 효과를 발동합니다.
  symbiosis: 내 동물원에 있는 다른 해양 동물의 능력 하나를 씁니다.
  camouflage: 이번 차례에 이어서 내는 동물 1마리는 조건 아이콘 1개를 무시할 수 있습니다.
  mark: 공개된 동물 1장에 표시합니다. 버려지면 그 카드를, 누군가 가져가면 돈 {money:을/를} 얻습니다.
  mark_optional: 공개된 동물 1장에 표시할 수 있습니다. 버려지면 그 카드를, 누군가 가져가면 돈 {money:을/를} 얻습니다.
  shark_attack: 평판 범위의 공개 카드에서 동물 1장을 버리고 그 매력의 절반을 얻습니다.
  shark_attack_many: 평판 범위의 공개 카드에서 동물 {n}장을 버리고 매력 합계의 절반을 얻습니다.
  wave: 맨 앞자리의 공개 카드를 버리고 다시 채웁니다.
  attract: 공개 카드에서 {thing:을/를} 모두 가져옵니다.
  take_sponsor: 공개 카드에서 후원자 1장을 가져옵니다.
  seek: "{thing:이/가} 나올 때까지 더미를 공개해 그 카드를 갖습니다. 나머지는 더미 아래에 넣습니다."
  dive: 더미에서 {n}장을 공개해 후원자 1장을 갖고 나머지는 버립니다.
  dive_per: "{unit}마다 더미에서 1장을 공개해 후원자 1장을 갖고 나머지는 버립니다."
  prowl: 손패에 동물이 없음을 보여 준 뒤, 더미에서 {n}장을 공개해 동물 1장을 갖습니다.
  recall: 버린 카드를 살펴보고 {what:ark_nova_cards.icon} 동물 1장을 가져옵니다.
  glide: "손패를 최대 {n}장 버리고, 버린 해양 동물 아이콘마다 하나를 고릅니다: {options}."
  adapt: 최종 득점 카드 {n}장을 뽑은 뒤, 가진 것 중 {n}장을 버립니다.
  store: 손패 1장을 보관소에 넣을 수 있습니다.
  rescue: 공개 카드나 손패 1장을 바꿀 수 있습니다. 그 카드가 동물이면 구조할 수 있습니다.
  extra_shift: 협회판에서 일꾼 1명을 데려올 수 있습니다.
  donate: 한 번 기부할 수 있습니다.
  expedition: 내 동물원의 인물 1명을 버리고 보전 점수 {n:을/를} 얻습니다.
  lower_level: 이번 액션에서 내는 후원자 1장의 등급을 {n} 낮춥니다.
  keep_tile: 이 타일을 보관합니다. {thing}
  cut_down: 빈 일반 우리 1개를 철거하고 칸마다 돈 {money:을/를} 얻을 수 있습니다.
  grow: 일반 우리 1개를 1칸 넓힐 수 있습니다. 사용 중인 우리라면 매력 {appeal:을/를} 얻습니다.
  rebuild: 건물을 최대 {n}개 들어내 다시 놓을 수 있습니다.
  claim_area: 지도에서 대륙 마커 1개를 치우고 보상을 얻습니다.
  claim_area_named: 지도에서 {what:ark_nova_cards.icon} 마커를 치우고 보상을 얻을 수 있습니다.
  conceal: 다음 강도 숫자를 가립니다. 그 칸은 그다음으로 높은 강도가 됩니다.
  specialise_named: 소형과 대형 중 하나를 골라 그 동물을 더미에서 탐색합니다. 다른 쪽은 더 이상 낼 수 없습니다.
trigger:
  icon_played: "{what:ark_nova_cards.icon} 아이콘을 낼 때마다 {effect}"
  icon_played_anywhere: 누구든 {what:ark_nova_cards.icon} 아이콘을 낼 때마다 {effect}
  new_kind: 새 동물 분류나 대륙이 생길 때마다 {effect}
  covered_beside: "{what:ark_nova_cards.terrain} 옆의 칸을 덮을 때마다 {effect}"
  border_bonus_covered: 가장자리의 배치 보너스를 덮을 때마다 {effect}
  released: 동물을 방사할 때마다 {effect}
  speciality_played: "{what:ark_nova_cards.class|을/를} 골랐다면 낼 때마다 {effect}"
  pavilion_built: 파빌리온을 지은 액션이나 휴식마다 한 번 {effect}
perk:
  project_strength: 프로젝트 지원 업무에 강도 {n}만 필요합니다.
  project_marker: 기본 보전 프로젝트를 지원할 때 표시 토큰 1개를 써서 아이콘 1개를 더 셉니다.
  repeat_release: 같은 방사 프로젝트를 다시 지원할 수 있습니다.
  second_copy: 건설 액션마다 한 번, 방금 지은 매점·파빌리온·일반 우리를 돈을 내고 하나 더 지을 수 있습니다.
  ignore_terrain: 바위와 물 위에 지을 수 있고, 바위·물 조건을 무시합니다.
  immune: 독, 속박, 최면, 좀도둑질의 영향을 받지 않습니다.
  extra_small_animal: 동물 액션으로 소형 동물만 냈다면 손패의 소형 동물 1장을 더 내고, 공개된 소형 동물 1장을 가져올 수 있습니다.
  small_discount: 소형 동물의 비용이 {n} 줄어듭니다.
  large_discount: 대형 동물의 비용이 {n} 줄어듭니다.
  large_waiver: 대형 동물은 조건 아이콘 {n}개를 무시할 수 있습니다.
  larger_on_border: 가장자리에 닿은 3칸 우리는 {n}칸 더 큰 것으로 칩니다.
  donation_discount: 기부 비용이 연구 아이콘마다 {n} 줄어듭니다.
  no_placement_bonus: 더는 배치 보너스를 얻지 못합니다.
condition:
  icon: "{icon:ark_nova_cards.icon} 아이콘 {n}개"
  home_partner_zoo: 같은 대륙의 제휴 동물원
  partner_zoos: 제휴 동물원 {n}곳
  animals_2: 동물 액션 II면
  sponsors_2: 후원자 액션 II면
  reputation: 평판 {n} 이상
  max_appeal: 매력 {n} 이하
  universities: 대학 {n}곳
  kiosks: 매점 {n}개
housing:
  standard: "{size}칸 이상의 우리"
  special: "{building} {n}자리"
  beside: "{text}, {terrain:ark_nova_cards.terrain} {n}칸 인접"
  aquarium: 수족관 {n}자리
project:
  count: 내 동물원의 {about} 수를 셉니다.
  release: "{about} 아이콘이 있고 단계의 크기와 맞는 동물을 방사합니다. 그 동물의 매력을 잃습니다."
  breeding: "{about} 아이콘이 있는 동물과, 그 동물과 같은 대륙의 제휴 동물원이 필요합니다."
  played: 이 카드를 낸 플레이어는 {amount:을/를} 얻습니다.
  management: 어느 단계든 {about} {n}개가 필요합니다.
  on_play: 이 카드를 냈다면 {text}
  reward: "{n}단계: {text}"
level:
  count: "{things} {n}"
  release: 크기 {sizes}
  breeding: "{icon:ark_nova_cards.icon|과/와} 제휴 동물원"
feature:
  tower: 전망대 옆의 일반 우리에 동물을 들일 때마다 매력 {n:을/를} 얻습니다.
  gate: 출입문 옆의 일반 우리는 {n}칸 더 큰 것으로 칩니다.
  harbor: 항구 칸을 덮으면 자기 차례마다 한 번 손패 1장을 돈 {n}에 팔 수 있습니다.
  restaurant: 휴식마다 식당 옆의 덮인 칸 하나당 돈 {n:을/를} 얻습니다.
  institute: 연구소 칸을 덮으면 동물마다 조건 아이콘 {n}개를 무시할 수 있습니다.
  parlors: 아이스크림 가게 세 칸을 모두 덮으면 휴식마다 매점 하나당 돈 {n:을/를} 더 얻습니다.
  hills: H 칸을 덮을 때마다 더미에서 처음 나오는 후원자를 갖습니다. 세 칸을 모두 덮으면 후원자 등급이 {n} 낮아집니다.
  areas: "동물을 그 대륙 구역에 들이면 마커를 치우고 보상을 고릅니다: {rewards}. 다섯 번째 마커는 보전 점수 {n}도 줍니다."
  rescue: 땅파기 칸으로 동물을 {places}마리까지 구조합니다(체험 동물원 동물 제외). 구조한 동물은 비용과 우리 없이 아이콘만 셉니다.
  store: 카드를 {places}장까지 손패와 따로 보관합니다. 휴식마다 장당 돈 {n:을/를} 얻고, 언제든 손패로 가져올 수 있습니다.
  conceal: 표시된 두 칸, 두 번째 대학, 두 번째 일꾼 고용으로 강도 숫자를 하나씩 가립니다. 가린 칸은 더 강해집니다.
  drawing_board: 구역을 모두 덮으면 그 보너스를 즉시, 그리고 휴식마다 얻습니다. 지도를 다 채워도 매력은 얻지 못합니다.
  lagoon: 시작할 때와 일꾼을 고용할 때마다 더미에서 인물 후원자를 찾아 갖습니다.
  tournament: 왼쪽 맨 위 표시 토큰을 쓰고 나면 차례마다 한 번 손패 1장을 버리고 강도를 {n} 올릴 수 있습니다.
price:
  card: 손패 {n}장
  sponsor: 손패의 후원자 {n}장
kept:
  sponsor_for_money: 자기 차례에 한 번, 등급만큼 돈을 내고 손패의 후원자 1장을 냅니다.
  extra_shift: 자기 차례에 한 번, 협회판에서 일꾼 1명을 데려옵니다.
  ignore_conditions: 한 번, 동물을 낼 때 조건 아이콘을 {n}개까지 무시합니다.
  icon: 한 번, 기본 보전 프로젝트를 지원할 때 아이콘 1개를 더 셉니다.
  hand_limit: 손패 제한이 1 늘어납니다.
extra:
  before: 먼저 {text}
  after: 액션 후 {text}
  per_animal: 동물을 낼 때마다 {text}
  no_discard: 카드를 뽑은 뒤 버리지 않습니다.
  snap_from: 강도 {n}부터 낚아챌 수 있습니다.
  two_snaps_from: 강도 {n}부터는 2장을 낚아챕니다.
  lone_waiver_from: 강도 {n}부터, 동물을 1마리만 내는 대신 조건 아이콘 1개를 무시할 수 있습니다.
  first_discount: 첫 동물은 돈 {n:이/가} 할인됩니다.
  marked_reputation: 내가 표시한 동물을 공개 카드에서 낼 때마다 평판 {n:을/를} 얻습니다.
  supply_task_partner_zoo: 제휴 동물원을 협회판 대신 공급처에서 가져오며, 이미 가진 대륙도 됩니다.
  supply_task_university: 대학과 동물 대학도 마찬가지입니다.
  hire_from: 강도 {n}부터, 프로젝트를 지원하는 대신 일꾼을 고용할 수 있습니다.
  worker_strength: 업무에 일꾼을 더 보낼 때마다 필요한 강도가 {n} 줄어듭니다.
  spare_x_token: 강도가 업무에 필요한 것보다 높으면 X토큰 {n}개를 얻습니다.
  x_token_discount: 가진 X토큰마다 기부 비용이 {n} 줄어듭니다.
  other_action_from: 강도 {n}부터, 업무 대신 다른 액션을 할 수 있습니다.
  instead_of_donation: 기부 대신 {bonus:을/를} 가져올 수 있습니다.
  extra_building: 돈 {n:을/를} 내고 {building:을/를} 하나 더 지을 수 있습니다.
  size_bonus: 강도보다 {n}칸 더 지을 수 있습니다.
  repeats_enclosures: 같은 일반 우리를 여러 개 지을 수 있습니다.
  terrain_price: 돈 {n:을/를} 더 내면 1칸은 바위나 물 위에 지을 수 있습니다.
  terrain_money: 액션마다 1칸은 바위나 물 위에 지을 수 있고, 그러면 돈 {n:을/를} 얻습니다.
  windfall: 이 액션에서 처음 돈을 얻을 때 {n:을/를} 더 얻습니다.
  options: "추가로 한 번: {options}."
  options_with_money: "돈을 받은 뒤 한 번: {options}."
offer:
  gain: "{price:을/를} 내고 {amount:을/를} 얻을 수 있습니다."
  move_action: "{price:을/를} 내고 액션 카드 1장을 1번 칸으로 옮길 수 있습니다."
  prowl: 손패에 동물이 없으면 손패를 공개하고, 더미에서 {amount}장을 공개해 동물 1장을 가질 수 있습니다.
  seek: "{thing:이/가} 나올 때까지 더미를 공개해 그 카드를 가질 수 있습니다. 나머지는 더미 아래에 넣습니다."
