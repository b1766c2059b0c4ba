tree_1: 1층 나무
tree_2: 2층 나무
tree_3: 3층 나무
mountain_1: 1층 산
mountain_2: 2층 산
mountain_3: 3층 산
fields: 들판
buildings: 건물
river: 가장 긴 강
islands: 섬
animals: 동물 카드
spirit: 정령
cubes: 놓은 동물 큐브
note:
  trees: 하나에 {points}점
  mountains: 다른 산과 맞닿으면 {points}점
  fields: "{size}칸 이상인 군집마다 {points}점"
  buildings: 주변 색이 {colours}가지 이상이면 {points}점
  river: 길이 (토큰 수)
  islands: 하나에 {points}점, 적어도 하나
  animals: "카드 점수 (예: 16+9+4)"
  spirit: 정령으로 얻은 점수
which_spirit: 고른 정령 (태양 계산용)
lone_mountain: "{seat:player}의 산이 하나뿐입니다. 산은 다른 산과 맞닿아야 점수를 얻습니다."
overfull: "{seat:player}의 지형을 모두 놓으려면 {count}칸이 필요한데, 보드는 {most}칸입니다."
