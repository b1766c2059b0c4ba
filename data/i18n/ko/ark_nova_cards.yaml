either: "{one} 또는 {other}"
sparing: "{text} 매력 {n} 미만인 상대는 제외합니다."
solo_limit: 솔로 게임의 매력 상한은 {n}에 시작 매력을 더한 값입니다.
afterwards: 액션을 마친 뒤 {text}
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
class:
  small: 소형 동물
  large: 대형 동물
  sponsor: 후원자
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
  kiosk_income: 매점과 맞닿은 시설
  restaurant_cells: 식당 옆의 덮인 칸
  parlor_kiosks: 아이스크림 가게를 모두 덮은 뒤의 매점
fact:
  map_full: 지도를 모두 채웠다면
  border_covered: 가장자리를 모두 채웠다면
  no_isolated_water: 모든 물 칸이 건물과 닿았다면
  no_isolated_rock: 모든 바위 칸이 건물과 닿았다면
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
  map_goals: "다음마다 {amount:을/를} 얻습니다: 모든 물 칸이 건물과 닿음, 모든 바위 칸이 건물과 닿음, 가장자리를 채움, 지도를 채움."
unique:
  place: "{size}칸 고유 건물을 무료로 놓습니다."
  rock: "{text} 바위 {n}칸과 닿아야 합니다."
  water: "{text} 물 {n}칸과 닿아야 합니다."
  border: "{text} 가장자리 {n}칸을 덮어야 합니다."
  detached: "{text} 다른 건물과 떨어져도 됩니다."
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
  snap: 공개 카드 중 아무 1장을 가져옵니다.
  snap_many: 공개 카드 중 아무 {n}장을 가져옵니다. 사이에 보충해도 됩니다.
  hunt: 더미에서 {n}장을 공개해 동물 1장을 갖고 나머지는 버립니다.
  hunt_per: 내 {unit} 수만큼 더미에서 공개해 그중 동물 1장을 갖고 나머지는 버립니다.
  perceive: 더미에서 {n}장을 보고 {half}장을 갖고 나머지는 버립니다.
  scavenge: 버린 카드 중 무작위 {n}장을 보고 1장을 갖습니다.
  search: "{what:ark_nova_cards.class|이/가} 나올 때까지 더미를 공개해 그 카드를 갖습니다."
  take_sponsors: 공개 카드의 후원자를 모두 가져옵니다.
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
trigger:
  icon_played: "{what:ark_nova_cards.icon} 아이콘을 낼 때마다 {effect}"
  icon_played_anywhere: 누구든 {what:ark_nova_cards.icon} 아이콘을 낼 때마다 {effect}
  new_kind: 새 동물 분류나 대륙이 생길 때마다 {effect}
  covered_beside: "{what:ark_nova_cards.terrain} 옆의 칸을 덮을 때마다 {effect}"
  border_bonus_covered: 가장자리의 배치 보너스를 덮을 때마다 {effect}
  released: 동물을 방사할 때마다 {effect}
  speciality_played: "{what:ark_nova_cards.class|을/를} 골랐다면 낼 때마다 {effect}"
perk:
  project_strength: 프로젝트 지원 업무에 강도 {n}만 필요합니다.
  project_marker: 기본 보전 프로젝트를 지원할 때 표시 토큰 1개를 써서 아이콘 1개를 더 셉니다.
  repeat_release: 같은 방사 프로젝트를 다시 지원할 수 있습니다.
  second_copy: 건설 액션마다 한 번, 방금 지은 매점·파빌리온·일반 우리를 돈을 내고 하나 더 지을 수 있습니다.
  ignore_terrain: 바위와 물 위에 지을 수 있고, 바위·물 조건을 무시합니다.
  immune: 독, 속박, 최면, 좀도둑질의 영향을 받지 않습니다.
  extra_small_animal: 동물 액션으로 소형 동물만 냈다면 손패의 소형 동물 1장을 더 내고, 공개 카드의 소형 동물 1장을 가져올 수 있습니다.
  small_discount: 소형 동물의 비용이 {n} 줄어듭니다.
  large_discount: 대형 동물의 비용이 {n} 줄어듭니다.
  large_waiver: 대형 동물은 조건 아이콘 {n}개를 무시할 수 있습니다.
condition:
  icon: "{icon:ark_nova_cards.icon} 아이콘 {n}개"
  home_partner_zoo: 같은 대륙의 제휴 동물원
  partner_zoos: 제휴 동물원 {n}곳
  animals_2: 동물 액션 II면
  sponsors_2: 후원자 액션 II면
  reputation: 평판 {n} 이상
  max_appeal: 매력 {n} 이하
housing:
  standard: "{size}칸 이상의 우리"
  special: "{building} {n}자리"
  beside: "{text}, {terrain:ark_nova_cards.terrain} {n}칸 인접"
project:
  count: 내 동물원의 {about} 수를 셉니다.
  release: "{about} 아이콘이 있고 단계의 크기와 맞는 동물을 방사합니다. 그 동물의 매력을 잃습니다."
  breeding: "{about} 아이콘이 있는 동물과, 그 동물과 같은 대륙의 제휴 동물원이 필요합니다."
  played: 이 카드를 낸 플레이어는 {amount:을/를} 얻습니다.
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
