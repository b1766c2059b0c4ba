groups: 중앙 보드
solo_groups: 가져가지 않은 묶음은 게임에서 빠집니다
row: 동물 카드
deck: 더미 {count}
swap: 카드를 여기에 놓으면 교체하고 차례를 마칩니다
bag_tip: "주머니에 토큰 {count}개: 이번 라운드 뒤로 {rounds}라운드를 더 할 수 있습니다."
bag_colour: "주머니에 남은 {colour:harmonies.colour} 토큰: {all}개 중 {count}개"
cards: 진행 중인 카드
card_place: 동물 카드를 여기로 끌어오세요
finished_place: 완성한 카드는 여기에 모입니다
ready: 큐브 놓기 가능
spirits: 자연의 정령
spirits_note: 정령은 큐브를 놓아야 게임 종료 시 점수를 얻습니다.
keep: 이 정령 고르기
taken: 놓을 토큰
taken_note: 묶음의 나머지 토큰이 여기로 옵니다
score: 점수
river: 강
islands: 섬
board_of: "{seat:player}의 풍경"
rival_tip: 누르면 크게 보입니다
empty_cells: 빈칸 {count}개
empty_tip: 차례를 마쳤을 때 빈칸이 {count}개 이하이면 그 라운드가 마지막입니다.
last_round: 마지막 라운드
tie_break: "동점 판정: {seat:player|은/는} 동물 큐브 {count}개를 놓았습니다."
marks:
  show: 점수 표시 켜기
  hide: 점수 표시 끄기
  tip: 지형별 점수, 강이나 섬, 들판, 건물 둘레의 색을 보드 위에 보여 줍니다.
button:
  end_turn: 차례 마치기
  go_back: 계속하기
  end_anyway: 그래도 마치기
warning:
  prompt: 마지막 차례인데 아직 놓을 수 있는 큐브가 있습니다.
  card: "{card:harmonies.card} 큐브를 아직 {cell}에 놓을 수 있습니다."
stack:
  empty: 빈칸
  water: 물
  field: 들판
  mountain_1: 1층 산
  mountain_2: 2층 산
  mountain_3: 3층 산
  tree_1: 1층 나무
  tree_2: 2층 나무
  tree_3: 3층 나무
  building: 2층 건물
  trunk_1: 1층 줄기
  trunk_2: 2층 줄기
  foundation: 빨간색 하나, 아직 건물 아님
preview:
  part: "{part:harmonies.part} {points:signed}"
  completes: "{card:harmonies.card} 서식지가 완성됩니다"
  spoils: "{card:harmonies.card} 서식지가 사라집니다"
  completes_in_row: 공개된 {card:harmonies.card} 카드의 서식지가 생깁니다
nearest:
  missing: "가장 가까운 {card:harmonies.card} 서식지에 필요한 토큰: {colours}"
  tokens: "{colour:harmonies.colour} {count}개"
  complete: "{cell}에 {card:harmonies.card} 서식지가 있습니다."
  none: 이 보드에는 {card:harmonies.card} 서식지를 더 만들 수 없습니다.
  any_base: 건물의 아래층은 갈색, 회색, 빨간색 모두 됩니다.
cell:
  name: "{cell}: {land:harmonies_table.stack}"
  trees: "{points}점입니다."
  mountains: "{points}점입니다."
  mountains_idle: 다른 산과 맞닿아야 점수를 얻습니다.
  fields: "이 들판은 {size}칸이며 {points}점입니다."
  fields_idle: 다른 노란색과 맞닿아야 점수를 얻습니다.
  buildings: 둘레에 색이 {count}가지 있어 {points}점입니다.
  buildings_idle: 둘레에 색이 {count}가지뿐이라 아직 점수가 없습니다.
  river: 길이 {size}인 강의 일부입니다. 강은 {points}점입니다.
  islands: "{size}칸짜리 섬의 일부입니다. 섬은 {points}점입니다."
  animals: "{card:harmonies.card|이/가} 살고 있어 토큰을 더 놓을 수 없습니다."
  spirit: "정령 점수: {points}점."
rule:
  trees: 높이에 따라 {points}점.
  mountains: 높이에 따라 {points}점. 다른 산과 맞닿아야 합니다.
  fields: 노란색 토큰이 {size}개 이상 이어진 군집마다 {points}점.
  buildings: 이웃 칸의 맨 위 색이 {count}가지 이상인 건물마다 {points}점.
  river: 가장 긴 강 하나를 최단 경로로 잽니다. 길이에 따라 {points}점, 그 뒤로는 토큰마다 {further}점.
  islands: 물로 나뉜 땅마다 {points}점. 빈칸도 땅입니다.
  animals: 카드마다 큐브를 옮겨 드러난 가장 높은 숫자만큼 얻습니다.
  spirit: 정령은 큐브를 놓아야 게임 종료 시 점수를 얻습니다.
  kept: "{card:harmonies.card} 정령, 큐브를 놓았다면: {effect}"
effect:
  each_group: "{terrain:harmonies.terrain} 군집마다 {points}점"
  large_groups: "{size}칸 이상 {terrain:harmonies.terrain} 군집마다 {points}점"
  groups_by_size: "{terrain:harmonies.terrain} 군집마다 {small}점, {size}칸 이상은 {points}점"
  each_cell: "{terrain:harmonies.terrain} 한 칸마다 {points}점"
  tall_cells: 2·3층 {terrain:harmonies.terrain}마다 {points}점
  low_cells: 1·2층 {terrain:harmonies.terrain}마다 {points}점, 3층은 {tall}점
suns:
  count: 태양 {suns}개
  sum: "태양 {suns}개: 점수로 {score}개, 보드 면과 정령 조건으로 {bonus}개."
  next: 다음 태양까지 {points}점 남았습니다.
