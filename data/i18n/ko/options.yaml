takeback:
  name: 무르기
  note: 새 카드를 본 뒤에도 되돌릴 수 있습니다. 기록에 남습니다.
  choice: {"false": 금지, "true": 허용}
side:
  name: 개인 보드
  note: A면은 가장 긴 강으로, B면은 섬으로 점수를 얻습니다.
  choice: {A: A면, B: B면}
spirits:
  name: 자연의 정령
  note: 각자 고유한 득점 규칙이 있는 정령을 하나 고릅니다.
  choice: {"false": 사용 안 함, "true": 사용}
map:
  name: 동물원 지도
  note: 첫 게임에는 지도 A가 좋습니다. 드래프트는 각자 두 장 중 하나를 고릅니다.
  choice: {A: 지도 A, 0: 지도 0, 1: 지도 1, 2: 지도 2, 3: 지도 3, 4: 지도 4, 5: 지도 5, 6: 지도 6, 7: 지도 7, 8: 지도 8, draft: 드래프트}
start_appeal:
  name: 시작 매력
  note: 적게 시작할수록 1인 게임이 어려워집니다.
  choice: {20: "20", 10: "10", 0: "0"}
