hint: 지형을 고른 뒤, 놓을 칸을 누르거나 끌어서 칠하세요.
stamping: 칸을 누르거나 끌어서 칠하세요. Esc로 내려놓습니다.
stacks: 지형
stacks_note: 낱개 토큰은 위에 쌓입니다
stack_tip: "아래부터: {colours:harmonies.colour}"
cube_tip: 보드 위의 큐브는 따로 점수가 없으니 생략해도 됩니다.
piece:
  water: 물
  field: 들판
  mountain_1: 1층 산
  mountain_2: 2층 산
  mountain_3: 3층 산
  tree_1: 1층 나무
  tree_2: 2층 나무
  tree_3: 3층 나무
  building: "{base:harmonies.colour} 위 건물"
  trunk_1: 1층 줄기
  trunk_2: 2층 줄기
  foundation: 빨간색 하나
  cube: 큐브
animals: 동물 카드
spirits: 자연의 정령
cards_note: 이 플레이어가 가진 카드를 누르세요
held: 가진 카드
held_note: 이 플레이어의 동물 카드를 완성 여부와 상관없이 상자에서 모두 누르세요. 정령이 있으면 정령도 누르세요.
held_how: 미완성 카드는 큐브가 덮지 않은 가장 높은 숫자를 누르세요
step_tip: 보드로 옮긴 큐브 {count}개
spirit_tip: 정령은 큐브를 놓아야 게임 종료 시 점수를 얻습니다.
waiting: 안 놓음
placed: 놓음
side: {river: "{side:options.side.choice}: 강", islands: "{side:options.side.choice}: 섬"}
solo: 솔로 게임
points_only: 점수만
suns: "{points}점, 태양 {suns}개"
alone: "{points}점"
help:
  entering:
    title: 풍경 입력하기
    text: 먼저 보드의 면을 고르세요. 지형을 통째로 칸에 끌어다 놓거나 눌러서 고르세요. 고른 지형은 그대로 남으니, 나머지 칸을 누르거나 빈칸에서부터 끌어서 칠하면 됩니다. 이미 찬 칸을 누르면 새 지형으로 바뀌고, 위에 쌓을 수 있는 토큰 하나만 그 위에 쌓입니다. 그다음 가진 카드를 누르세요. 카드는 완성된 상태로 들어오니, 미완성 카드에서는 큐브가 덮지 않은 가장 높은 숫자를 누르세요.
