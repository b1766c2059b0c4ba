move:
  spirit: "{card:harmonies.card} 정령 고르기"
  place: "{cell}에 {colour:harmonies.colour}"
  card: "{card:harmonies.card} 카드 가져오기"
  cube: "{cell}에 {card:harmonies.card} 큐브"
  swap: "{card:harmonies.card} 카드 교체"
  end: 차례 마치기
token: "{cell}에 {colour:harmonies.colour} 1개"
tokens: "{cell}에 {colour:harmonies.colour} {count}개"
part: {trees: 나무, mountains: 산, fields: 들판, buildings: 건물, water: 강·섬}
reason:
  points: "{cells}의 {part:harmonies_advice.part} {points:signed}점"
  animals: "{cards:harmonies.card} 큐브 {points:signed}점"
  spirit_points: "{card:harmonies.card} 정령 {points:signed}점"
  river: "{length}칸짜리 강으로 {points:signed}점"
  islands: 섬이 {count}개가 되어 {points:signed}점
  prospect: "{token}만 더 놓으면 {part:harmonies_advice.part} {points:signed}점"
  habitat: "{tokens}만 더 놓으면 {card:harmonies.card} 큐브({points}점)를 놓을 수 있음"
  spirit_habitat: "{tokens}만 더 놓으면 {card:harmonies.card} 정령 큐브를 놓을 수 있음"
  spirit_worth: "{card:harmonies.card} 정령으로 얻을 점수가 {points}점으로 오름"
  card_place: 카드를 받을 자리가 {was}곳이 아니라 {count}곳 남음
  space: 빈칸이 {was}칸이 아니라 {count}칸 남음
  closing: "{points}점 앞선 채로 게임 종료를 앞당김"
  not_closing: 점수 차가 {points:signed}점일 때 게임을 끝내지 않음
  denies_group: "{seat:player}에게 {points}점이 될 {colours:harmonies.colour} 토큰을 남기지 않음"
  denies_card: "{seat:player}에게 한 차례에 {points}점을 안겨 줄 {card:harmonies.card} 카드를 남기지 않음"
coach:
  cube: 지금 {cell}에 {card:harmonies.card} 큐브를 놓으면 {points}점을 얻습니다.
  capping_cube: 지금 {cell}에 {card:harmonies.card} 큐브를 놓으면 {points}점을 얻습니다. 그 뒤로는 이 칸에 토큰을 쌓을 수 없습니다.
  ready_card: "{card:harmonies.card} 카드를 가져오면 바로 {cell}에 큐브를 놓아 {points}점을 얻습니다. 카드는 한 차례에 1장만 가져올 수 있고, 큐브 {cubes}개를 다 놓을 때까지 카드 자리 {places}곳 중 하나를 차지합니다."
  spoilt: 방금 놓은 토큰 때문에 {card:harmonies.card} 서식지가 사라졌습니다. 실행 취소하고 {cell}에 큐브({points}점)부터 놓은 다음, 토큰을 같은 칸에 놓으세요.
  covered: 방금 놓은 토큰이 {card:harmonies.card} 큐브({points}점)를 놓을 {cell} 칸을 덮었습니다. 큐브 위에는 쌓을 수 없으니 둘 중 하나만 고를 수 있습니다. 큐브를 놓으려면 실행 취소하고, {colour:harmonies.colour} 토큰은 {other} 같은 다른 칸에 놓으세요.
  loss: 방금 놓은 토큰으로 {points}점을 잃었습니다. 실행 취소하고 {cell}에 놓으면 점수를 잃지 않습니다.
