move:
  spirit: "{card:harmonies.card} 정령 고르기"
  place: "{cell}에 {colour:harmonies.colour}"
  card: "{card:harmonies.card} 카드 가져오기"
  cube: "{cell}에 {card:harmonies.card} 큐브"
  swap: "{card:harmonies.card} 카드 교체"
  end: 차례 마치기
part: {trees: 나무, mountains: 산, fields: 들판, buildings: 건물, water: 물, animals: 동물, spirit: 정령}
reason:
  points: "{part:harmonies_advice.part} {points:signed}점"
  habitats: 동물의 서식지에 가까워짐
  spirit: 정령의 점수에 도움이 됨
  card_place: 카드를 더 받을 자리가 남음
  space: 빈칸을 아낌
  closing: 앞서 있을 때 게임을 끝냄
  tree: 높은 나무를 준비함
  mountain: 산을 더 키울 수 있음
  field: 들판을 시작함
  building: 건물을 준비함
  river: 강을 더 늘일 수 있음
  island: 새 섬을 준비함
coach:
  cube: 지금 {cell}에 {card:harmonies.card} 큐브를 놓을 수 있습니다.
  ready_card: 가져올 수 있는 {card:harmonies.card} 카드의 서식지가 이미 보드에 있습니다.
  spoilt: 방금 놓은 토큰 때문에 {card:harmonies.card} 서식지가 사라졌습니다. 실행 취소하고 큐브부터 놓으세요.
  loss: 방금 놓은 토큰으로 {points}점을 잃었습니다. 아직 실행 취소할 수 있습니다.
