colour: {blue: 파란색, gray: 회색, brown: 갈색, green: 초록색, yellow: 노란색, red: 빨간색}
terrain: {water: 물, field: 들판, mountain: 산, tree: 나무, building: 건물}
land:
  empty: 빈칸
  water: 물
  field: 들판
  mountain_1: 1층 산
  mountain_2: 2층 산
  mountain_3: 3층 산
  tree_1: 1층 나무
  tree_2: 2층 나무
  tree_3: 3층 나무
  building: 건물
  trunk_1: 1층 줄기
  trunk_2: 2층 줄기
  foundation: 빨간색 토큰 하나
piece:
  token: "{colour:harmonies.colour} 토큰"
  cube: "{card:harmonies.card} 큐브"
part:
  trees: 나무
  mountains: 산
  fields: 들판
  buildings: 건물
  water: 강·섬
  animals: 동물
  spirit: 정령
  suns: 태양
prompt:
  spirit: 자연의 정령 두 장 중 한 장을 고르세요.
  group: 중앙 보드의 토큰을 개인 보드로 끌어오세요. 묶음째 가져옵니다.
  place: 남은 토큰 {count}개를 놓으세요.
  finish: 차례를 마치세요.
  finish_card: 원하면 동물 카드를 가져온 뒤 차례를 마치세요.
  finish_cube: 서식지가 완성되었습니다. 카드의 큐브를 끌어다 놓거나 차례를 마치세요.
  finish_swap: 원하면 공개 카드 한 장을 교체하고 차례를 마치세요.
  finish_card_or_swap: 카드를 가져오거나 교체하거나, 그대로 차례를 마치세요.
event:
  start: "{seat:player|이/가} 먼저 시작합니다."
  spirits_dealt: "{seat:player|이/가} 정령 두 장을 확인합니다."
  spirits_dealt_secret: "{seat:player|이/가} 정령 두 장을 확인합니다: {cards:harmonies.card}."
  spirit: "{seat:player|이/가} {card:harmonies.card} 정령을 골랐습니다."
  group: "{seat:player|이/가} {colours:harmonies.colour} 묶음을 가져왔습니다."
  place: "{seat:player|이/가} {cell}에 {colour:harmonies.colour} 토큰을 놓았습니다: {land:harmonies.land}."
  card: "{seat:player|이/가} {card:harmonies.card} 카드를 가져왔습니다."
  cube: "{seat:player|이/가} {cell}에 {card:harmonies.card} 큐브를 놓았습니다{points:gain}."
  card_finished: "{seat:player|이/가} {card:harmonies.card} 카드를 완성했습니다({points}점)."
  swap: "{seat:player|이/가} 공개된 {card:harmonies.card} 카드를 버렸습니다."
  end: "{seat:player|이/가} 차례를 마쳤습니다."
  discard: "남은 토큰을 게임에서 제외합니다: {colours:harmonies.colour}."
  new_group: "주머니에서 뽑은 토큰: {colours:harmonies.colour}."
  new_card: "{card:harmonies.card} 카드가 공개되었습니다."
  board_full: "{seat:player}의 보드가 찼습니다(빈칸 {count}개). 이번이 마지막 라운드입니다."
  bag_empty: 주머니가 비었습니다. 이번이 마지막 라운드입니다.
  game_over: 게임이 끝났습니다.
refusal:
  choose_spirit: 먼저 정령 두 장 중 한 장을 고르세요.
  not_your_spirit: 받은 정령 두 장 중에서만 고를 수 있습니다.
  not_in_market: 중앙 보드에 없는 토큰입니다.
  one_group: 한 차례에 한 묶음만 가져올 수 있습니다.
  off_board: "{side}면에는 “{cell}” 칸이 없습니다."
  cube_on_cell: 큐브가 있는 칸에는 토큰을 더 놓을 수 없습니다.
  stack_complete: "{land:harmonies.land} 위에는 아무것도 쌓을 수 없습니다."
  stack_blue: 파란색은 빈칸에만 놓을 수 있습니다.
  stack_yellow: 노란색은 빈칸에만 놓을 수 있습니다.
  stack_gray: 회색은 빈칸이나 회색 토큰 한두 개 위에만 놓을 수 있습니다.
  stack_brown: 갈색은 빈칸이나 갈색 토큰 하나 위에만 놓을 수 있습니다.
  stack_green: 초록색은 빈칸이나 갈색 토큰 한두 개 위에만 놓을 수 있습니다.
  stack_red: 빨간색은 빈칸이나 갈색·회색·빨간색 토큰 하나 위에만 놓을 수 있습니다.
  not_in_row: 공개된 카드가 아닙니다.
  one_card: 동물 카드는 한 차례에 한 장만 가져올 수 있습니다.
  cards_full: 진행 중인 카드가 {most}장입니다. 먼저 한 장을 완성하세요.
  not_your_cube: 내 카드에 있는 큐브가 아닙니다.
  cube_order: 큐브는 카드의 가장 아래쪽부터 옮깁니다.
  cube_taken: 이 칸에는 이미 큐브가 있습니다.
  wrong_land: "{card:harmonies.card} 큐브는 {found:harmonies.land|이/가} 아니라 {wanted:harmonies.land}에 놓습니다."
  habitat_unfinished: "이곳의 {card:harmonies.card} 서식지에는 {colours:harmonies.colour} 토큰이 더 필요합니다."
  no_habitat: 이 칸 둘레에는 {card:harmonies.card} 서식지를 만들 수 없습니다.
  take_group: 먼저 토큰 묶음을 가져와 놓으세요.
  tokens_left: 먼저 남은 토큰 {count}개를 놓으세요.
  swap_solo: 카드 교체는 솔로 게임에서만 할 수 있습니다.
  swap_after_card: 카드를 가져온 차례에는 카드를 교체할 수 없습니다.
  bad_stack: "{cell}의 토큰은 그렇게 쌓을 수 없습니다: 아래부터 {colours:harmonies.colour}."
  bad_cube: "{cell}의 큐브 아래에 토큰이 없습니다."
doubt:
  cube_count: "{seat:player}: 보드에 큐브가 {on_board}개 있는데 카드대로라면 {moved}개여야 합니다. 점수는 카드를 따릅니다."
  cube_land: "{seat:player}: 카드와 맞지 않는 지형에 놓인 큐브가 있습니다({cells} 확인). 점수는 카드를 따릅니다."
  tokens: "보드에 {colour:harmonies.colour} 토큰이 모두 {count}개 있는데 게임에는 {most}개뿐입니다."
error:
  cubes_of_animals: "동물마다 카드에서 옮긴 큐브 수를 함께 쓰세요. 예: “수달: 2”"
  cell_twice: "{word} 칸이 두 번 나옵니다."
  solo_players: 솔로 게임의 플레이어는 {count}명이 아니라 한 명입니다.
effect:
  each_group: 크기와 관계없이 {terrain:harmonies.terrain} 군집마다 {points}점.
  large_groups: "{size}칸 이상인 {terrain:harmonies.terrain} 군집마다 {points}점."
  groups_by_size: "{size}칸 이상인 {terrain:harmonies.terrain} 군집마다 {points}점, 그보다 작은 군집마다 {small}점."
  each_cell: "{terrain:harmonies.terrain} 한 칸마다 {points}점."
  tall_cells: 2층이나 3층 {terrain:harmonies.terrain}마다 {points}점.
  low_cells: 1층이나 2층 {terrain:harmonies.terrain}마다 {points}점, 3층이면 {tall}점.
card:
  crocodile: 악어
  ray: 가오리
  salmon: 연어
  otter: 수달
  frog: 개구리
  duck: 오리
  flamingo: 홍학
  gecko: 도마뱀붙이
  shrew: 땃쥐
  peacock: 공작
  squirrel: 다람쥐
  hedgehog: 고슴도치
  bee: 벌
  bear: 곰
  rabbit: 토끼
  macaw: 금강앵무
  boar: 멧돼지
  koala: 코알라
  wolf: 늑대
  kingfisher: 물총새
  penguin: 펭귄
  bat: 박쥐
  fennec: 사막여우
  macaque: 일본원숭이
  vulture: 독수리
  meerkat: 미어캣
  raven: 까마귀
  llama: 라마
  arctic_fox: 북극여우
  raccoon: 라쿤
  ladybug: 무당벌레
  panther: 흑표범
  lion: 사자
  butterfly: 나비
  deer: 사슴
  owl: 올빼미
  cat: 고양이
  stork: 황새
  ram: 산양
  marmot: 마멋
  dragonfly: 잠자리
  turtle: 거북
