base_projects: 지원한 기본 프로젝트
twin_tip: 누르면 같은 타일을 하나 더 놓습니다.
rescued_tip: 구조 센터에 있는 동물이면 누르세요.
not_in_edition: "기본 게임에서는 쓸 수 없습니다: {piece:piece}. 먼저 치워 주세요."
hint: 트랙을 맞추고, 카드를 고르고, 건물을 지도에 끌어다 놓으세요.
search: 카드 번호나 이름을 입력하고 Enter
no_match: 그런 번호나 이름의 카드는 없습니다.
tab: {buildings: 건물, animals: 동물, sponsors: 후원자, finals: 최종 득점}
shelf:
  occupied: 사용 중인 우리
  empty: 빈 우리
  other: 매점, 파빌리온, 특수 우리
  unique: 후원자 건물
spare_tip: "{kind:piece}. 든 채로 R 키, 휠, 오른쪽 클릭으로 돌립니다."
flip_tip: "{kind:piece}. 누르면 빈 면과 사용 중인 면이 바뀝니다."
own_map: 직접 정한 지형
zoo_note: 건물은 R 키나 휠로 돌립니다
on_terrain: 바위나 물 위에 건물이 있습니다
tracks: 트랙
tracks_note: 종료 효과 적용 전
figure:
  appeal: 매력
  conservation: 보전 점수
  reputation: 평판
  x_tokens: X토큰
  projects_supported: 지원한 프로젝트
  donations: 기부 횟수
  tucked: 넣어 둔 카드
upgraded: 업그레이드한 액션
held: 낸 카드
held_note: 이 플레이어의 동물, 후원자, 최종 득점 카드를 상자에서 고르세요. 번호를 입력하고 Enter를 누르는 것이 가장 빠릅니다.
counts: 동물 {animals}장 · 후원자 {sponsors}장 · 최종 득점 {finals}장
tiles: 제휴 동물원과 대학
tiles_note: 눌러서 가져오기
end: 게임 종료 효과
end_note: 이 플레이어의 최종 득점 카드와 후원자가 더해 주는 점수가 여기에 나옵니다.
total_is: "총점 = 매력 − 기준값{total:offset}"
help:
  entering:
    title: 동물원 입력하기
    text: 트랙은 게임 종료 효과를 적용하기 전의 값으로 입력하세요. Tab을 누르면 다음 숫자로 넘어갑니다. 카드는 번호나 이름을 입력하고 Enter를 누르세요. 고른 최종 득점 카드는 모두 점수에 들어갑니다. 지도를 고른 뒤 건물을 끌어다 놓으세요. R 키나 휠로 돌리고, 우리는 누르면 뒤집힙니다. 건물은 건물을 세는 카드와 매점 수입에만 영향을 줍니다. 마린 월드에서 기부 횟수처럼 다른 값을 세는 카드를 고르면 그 값을 입력하는 칸이 나타납니다.
edition:
  base: 기본 게임
  marine_worlds: 마린 월드 포함
