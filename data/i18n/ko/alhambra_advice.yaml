move:
  take: "{cards:piece} 가져오기"
  buy: "{cards:piece|으로/로} {tile:piece} 구매"
  place: "{other:piece} {side:alhambra_advice.side}에 {tile:piece} 놓기"
  reserve: "{tile:piece} 예비 공간에 두기"
  collector: "{tile:piece} 디르크에게 주기"
  add: "{other:piece} {side:alhambra_advice.side}에 예비 공간의 {tile:piece} 놓기"
  remove: "{tile:piece} 예비 공간으로 빼기"
  swap: "{other:piece|을/를} {tile:piece|으로/로} 바꾸기"
  pass: 넘어가기
  end_turn: 차례 마치기
side: {"N": 위, E: 오른쪽, S: 아래, W: 왼쪽}
kind: {pavilion: 정자, seraglio: 별궁, arcades: 회랑, chambers: 내실, garden: 정원, tower: 탑}
reason:
  takes_lead: "{kind:alhambra_advice.kind} 1위에 오름"
  extends_lead: "{kind:alhambra_advice.kind} 1위를 굳힘"
  draws_level: "{kind:alhambra_advice.kind} 공동 1위가 됨"
  catches_up: "{kind:alhambra_advice.kind} 순위를 따라잡음"
  wall: 가장 긴 외벽이 {length:이/가} 됨
  loose_wall: 나중에 이을 수 있는 벽이 늘어남
  fit: 타일을 더 놓을 자리가 남음
  reserve: 나중에 재배치할 타일을 확보함
  coins: 손에 돈이 더 남음
  exact_odds: 정확히 낼 수 있는 가격이 많아짐
  leftovers: 마지막 시장의 타일을 받는 데 유리함
  exact_in_reach: 정확한 지불을 준비함
  tile_in_reach: 시장의 타일을 살 수 있게 됨
  rivals: 상대에게 남는 몫이 줄어듦
  pays_exactly: 정확한 지불
coach:
  overpaid: "{cards:piece|으로/로} 정확히 냈다면 추가 행동을 얻었을 것입니다. 아직 실행 취소할 수 있습니다."
  fits_nowhere: "{tile:piece|은/는} 지금 궁전에 놓을 곳이 없습니다. 예비 공간의 타일은 점수가 없습니다."
  walled_in: 궁전이 거의 벽으로 막혔습니다. 벽이 적은 타일이나 재배치로 다시 넓힐 수 있습니다.
  idle_reserve: 곧 정산이 올 수 있습니다. 예비 공간의 {tile:piece|은/는} 궁전에 놓을 수 있습니다.
