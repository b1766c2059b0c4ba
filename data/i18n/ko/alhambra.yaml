kind:
  pavilion: 정자
  seraglio: 별궁
  arcades: 회랑
  chambers: 내실
  garden: 정원
  tower: 탑
currency: {florin: 플로린, dirham: 디르함, denar: 데나르, ducat: 두카트}
tile: "{kind:alhambra.kind} {price}"
card: "{currency:alhambra.currency} {value}"
fountain: 분수
part:
  pavilion: 정자
  seraglio: 별궁
  arcades: 회랑
  chambers: 내실
  garden: 정원
  tower: 탑
  wall: 가장 긴 외벽
prompt:
  act: 돈을 가져오거나, 건물을 구매하거나, 궁전을 재배치하세요.
  extra_action: 딱 맞게 냈습니다! 추가 행동을 하세요.
  place: 구매한 타일 {count}개를 놓으세요.
  end_turn: 이번 차례에 할 일을 마쳤습니다.
  leftover: 시장에서 받은 타일 {count}개를 놓으세요.
event:
  dealt: "{seat:player|이/가} {cards:piece|을/를} 받았습니다(합계 {total})."
  starts: "{seat:player}부터 시작합니다."
  took: "{seat:player|이/가} {cards:piece|을/를} 가져왔습니다."
  bought: "{seat:player|이/가} {cards:piece|으로/로} {tile:piece|을/를} 구매했습니다."
  bought_exactly: "{seat:player|이/가} {cards:piece|으로/로} {tile:piece|을/를} 딱 맞게 구매했습니다."
  built: "{seat:player|이/가} {tile:piece|을/를} 궁전에 놓았습니다."
  reserved: "{seat:player|이/가} {tile:piece|을/를} 예비 공간에 두었습니다."
  gave: "{seat:player|이/가} {tile:piece|을/를} 디르크에게 주었습니다."
  redesign_add: "{seat:player|이/가} 예비 공간의 {tile:piece|을/를} 궁전에 놓았습니다."
  redesign_remove: "{seat:player|이/가} {tile:piece|을/를} 예비 공간으로 뺐습니다."
  redesign_swap: "{seat:player|이/가} {old:piece|을/를} {tile:piece|으로/로} 바꿨습니다."
  passed: "{seat:player|은/는} 할 수 있는 행동이 없어 넘어갑니다."
  reshuffled: 버린 카드 더미를 섞어 새 더미를 만들었습니다.
  scoring: "{number:번째} 점수 계산 카드가 나왔습니다."
  final_scoring: 마지막 정산입니다.
  scored: "{seat:player|이/가} {points}점을 얻었습니다."
  collector_drew: 디르크가 타일 {count}개를 가져갔습니다.
  market_short: 건물 시장을 채울 타일이 모자라 게임이 끝납니다.
  leftover_won: "{seat:player|이/가} {total}{currency:alhambra.currency|으로/로} 가장 많아 {tile:piece|을/를} 받았습니다."
  leftover_tied: "최고액이 {total}{currency:alhambra.currency|으로/로} 같아 {tile:piece|은/는} 아무도 받지 못합니다."
refusal:
  occupied: 그 자리에는 이미 타일이 있습니다.
  not_adjacent: 모든 타일은 궁전과 변을 맞대고 이어져야 합니다.
  wall_mismatch: 벽은 벽끼리만 맞닿을 수 있습니다.
  unreachable: 분수에서 벽을 넘지 않고 모든 타일에 걸어갈 수 있어야 합니다.
  hole: 타일로 둘러싸인 빈칸을 만들 수 없습니다.
  at: "위치: {cells}."
  actions_over: 이번 차례에는 남은 행동이 없습니다.
  must_act: 먼저 돈 가져오기, 구매, 재배치 중 하나를 하세요. 타일은 마지막 행동 뒤에 놓습니다.
  must_place: 새 타일부터 놓으세요.
  not_on_display: 돈 카드 진열대에서 카드를 고르세요.
  over_limit: 여러 장은 합계 {limit} 이하여야 합니다. 지금은 {total}입니다.
  not_in_market: 건물 시장에 없는 타일입니다.
  not_in_hand: 손에 든 카드로 지불하세요.
  wrong_currency: 이 타일은 {currency:alhambra.currency|으로/로}만 살 수 있습니다.
  cannot_afford: "이 타일은 {price}{currency:alhambra.currency}인데 {short:이/가} 모자랍니다."
  underpaid: 고른 카드가 가격 {price}보다 {short} 모자랍니다.
  no_such_place: 그곳에는 타일을 놓을 수 없습니다.
  fountain: 분수는 옮길 수 없습니다.
  just_bought: 이번 차례에 산 타일은 재배치에 쓸 수 없습니다.
  only_to_reserve: 궁전의 타일은 예비 공간으로만 뺄 수 있습니다. 자리를 옮기려면 재배치를 두 번 해야 합니다.
  not_in_reserve: 예비 공간에 없는 타일입니다.
  only_purchases: 디르크에게는 이번 차례에 산 타일만 줄 수 있습니다.
doubt:
  also_collected: "{piece:piece|은/는} 게임에 하나뿐인데 {seat:player|과/와} 중립 수집가가 모두 가지고 있습니다."
error:
  expected_cell: 칸은 [x, y] 형식으로 써야 합니다.
  collector_needs_two: 중립 수집가는 2인 게임에만 있는데 파일에는 {count}명이 있습니다.
