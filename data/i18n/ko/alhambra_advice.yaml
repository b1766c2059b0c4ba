move:
  take: "{cards:piece} 가져오기"
  buy: "{cards:piece|으로/로} {tile:piece} 구매"
  place: "{other:piece}의 {side:alhambra_advice.side} 칸에 {tile:piece} 놓기"
  reserve: "{tile:piece} 예비 공간에 두기"
  collector: "{tile:piece} 디르크에게 주기"
  add: "{other:piece}의 {side:alhambra_advice.side} 칸에 예비 공간의 {tile:piece} 놓기"
  remove: "{tile:piece} 예비 공간으로 빼기"
  swap: "{other:piece|을/를} {tile:piece|으로/로} 바꾸기"
  pass: 차례 넘기기
  end_turn: 차례 마치기
side: {"N": 위쪽, E: 오른쪽, S: 아래쪽, W: 왼쪽}
kind: {pavilion: 정자, seraglio: 별궁, arcades: 회랑, chambers: 내실, garden: 정원, tower: 탑}
reason:
  takes_lead: "{kind:alhambra_advice.kind}에서 {own} 대 {other:으로/로} 1위에 오름"
  extends_lead: "{kind:alhambra_advice.kind}에서 {own} 대 {other:으로/로} 1위를 굳힘"
  draws_level: "{kind:alhambra_advice.kind} {own}개로 공동 1위가 됨"
  catches_up: "{kind:alhambra_advice.kind}에서 {own} 대 {other:으로/로} 따라붙음"
  paying: "{reason}(다음 정산 {points:signed}점)"
  wall: 가장 긴 외벽이 {was:이/가} 아니라 {length:이/가} 됨
  fit: 남은 타일 중 놓을 수 있는 것이 {was}개에서 {count}개로 늘어남
  room: 지을 수 있는 칸이 {was}칸이 아니라 {count}칸 남음
  reserve: 나중에 재배치할 {tile:piece|을/를} 확보함
  coins: 손에 {was}{currency:alhambra.currency} 대신 {amount}{currency:alhambra.currency|이/가} 남음
  exact_odds: "{prices}{currency:alhambra.currency|을/를} 딱 맞게 낼 수 있게 됨"
  many_exact: "{currency:alhambra.currency|으로/로} 딱 맞게 낼 수 있는 가격이 {count}가지 늘어남"
  exact_in_reach: "{cards:piece|으로/로} {tile:piece|을/를} 딱 맞게 살 수 있게 됨"
  tile_in_reach: "{cards:piece|으로/로} {tile:piece|을/를} 살 수 있게 됨"
  costs_rival: "{seat:player}의 다음 정산 점수가 {points}점 줄어듦"
  denies: 상대에게 {pieces:piece|을/를} 남기지 않음
  pays_exactly: "{tile:piece}의 값을 딱 맞게 내 추가 행동을 얻음"
coach:
  overpaid: "{cards:piece|으로/로} 딱 맞게 냈다면 추가 행동을 얻었을 것입니다. 아직 실행 취소할 수 있습니다."
  fits_nowhere: "{tile:piece|은/는} 지금 궁전에 놓을 곳이 없습니다. 예비 공간의 타일은 점수가 없습니다."
  walled_in: 궁전에 지을 수 있는 칸이 {now}칸 남았고, 재배치로도 늘릴 수 없습니다. 벽이 적은 타일을 찾아보세요.
  open_up: 궁전에 지을 수 있는 칸이 {now}칸 남았습니다. ‘{move}’ 재배치를 하면 {cells}칸이 됩니다. 이번 차례의 행동은 그것으로 끝납니다.
  open_up_at_a_loss: 궁전에 지을 수 있는 칸이 {now}칸 남았습니다. ‘{move}’ 재배치를 하면 {cells}칸이 됩니다. 이번 차례의 행동은 그것으로 끝나고, 다음 정산에서 {points}점을 잃습니다.
  idle_reserve: 곧 정산을 할 수도 있습니다. ‘{move}’ 재배치를 하면 정산에서 {points}점을 더 얻습니다. 이번 차례의 행동은 그것으로 끝납니다.
